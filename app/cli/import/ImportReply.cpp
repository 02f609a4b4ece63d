#include "app/cli/import/ImportReply.h"

#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

void appendColumnSummary(const ImportReport &report, QJsonObject &json, QStringList &lines)
{
    QJsonObject columns;
    QStringList sources;
    for (const auto &[field, heading] : report.mapping.asKeyValueRange()) {
        columns.insert(getImportFieldKey(field), heading);
        sources.append(Tr::tr("%1 from “%2”").arg(getImportFieldKey(field), heading));
    }
    if (sources.isEmpty())
        return;
    json.insert("columns"_L1, columns);
    if (report.sheets.size() > 1) {
        json.insert("sheet"_L1, report.sheet);
        lines.append(Tr::tr("Read the sheet “%1”.").arg(report.sheet));
    }
    lines.append(Tr::tr("Read %1.").arg(sources.join(", "_L1)));
}

void appendVisitSummary(const ImportReport &report, QJsonObject &json, QStringList &lines)
{
    if (report.days) {
        json.insert("members"_L1, report.memberCount);
        json.insert("membersAdded"_L1, report.addedMemberCount);
        json.insert("days"_L1, report.days->toString());
        lines.append(Tr::tr("Visits from %1 to %2. Members: %3, of whom new: %4.")
                         .arg(report.days->first.toString(), report.days->last.toString())
                         .arg(report.memberCount)
                         .arg(report.addedMemberCount));
    }
    if (report.nonVisitCount > 0) {
        json.insert("notVisits"_L1, report.nonVisitCount);
        lines.append(Tr::tr("Absences and check-outs left out: %1.").arg(report.nonVisitCount));
    }
}

} // namespace

Reply buildImportReply(const ImportReport &report, bool isDryRun)
{
    QJsonObject json{{u"added"_s, report.addedCount},
                     {u"updated"_s, report.updatedCount},
                     {u"unchanged"_s, report.unchangedCount}};
    QStringList lines;
    appendColumnSummary(report, json, lines);

    QJsonArray skipped;
    for (const SkippedRow &row : report.skippedRows) {
        skipped.append(QJsonObject{{u"line"_s, row.line}, {u"reason"_s, row.reason}});
        lines.append(Tr::tr("Line %1: %2").arg(QString::number(row.line), row.reason));
    }
    json.insert("skipped"_L1, skipped);
    if (const qsizetype unlistedCount = report.skippedCount - skipped.size(); unlistedCount > 0) {
        json.insert("skippedUnlisted"_L1, unlistedCount);
        lines.append(Tr::tr("Skipped, but not listed: %1.").arg(unlistedCount));
    }

    appendVisitSummary(report, json, lines);
    lines.append(Tr::tr("%1 added, %2 updated, %3 unchanged, %4 skipped.")
                     .arg(report.addedCount)
                     .arg(report.updatedCount)
                     .arg(report.unchangedCount)
                     .arg(report.skippedCount));
    if (isDryRun)
        lines.append(Tr::tr("This was a dry run: nothing has changed."));
    return {json, lines};
}

} // namespace daymark::cli

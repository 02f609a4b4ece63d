#pragma once

#include "models/import/ImportLog.h"
#include "models/import/ImportMembers.h"
#include "storage/files/FileTableReader.h"
#include "tests/support/import/TextFiles.h"
#include "tests/support/sites/TestSite.h"

namespace daymark::test {

inline Result<ImportReport> importText(const TestSite &site, const QByteArray &text,
                                       ImportOptions options = {})
{
    options.path = writeTextFile(site.directory, text);
    return importMembers(site.getContext(), FileTableReader(), options);
}

inline Result<ImportReport> importLogText(const TestSite &site, const QByteArray &text,
                                          ImportOptions options = {})
{
    options.path = writeTextFile(site.directory, text);
    return importLog(site.getContext(), FileTableReader(), options);
}

/// Returns "ADDED UPDATED UNCHANGED", followed by the numbers of the skipped lines.
inline QString formatImportCounts(const ImportReport &report)
{
    QString text = QStringLiteral("%1 %2 %3")
                       .arg(report.addedCount)
                       .arg(report.updatedCount)
                       .arg(report.unchangedCount);
    for (const SkippedRow &row : report.skippedRows)
        text += QStringLiteral(" skip%1").arg(row.line);
    return text;
}

/// Returns visits sorted by name, as in "Ann Lee 03-02 03-03; Bo 2025-12-31". Omits the year 2026
/// and members without visits.
inline QString formatVisitsByMember(const TestSite &site)
{
    return requireSuccess(site.store->runRead([](Reader &reader) -> Result<QString> {
        QStringList lines;
        for (const QList ids = reader.queryMemberIds({}); const MemberId id : ids) {
            const Member member = loadMember(reader, id);
            QString line = member.profile.name;
            for (const QList days = member.history.visits.toList(); const Day day : days)
                line += u' ' + day.toString().remove(QStringLiteral("2026-"));
            if (!member.history.visits.isEmpty())
                lines.append(line);
        }
        lines.sort();
        return lines.join(QStringLiteral("; "));
    }));
}

} // namespace daymark::test

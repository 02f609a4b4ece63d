#include "models/import/Bitmaps.h"

#include "models/context/Audit.h"
#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

Result<> validateBitmapConfig(const Context &context, const BitmapServerConfig &config)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    if (config.isOneBased && config.layout == BitmapLayout::Day) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("With a key for each day, bits stand for members, so there are no days "
                   "to count from 1."));
    }
    // A shared site treats any external change to its keys as corruption.
    if (config.prefix.startsWith("daymark:"_L1)) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("Keys that start with “daymark:” belong to shared sites. Choose another "
                   "prefix."),
            ErrorField::Prefix);
    }
    return {};
}

Result<QList<NumberedDays>> loadAllMemberVisits(Reader &reader, const Progress &progress)
{
    QList<NumberedDays> visits;
    const QList<MemberId> ids = reader.queryMemberIds({});
    for (qsizetype processedCount = 0; const MemberId id : ids) {
        DAYMARK_CHECK(progress.reportProgress(processedCount++, ids.size()));
        if (const Member member = loadMember(reader, id); !member.history.visits.isEmpty())
            visits.append({member.profile.number, member.history.visits});
    }
    return visits;
}

} // namespace

Result<ImportReport> importBitmaps(const Context &context, const BitmapServer &server,
                                   const BitmapServerConfig &config,
                                   const VisitImportOptions &options)
{
    DAYMARK_CHECK(validateBitmapConfig(context, config));
    const auto source = [&](VisitSink &log, const Progress &progress) {
        return server.readVisits(config, log, progress);
    };
    return importVisits(context, source, options);
}

Result<BitmapExportResult> exportBitmaps(const Context &context, const BitmapServer &server,
                                         const BitmapServerConfig &config, const Progress &progress)
{
    DAYMARK_CHECK(validateBitmapConfig(context, config));
    const Result<QList<NumberedDays>> visits = context.store.runRead(
        [&](Reader &reader) { return loadAllMemberVisits(reader, progress.makeSubrange(0, 0.3)); });
    DAYMARK_CHECK(visits);
    Result<BitmapExportResult> exportResult =
        server.writeVisits(config, *visits, progress.makeSubrange(0.3, 1));
    if (exportResult)
        tryWriteAuditEntry(context, AuditCode::BitmapsExported);
    return exportResult;
}

QStringList describeBitmapExport(const BitmapExportResult &exportResult)
{
    constexpr qsizetype maxListedNumbers = 10;
    QStringList lines{Tr::tr("Visits written: %L1. There already: %L2.")
                          .arg(exportResult.addedCount)
                          .arg(exportResult.unchangedCount)};
    if (!exportResult.skippedNumbers.isEmpty()) {
        lines.append(
            Tr::tr("Left out %Ln member(s), since a bit's place must be a plain number: %1",
                   nullptr, static_cast<int>(exportResult.skippedNumbers.size()))
                .arg(exportResult.skippedNumbers.mid(0, maxListedNumbers).join(", "_L1)
                     + (exportResult.skippedNumbers.size() > maxListedNumbers ? u"…"_s
                                                                              : QString())));
    }
    return lines;
}

} // namespace daymark

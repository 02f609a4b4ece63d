#include "models/archive/Archiving.h"

#include "models/context/Audit.h"

namespace daymark {

namespace {

Result<ImportReport> importExternalVisits(const DataDirectory &directory, const Clock &clock,
                                          const QString &actor, ArchiveSession &session,
                                          const MysqlImportOptions &options)
{
    ExternalVisitTable table = options.table;
    if (options.zoneName) {
        const Result<QTimeZone> zone = parseZone(*options.zoneName);
        DAYMARK_CHECK(zone);
        table.zone = *zone;
    }
    const Result<std::unique_ptr<Store>> store = directory.openStore();
    DAYMARK_CHECK(store);
    return importVisits(
        {**store, clock, actor, Role::Admin},
        [&](VisitSink &log, const Progress &) { return session.readExternalVisits(table, log); },
        {.isDryRun = options.isDryRun, .shouldCreateMembers = options.createsMembers});
}

Result<ImportReport> importArchivedSite(const DataDirectory &directory, const Clock &clock,
                                        const QString &actor, ArchiveSession &session,
                                        bool isDryRun)
{
    Result<ImportReport> report = session.rebuildSite(isDryRun);
    if (!report || isDryRun || report->addedCount + report->updatedCount == 0)
        return report;
    const Result<std::unique_ptr<Store>> store = directory.openStore();
    DAYMARK_CHECK(store);
    DAYMARK_CHECK((*store)->runWrite([&](Writer &writer) -> Result<> {
        writeAuditEntry(writer, clock, actor, AuditCode::ArchiveImported);
        return {};
    }));
    return report;
}

} // namespace

Result<ArchiveUpdate> updateArchive(const Context &context, const Archive &archive,
                                    const Sharing &sharing, const ArchiveLogin &login,
                                    bool isDryRun)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const Result<std::unique_ptr<ArchiveSession>> session = archive.openSession(login);
    DAYMARK_CHECK(session);
    const Result<SharingStatus> status = sharing.getStatus();
    DAYMARK_CHECK(status);
    const Result<> syncResult =
        status->isShared ? sharing.runSync(Sharing::SyncMode::Incremental) : Result<>();
    const Result<ArchiveReport> report = (*session)->reconcileArchive(isDryRun);
    DAYMARK_CHECK(report);
    return ArchiveUpdate{*report, syncResult ? std::nullopt : std::optional(syncResult.error())};
}

Result<std::unique_ptr<ArchiveFollower>>
followArchive(const Context &context, const Archive &archive, const ArchiveLogin &login,
              const Archive::SyncStateHandler &onSyncStateChanged)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return archive.createFollower(login, onSyncStateChanged);
}

Result<ImportReport> importFromMysql(const DataDirectory &directory, const Archive &archive,
                                     const Clock &clock, const QString &actor,
                                     const ArchiveLogin &login, const MysqlImportOptions &options)
{
    const Result<std::unique_ptr<ArchiveSession>> session = archive.openSession(login);
    DAYMARK_CHECK(session);
    const Result<bool> isArchive = options.table.table == ExternalVisitTable().table
                                       ? (*session)->containsArchive()
                                       : Result<bool>(false);
    DAYMARK_CHECK(isArchive);
    return *isArchive ? importArchivedSite(directory, clock, actor, **session, options.isDryRun)
                      : importExternalVisits(directory, clock, actor, **session, options);
}

} // namespace daymark

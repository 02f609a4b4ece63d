#include "storage/archive/MysqlArchive.h"

#include "storage/archive/IncrementalArchiver.h"
#include "storage/archive/Rebuild.h"
#include "storage/archive/RetiredVisitSources.h"
#include "storage/archive/SignTable.h"
#include "storage/sharing/SharedStore.h"
#include "storage/sharing/SyncService.h"
#include "storage/site/LocalDataDirectory.h"

namespace daymark::archive {

namespace {

class MysqlSession final : public ArchiveSession
{
public:
    MysqlSession(const LocalDataDirectory &directory, std::unique_ptr<Connection> connection)
        : m_directory(directory)
        , m_connection(std::move(connection))
    {}

    Result<ArchiveReport> reconcileArchive(bool isDryRun) override
    {
        const Result<std::unique_ptr<sync::SharedStore>> store = m_directory.openSharedStore();
        DAYMARK_CHECK(store);
        return Archiver(**store, *m_connection)
            .reconcileAll(isDryRun ? TableReconciler::Mode::CompareOnly
                                   : TableReconciler::Mode::Repair);
    }

    Result<bool> containsArchive() override
    {
        const Result<State> state = inspectArchive(*m_connection);
        DAYMARK_CHECK(state);
        // Also true for a user who can read only part of an archive, because its user_id values are
        // not member numbers.
        const bool lacksSite = !m_directory.openStore();
        return !state->foreignTables.contains(SignTable().table)
               && (lacksSite || !state->siteId.isEmpty()
                   || !state->missingTables.contains(&tables::userSign));
    }

    Result<ImportReport> rebuildSite(bool isDryRun) override
    {
        return rebuildFromArchive(m_directory, *m_connection, isDryRun);
    }

    Result<> readExternalVisits(const ExternalVisitTable &table, VisitSink &log) override
    {
        return readSignTable(*m_connection, table, log);
    }

private:
    const LocalDataDirectory &m_directory;
    std::unique_ptr<Connection> m_connection;
};

class SyncingFollower final : public ArchiveFollower
{
public:
    SyncingFollower(const LocalDataDirectory &directory, std::unique_ptr<sync::SharedStore> store,
                    const Address &address, const Archive::SyncStateHandler &onSyncStateChanged)
        : m_store(std::move(store))
        , m_syncService(directory)
        , m_follower(*m_store, address)
    {
        QObject::connect(&m_syncService, &sync::SyncService::stateChanged, onSyncStateChanged);
        m_syncService.requestSync();
    }

    Result<ArchiveFollowStep> archiveChanges() override { return m_follower.runStep(); }

private:
    std::unique_ptr<sync::SharedStore> m_store;
    sync::SyncService m_syncService;
    IncrementalArchiver m_follower;
};

} // namespace

MysqlArchive::MysqlArchive(const LocalDataDirectory &directory, BackupHistoryReader readBackup)
    : m_directory(directory)
    , m_readBackup(std::move(readBackup))
{}

Result<> MysqlArchive::validateLogin(const ArchiveLogin &login) const
{
    DAYMARK_CHECK(Address::parseUrl(login.url, login.caFile));
    return {};
}

Result<std::unique_ptr<ArchiveSession>> MysqlArchive::openSession(const ArchiveLogin &login) const
{
    const Result<Address> address = Address::parseUrl(login.url, login.caFile);
    DAYMARK_CHECK(address);
    Result<std::unique_ptr<Connection>> connection = Connection::openConnection(*address);
    DAYMARK_CHECK(connection);
    return std::make_unique<MysqlSession>(m_directory, std::move(*connection));
}

Result<std::unique_ptr<ArchiveFollower>>
MysqlArchive::createFollower(const ArchiveLogin &login,
                             const SyncStateHandler &onSyncStateChanged) const
{
    const Result<Address> address = Address::parseUrl(login.url, login.caFile);
    DAYMARK_CHECK(address);
    Result<std::unique_ptr<sync::SharedStore>> store = m_directory.openSharedStore();
    DAYMARK_CHECK(store);
    return std::make_unique<SyncingFollower>(m_directory, std::move(*store), *address,
                                             onSyncStateChanged);
}

Result<RetirementStatus> MysqlArchive::getRetirementStatus() const
{
    const Result<std::unique_ptr<sync::SharedStore>> store = m_directory.openSharedStore();
    DAYMARK_CHECK(store);
    return (*store)->readAs<sqlite::ArchiveTransaction>(
        [](sqlite::ArchiveTransaction &transaction) -> Result<RetirementStatus> {
            RetirementStatus status;
            if (const std::optional latest = transaction.findLatestRetirement())
                status.lastRetiredYear = latest->year;
            if (const Result<> history = requireCompleteHistory(transaction); !history)
                status.historyError = history.error();
            return status;
        });
}

Result<> MysqlArchive::recordRetirement(const ArchiveLogin &login, int lastYear,
                                        const std::function<void(Writer &)> &onRetired) const
{
    const Result<Address> address = Address::parseUrl(login.url, login.caFile);
    DAYMARK_CHECK(address);
    const Result<std::unique_ptr<sync::SharedStore>> store = m_directory.openSharedStore();
    DAYMARK_CHECK(store);
    return (*store)->writeAs<sqlite::ArchiveTransaction>(
        [&](sqlite::ArchiveTransaction &transaction) -> Result<> {
            const Day previousFirstKeptDay = transaction.getFirstRetainedDay();
            DAYMARK_CHECK(
                transaction.getRetiredYears().retireYears(lastYear, makeArchiveDaysSource(*address),
                                                          m_directory.getClock().getCurrentTime()));
            if (transaction.getFirstRetainedDay() != previousFirstKeptDay)
                onRetired(transaction);
            return {};
        });
}

Result<> MysqlArchive::fetchRetiredVisits(const QString &source, const QString &caFile) const
{
    const Result<MarkedDaysSource> visitSource = createHistorySource(source, caFile);
    DAYMARK_CHECK(visitSource);
    const Result<std::unique_ptr<sync::SharedStore>> store = m_directory.openSharedStore();
    DAYMARK_CHECK(store);
    return (*store)->writeAs<sqlite::ArchiveTransaction>(
        [&](sqlite::ArchiveTransaction &transaction) {
            return transaction.getRetiredYears().fetchRetiredVisits(*visitSource);
        });
}

Result<MarkedDaysSource> MysqlArchive::createHistorySource(const QString &source,
                                                           const QString &caFile) const
{
    return makeRetiredVisitSource(source, caFile, m_readBackup);
}

} // namespace daymark::archive

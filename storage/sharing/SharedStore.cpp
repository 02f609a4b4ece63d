#include "storage/sharing/SharedStore.h"

#include "models/core/Tr.h"

using namespace std::chrono_literals;

namespace daymark::sync {

SharedStore::SharedStore(std::unique_ptr<sqlite::Database> database, QString dataDirectory,
                         const Clock &clock, std::function<Result<>()> backUpBeforeImport)
    : SqliteStore(std::move(database))
    , m_dataDirectory(std::move(dataDirectory))
    , m_clock(clock)
    , m_backUpBeforeImport(std::move(backUpBeforeImport))
{
    setClock(clock);
}

Result<> SharedStore::createPreImportBackup()
{
    const Result<> backupResult = m_backUpBeforeImport();
    if (backupResult)
        return {};
    return makeFailure(backupResult.error().kind,
                       Tr::tr("Nothing was imported, because no backup could be made first. %1")
                           .arg(backupResult.error().message));
}

Result<> SharedStore::commitSpend(const SpendPlanner &planner)
{
    const Result<std::optional<Settings>> server = loadSettings();
    DAYMARK_CHECK(server);
    if (!*server)
        return SqliteStore::commitSpend(planner);
    // Short timeouts, because a spend is interactive.
    return createReplicator(
               {.timeouts = {.connectTimeout = 2s, .replyTimeout = 3s, .failoverTimeout = 3s}})
        ->commitSpend(planner);
}

std::unique_ptr<Replicator> SharedStore::createReplicator(const Replicator::Options &options)
{
    return std::make_unique<Replicator>(*this, m_dataDirectory, m_clock, options);
}

Result<std::optional<Settings>> SharedStore::loadSettings()
{
    return readAs<sqlite::SyncTransaction>([&](sqlite::SyncTransaction &transaction) {
        return Settings::loadSettings(transaction, m_dataDirectory);
    });
}

} // namespace daymark::sync

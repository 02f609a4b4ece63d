#pragma once

#include "storage/sharing/Replicator.h"

namespace daymark::sync {

/// The shared adapter: SQLite as a full replica and outbox. Reads and writes are those of the local
/// adapter, so an outage is not a special case; only a spend waits for Redis. A site can be shared
/// or left while the store is open. While the site is local, spends are local too.
class SharedStore final : public sqlite::SqliteStore
{
public:
    /// @p clock must outlive this. @p backUpBeforeImport implements createPreImportBackup().
    SharedStore(std::unique_ptr<sqlite::Database> database, QString dataDirectory,
                const Clock &clock, std::function<Result<>()> backUpBeforeImport);

    Result<> commitSpend(const SpendPlanner &planner) override;

    /// Returns a replicator, which must not outlive this store.
    [[nodiscard]] std::unique_ptr<Replicator>
    createReplicator(const Replicator::Options &options = {});
    Result<std::optional<Settings>> loadSettings();

private:
    Result<> createPreImportBackup() override;

    QString m_dataDirectory;
    const Clock &m_clock;
    std::function<Result<>()> m_backUpBeforeImport;
};

} // namespace daymark::sync

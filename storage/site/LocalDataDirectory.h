#pragma once

#include "storage/sharing/StoreProvider.h"

#include <functional>

namespace daymark {

namespace sqlite {
class Database;
}

/// Callbacks that back up a database before it is changed in bulk. A failure cancels the change.
struct BackupHooks
{
    std::function<Result<>(sqlite::Database &)> beforeUpgrade;
    std::function<Result<>()> beforeImport;
};

/// A data directory on disk.
class LocalDataDirectory final : public sync::StoreProvider
{
public:
    /// @p clock must outlive this and the stores that it opens.
    LocalDataDirectory(const QString &path, const Clock &clock, BackupHooks backupHooks);
    ~LocalDataDirectory() override = default;
    Q_DISABLE_COPY_MOVE(LocalDataDirectory)

    /// Returns the platform's default data directory, the same for both programs.
    [[nodiscard]] static QString getDefaultPath();

    /// Sets how long a write waits for another connection's lock before it fails with
    /// Error::Kind::Locked.
    void setLockTimeout(std::chrono::milliseconds timeout) { m_lockTimeout = timeout; }

    [[nodiscard]] std::chrono::milliseconds getLockTimeout() const { return m_lockTimeout; }

    [[nodiscard]] QString getPath() const override { return m_path; }
    [[nodiscard]] QString getDatabasePath() const;

    Result<std::unique_ptr<Store>> openStore() const override;
    Result<> createSite(const QList<Record> &initialRecords) const override;

    [[nodiscard]] const Clock &getClock() const override { return m_clock; }
    Result<std::unique_ptr<sync::SharedStore>> openSharedStore() const override;
    /// Opens the database. One with an older schema is backed up, and then upgraded.
    Result<std::unique_ptr<sqlite::Database>> openDatabase() const;
    Result<>
    buildSite(const std::function<Result<>(sync::SharedStore &)> &populateStore) const override;
    Result<> requireEmpty() const override;
    /// Calls requireEmpty(), and then creates the directory.
    Result<> prepareDirectory() const;

private:
    [[nodiscard]] bool hasSite() const;

    QString m_path;
    const Clock &m_clock;
    std::chrono::milliseconds m_lockTimeout;
    BackupHooks m_backupHooks;
};

} // namespace daymark

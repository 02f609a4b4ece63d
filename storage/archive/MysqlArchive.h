#pragma once

#include "models/archive/Archive.h"

namespace daymark {
class LocalDataDirectory;
}

namespace daymark::archive {

class MysqlArchive final : public Archive
{
public:
    /// @p directory must outlive this object and the sessions and followers that it creates.
    MysqlArchive(const LocalDataDirectory &directory, BackupHistoryReader readBackup);

    Result<> validateLogin(const ArchiveLogin &login) const override;
    Result<std::unique_ptr<ArchiveSession>> openSession(const ArchiveLogin &login) const override;
    Result<std::unique_ptr<ArchiveFollower>>
    createFollower(const ArchiveLogin &login,
                   const SyncStateHandler &onSyncStateChanged) const override;

    Result<RetirementStatus> getRetirementStatus() const override;
    Result<> recordRetirement(const ArchiveLogin &login, int lastYear,
                              const std::function<void(Writer &)> &onRetired) const override;
    Result<> fetchRetiredVisits(const QString &source, const QString &caFile) const override;
    Result<MarkedDaysSource> createHistorySource(const QString &source,
                                                 const QString &caFile) const override;

private:
    const LocalDataDirectory &m_directory;
    BackupHistoryReader m_readBackup;
};

} // namespace daymark::archive

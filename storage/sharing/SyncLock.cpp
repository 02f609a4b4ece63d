#include "storage/sharing/SyncLock.h"

#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark::sync {

namespace {

Result<> translateSyncLockError(const Result<> &result)
{
    if (!result && result.error().kind == Error::Kind::Locked) {
        return makeFailure(
            Error::Kind::Locked,
            Tr::tr("Another Daymark on this machine is still busy with the server. Try "
                   "again in a moment."));
    }
    return result;
}

} // namespace

SyncLock::SyncLock(const QString &dataDirectory, std::chrono::milliseconds timeout)
    : m_filePath(dataDirectory + "/sync.lock"_L1)
    , m_timeout(timeout)
{}

Result<> SyncLock::runWithLock(const std::function<Result<>()> &operation)
{
    if (!m_database) {
        Result<std::unique_ptr<sqlite::Database>> database =
            sqlite::Database::openFile(m_filePath, m_timeout);
        DAYMARK_CHECK(database);
        m_database = std::move(*database);
        m_database->executeStatement("PRAGMA journal_mode = OFF");
    }
    m_database->beginTransaction(sqlite::Database::Mode::Write);
    DAYMARK_CHECK(translateSyncLockError(m_database->takeError()));
    Result<> result = operation();
    m_database->executeStatement("ROLLBACK");
    DAYMARK_CHECK(m_database->takeError());
    return result;
}

} // namespace daymark::sync

#include "models/backup/BackupService.h"

#include "models/backup/Backups.h"

using namespace std::chrono_literals;

namespace daymark {

BackupService::BackupService(const Backups &backups, QObject *parent)
    : QObject(parent)
    , m_backups(backups)
{
    // The owner's thread may have no event loop.
    m_thread.postTask([this] {
        m_timer = std::make_unique<QTimer>();
        m_timer->callOnTimeout([this] { runDueMaintenance(); });
        m_timer->start(1min);
    });
}

BackupService::~BackupService()
{
    m_thread.postTask([this] { m_timer.reset(); });
}

void BackupService::requestMaintenance()
{
    m_thread.postCoalescedTask([this] { runDueMaintenance(); });
}

void BackupService::runDueMaintenance()
{
    // A failure appears in StaffAlerts, and is retried within an hour.
    if (m_backups.getDueMaintenance() != Backups::DueMaintenance::None)
        std::ignore = m_backups.runMaintenance(Backups::MaintenanceScope::All);
}

} // namespace daymark

#pragma once

#include "models/core/WorkerThread.h"

#include <QTimer>

#include <memory>

namespace daymark {

class Backups;

/// Runs backup maintenance for a long-running process, on a dedicated thread.
class BackupService : public QObject
{
    Q_OBJECT

public:
    /// @p backups must outlive this object. Polls once a minute, starting after one minute.
    explicit BackupService(const Backups &backups, QObject *parent = nullptr);
    /// Waits for a backup in progress.
    ~BackupService() override;

    /// Queues an immediate check for due maintenance.
    void requestMaintenance();

private:
    void runDueMaintenance();

    const Backups &m_backups;
    std::unique_ptr<QTimer> m_timer; ///< Created and destroyed on m_thread.
    WorkerThread m_thread;
};

} // namespace daymark

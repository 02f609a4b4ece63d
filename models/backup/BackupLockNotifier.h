#pragma once

#include <QObject>

namespace daymark {

/// Reports that a job waits for another process to release the lock on the backups.
class BackupLockNotifier : public QObject
{
    Q_OBJECT

signals:
    /// Emitted on the waiting thread, every few seconds, with a translated sentence.
    void lockWaitStarted(const QString &message);
};

} // namespace daymark

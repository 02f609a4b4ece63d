#pragma once

#include "models/core/WorkerThread.h"

#include <QTimer>

#include <memory>

namespace daymark {

class ErasurePurger;
class LocalDataDirectory;

/// Runs an ErasurePurger on a background thread, for a long-running program.
class ErasurePurgeService
{
public:
    /// @p dataDirectory must outlive this.
    explicit ErasurePurgeService(const LocalDataDirectory &dataDirectory);
    /// Waits for an attempt that is in progress.
    ~ErasurePurgeService();
    Q_DISABLE_COPY_MOVE(ErasurePurgeService)

private:
    std::unique_ptr<ErasurePurger> m_purger;
    std::unique_ptr<QTimer> m_timer;
    WorkerThread m_thread;
};

} // namespace daymark

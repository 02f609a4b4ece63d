#pragma once

#include "models/core/Result.h"

#include <functional>

namespace daymark {

/// Reports the progress of a long-running job, and supports cancelling it.
class Progress
{
public:
    /// Called on the job's thread with a fraction from 0 to 1. Returns false to cancel.
    using Callback = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Callback callback);

    /// Fails, with ErrorCode::Cancelled, if the job should stop.
    Result<> reportProgress(qint64 completed, qint64 total) const;
    /// Returns the Progress of a step that covers the fractions @p from to @p to of the job.
    [[nodiscard]] Progress makeSubrange(double from, double to) const;

private:
    Callback m_callback;
};

} // namespace daymark

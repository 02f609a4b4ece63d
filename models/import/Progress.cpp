#include "models/import/Progress.h"

#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark {

Progress::Progress(Callback callback)
    : m_callback(std::move(callback))
{}

Result<> Progress::reportProgress(qint64 completed, qint64 total) const
{
    const double fraction =
        total > 0 ? std::min(static_cast<double>(completed) / static_cast<double>(total), 1.0)
                  : 0.0;
    if (m_callback && !m_callback(fraction))
        return makeFailure(Error::Kind::Refused, Tr::tr("It was cancelled."), ErrorCode::Cancelled);
    return {};
}

Progress Progress::makeSubrange(double from, double to) const
{
    if (!m_callback)
        return {};
    return Progress([=, parentCallback = m_callback](double fraction) {
        return parentCallback(from + (to - from) * fraction);
    });
}

} // namespace daymark

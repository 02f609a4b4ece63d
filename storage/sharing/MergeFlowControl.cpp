#include "storage/sharing/MergeFlowControl.h"

#include "models/core/Tr.h"

namespace daymark::sync {

namespace {
constexpr qsizetype itemsPerExchange = 2000;
}

MergeFlowControl::MergeFlowControl(Feed &feed, QDeadlineTimer deadline)
    : m_feed(feed)
    , m_deadline(deadline)
{}

Result<> MergeFlowControl::exchangeChangesIfDue(qsizetype itemCount)
{
    if (m_deadline.hasExpired())
        return makeFailure(Error::Kind::Offline,
                           Tr::tr("This machine is still catching up with the server."));
    m_itemsSinceExchange += itemCount;
    if (m_itemsSinceExchange < itemsPerExchange)
        return {};
    m_itemsSinceExchange = 0;
    return m_feed.exchangeChanges();
}

Result<> MergeFlowControl::exchangeChangesAfterWrite(const Result<> &writeResult)
{
    return writeResult ? exchangeChangesIfDue(itemsPerExchange) : writeResult;
}

} // namespace daymark::sync

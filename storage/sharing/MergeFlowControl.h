#pragma once

#include "storage/sharing/Feed.h"

namespace daymark::sync {

/// Keeps check-ins syncing during a full merge, by exchanging changes with the feed between pages.
class MergeFlowControl
{
public:
    MergeFlowControl(Feed &feed, QDeadlineTimer deadline);

    /// Adds @p itemCount to the processed count, and exchanges changes with Redis when the count
    /// reaches `itemsPerExchange`. Returns Error::Kind::Offline if the merge deadline has expired.
    Result<> exchangeChangesIfDue(qsizetype itemCount);
    /// Exchanges changes if @p writeResult is a success. Every write extends the feed, and must not
    /// get the entry at this kiosk's cursor trimmed.
    Result<> exchangeChangesAfterWrite(const Result<> &writeResult);

private:
    Feed &m_feed;
    QDeadlineTimer m_deadline;
    qsizetype m_itemsSinceExchange = 0;
};

} // namespace daymark::sync

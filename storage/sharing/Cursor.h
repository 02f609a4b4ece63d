#pragma once

#include <QByteArrayList>

namespace daymark::sync {

/// Identifies a feed entry. Stream ids can repeat after a rollback, but the random batch id cannot.
struct FeedPosition
{
    QByteArray id = "0-0";
    QByteArray batchId;

    friend bool operator==(const FeedPosition &, const FeedPosition &) = default;
};

/// A kiosk's position in a feed. Every write to Redis adds a feed entry, so while both entries
/// exist, so does all data that the kiosk has read.
struct Cursor
{
    FeedPosition lastApplied; ///< The last entry applied locally.
    FeedPosition newest;      ///< The end of the feed at the last reply from Redis.

    [[nodiscard]] bool isAtEnd() const { return lastApplied == newest; }
    [[nodiscard]] QByteArrayList toList() const
    {
        return {lastApplied.id, lastApplied.batchId, newest.id, newest.batchId};
    }

    friend bool operator==(const Cursor &, const Cursor &) = default;
};

} // namespace daymark::sync

#pragma once

#include "storage/redis/Script.h"
#include "storage/sharing/Cursor.h"
#include "storage/sharing/Partitioning.h"

#include <QMap>
#include <QSet>

#include <span>

namespace daymark::sync {

/// Returns "daymark:{SITE:PARTITION}:", the prefix of every key of a partition.
[[nodiscard]] QByteArray makeKeyPrefix(const QString &siteId, int partition = 0);
[[nodiscard]] QByteArray generateBatchId();

/// One partition of a site in Redis, accessed through the scripts in resources/lua. Each call
/// validates the cursor atomically with its operation, and advances the cursor's `newest`.
/// Error::Kind::Interrupted means that Redis has lost data: call restartFeed().
class RemotePartition
{
public:
    static constexpr qint64 defaultMaxFeedBytes = 16 << 20;

    RemotePartition(redis::Client &client, const QString &siteId, Partitioning partitioning,
                    int partitionIndex, qint64 maxFeedBytes);

    [[nodiscard]] int getPartitionIndex() const { return m_partitionIndex; }
    [[nodiscard]] QByteArray getFeedKey() const { return m_prefix + "feed"; }
    /// Returns false if @p record may be stored here but must be read from another partition.
    [[nodiscard]] bool isAuthoritativeFor(const Record &record) const
    {
        return m_partitioning.getPartitionIndex(record) == m_partitionIndex;
    }

    [[nodiscard]] const Cursor &getCursor() const { return m_cursor; }
    void setCursor(const Cursor &cursor) { m_cursor = cursor; }
    /// Returns whether a call was interrupted, or read a malformed value that restartFeed()
    /// removes.
    [[nodiscard]] bool needsRestart() const
    {
        return m_isInterrupted || !m_malformedFields.isEmpty();
    }
    /// Creates or repairs the keys if necessary, and moves the cursor to the end of the feed.
    Result<> restartFeed();
    /// Returns and clears the warnings about lost or malformed data, by key.
    [[nodiscard]] QMap<QString, QString> takeDataWarnings()
    {
        return std::exchange(m_dataWarnings, {});
    }

    // The feed

    struct FeedPage
    {
        Changes changes;
        qsizetype entryCount = 0;
        bool hasOwnBatch = false;
        /// An entry represents changes that the feed does not contain.
        bool requiresFullMerge = false;
    };
    /// Returns the requests that send @p changes, if any, as @p batchId, and read the next entries.
    /// The caller pipelines them with those of other partitions.
    [[nodiscard]] QList<redis::Request> buildExchangeRequests(const QByteArray &batchId,
                                                              const Changes &changes) const;
    /// Parses the @p replies to buildExchangeRequests(), and advances the cursor's `lastApplied`
    /// past the entries.
    Result<FeedPage> handleExchangeReplies(const QByteArray &batchId,
                                           std::span<Result<redis::Reply>> replies);

    enum class SpendOutcome { Accepted, Conflicted };
    /// Sends @p entry unless a change that affects @p spenderIds follows @p validatedAt. After
    /// Error::Kind::Interrupted it was not stored; after any other error it may have been.
    Result<SpendOutcome> sendSpend(const Record &entry, const QList<MemberId> &spenderIds,
                                   const FeedPosition &validatedAt);

    // A full merge

    struct Contents
    {
        bool isFilled = false; ///< A kiosk has uploaded all its data since Redis last lost any.
        qint64 retiredYear = 0;
        QByteArrayList recordHashes;
        DaySet days;
    };
    Result<Contents> readContents();
    /// Reads @p hash in pages, and stops if @p handlePage fails.
    Result<> scanRecords(const QByteArray &hash,
                         const std::function<Result<>(const QList<Record> &)> &handlePage);
    /// Returns the member ids, indexed by Redis row. A row that was assigned during the call may be
    /// siteOwner.
    Result<QList<MemberId>> readMemberIds();
    Result<QByteArrayList> readBitmaps(const QList<Day> &days);

    Result<> putRecords(const QList<Record> &records);
    Result<QList<quint32>> assignRows(const QList<MemberId> &members);
    Result<> addBitmaps(const QMap<Day, QByteArray> &bitmaps);
    Result<> markFilled();
    /// Drops the bitmaps up to the end of @p year, and makes Redis ignore further bits for them.
    Result<> retireYears(int year);

    /// Checks the next keys, continuing from the last call. Returns whether it has reached the last
    /// key.
    Result<bool> auditNextKeys();

private:
    using Reply = redis::Reply;

    /// @p keyNames are the keys that the script accesses besides meta, feed and rows, without the
    /// partition's prefix.
    [[nodiscard]] redis::Request buildScriptRequest(const redis::Script &script,
                                                    const QByteArrayList &arguments,
                                                    const QByteArrayList &keyNames) const;
    /// Runs @p script, and repeats it with more keys for as long as it reports undeclared ones.
    Result<Reply> runScript(const redis::Script &script, const QByteArrayList &arguments,
                            QByteArrayList keyNames);
    [[nodiscard]] redis::Request buildSendRequest(const Cursor &cursor, const QByteArray &batchId,
                                                  const QByteArray &spenderIds,
                                                  const Changes &changes) const;
    Result<Reply> unwrapReply(Result<Reply> reply, FeedPosition &newest);
    [[nodiscard]] Error markInterrupted();
    Result<Reply> runReadScript(const QByteArrayList &query, const QByteArrayList &keyNames = {});
    Result<Reply> runRefillScript(const QByteArrayList &arguments,
                                  const QByteArrayList &keyNames = {});
    Result<> scanHash(const QByteArray &hash,
                      const std::function<Result<>(const Reply &)> &handlePage);
    [[nodiscard]] FeedPage readEntries(const Reply &entries, const QByteArray &ownBatchId);
    [[nodiscard]] QList<Record> readRecords(const Reply &fieldsAndValues,
                                            const QByteArray &hash = {});
    void reportMalformed(const QByteArray &name);

    redis::Client &m_client;
    Partitioning m_partitioning;
    int m_partitionIndex;
    QByteArray m_prefix;
    QByteArray m_maxFeedBytes;
    Cursor m_cursor;
    QSet<QByteArray> m_ownRefillBatchIds; ///< Their feed entries require no merge by this kiosk.
    QByteArray m_auditPosition = "0";
    bool m_isInterrupted = false;
    bool m_isDamaged = false;
    QByteArrayList m_malformedFields; ///< Pairs of a key name and a field.
    QMap<QString, QString> m_dataWarnings;
};

} // namespace daymark::sync

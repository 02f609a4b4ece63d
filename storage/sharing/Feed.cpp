#include "storage/sharing/Feed.h"

#include "storage/sharing/PostMergeTasks.h"
#include "storage/sharing/Settings.h"

namespace daymark::sync {

namespace {

constexpr qsizetype changesPerBatch = 1000;

QString serializeCursor(const Cursor &cursor)
{
    QByteArrayList parts = cursor.toList();
    for (QByteArray &part : parts)
        part = part.toPercentEncoding();
    return QString::fromLatin1(parts.join(' '));
}

Cursor parseCursor(const QString &text)
{
    const QByteArrayList parts = text.toLatin1().split(' ');
    const auto decodePart = [&](qsizetype index) {
        return QByteArray::fromPercentEncoding(parts.at(index));
    };
    return parts.size() == 4
               ? Cursor{{decodePart(0), decodePart(1)}, {decodePart(2), decodePart(3)}}
               : Cursor{};
}

/// The caller recovers from Error::Kind::Interrupted, so any other error takes priority.
void keepMoreSevereError(Result<> &outcome, const Error &error)
{
    if (outcome || outcome.error().kind == Error::Kind::Interrupted)
        outcome = makeFailure(error);
}

} // namespace

/// The oldest outbox entries, while they are sent to Redis and read back.
struct Feed::Batch
{
    sqlite::OutboxBatch outgoing;
    QList<Changes> unsent; ///< Indexed by partition.
    /// An acknowledgement is not sufficient, since Redis may roll back to just before the batch.
    qsizetype partsToReadBack = std::ranges::count(unsent, false, &Changes::isEmpty);
    bool isConfirmed = outgoing.isEmpty();
    bool isConfirmationDeferred =
        false; ///< It was read back, and the next batch's commit confirms it.
    QByteArray id = generateBatchId();
};

Feed::Feed(sqlite::SqliteStore &store, redis::Client &client, const QString &siteId,
           Partitioning partitioning, qint64 maxFeedBytes)
    : m_store(store)
    , m_client(client)
    , m_partitioning(partitioning)
{
    m_partitions.reserve(partitioning.getPartitionCount());
    for (int partitionIndex = 0; partitionIndex < partitioning.getPartitionCount();
         ++partitionIndex)
        m_partitions.emplace_back(client, siteId, partitioning, partitionIndex, maxFeedBytes);
}

Result<> Feed::loadCursors()
{
    return m_store.runRead([this](Reader &reader) -> Result<> {
        const QStringList lines = reader.getLocalValue(local::cursor).split(u'\n');
        for (RemotePartition &partition : m_partitions)
            partition.setCursor(parseCursor(lines.value(partition.getPartitionIndex())));
        return {};
    });
}

bool Feed::needsRestart() const
{
    return std::ranges::any_of(m_partitions, &RemotePartition::needsRestart);
}

Result<> Feed::restartBrokenFeeds()
{
    for (RemotePartition &partition : m_partitions) {
        if (!partition.needsRestart())
            continue;
        DAYMARK_CHECK(partition.restartFeed());
        DAYMARK_CHECK(commitWithCursors([&](sqlite::SyncTransaction &transaction) {
            schedulePartitionMerge(transaction, partition.getPartitionIndex());
        }));
    }
    return {};
}

Result<> Feed::commitWithCursors(const std::function<void(sqlite::SyncTransaction &)> &applyChange)
{
    return m_store.writeAs<sqlite::SyncTransaction>(
        [&](sqlite::SyncTransaction &transaction) -> Result<> {
            applyChange(transaction);
            QStringList cursors;
            for (RemotePartition &partition : m_partitions) {
                cursors.append(serializeCursor(partition.getCursor()));
                const QMap<QString, QString> dataWarnings = partition.takeDataWarnings();
                for (const auto &[key, warning] : dataWarnings.asKeyValueRange()) {
                    if (transaction.getLocalValue(local::dataWarning + key).isEmpty())
                        transaction.setLocalValue(local::dataWarning + key, warning);
                }
            }
            transaction.setLocalValue(local::cursor, cursors.join(u'\n'));
            return {};
        });
}

Result<> Feed::exchangeChanges()
{
    sqlite::OutboxBatch unconfirmedBatch;
    for (bool isDone = false; !isDone;) {
        const Result<sqlite::OutboxBatch> outgoing = m_store.readAs<sqlite::SyncTransaction>(
            [&](sqlite::SyncTransaction &transaction) -> Result<sqlite::OutboxBatch> {
                return transaction.getOutbox().readNextBatch(changesPerBatch, unconfirmedBatch);
            });
        DAYMARK_CHECK(outgoing);
        Batch batch{*outgoing, m_partitioning.splitChanges(outgoing->changes)};
        QList<RemotePartition *> pendingPartitions;
        for (RemotePartition &partition : m_partitions)
            pendingPartitions.append(&partition);
        while (!pendingPartitions.isEmpty()) {
            DAYMARK_CHECK(runRoundTrip(batch, pendingPartitions));
            pendingPartitions.removeIf(
                [](const RemotePartition *candidate) { return candidate->getCursor().isAtEnd(); });
        }
        unconfirmedBatch = batch.isConfirmationDeferred ? *outgoing : sqlite::OutboxBatch();
        isDone = batch.isConfirmed && outgoing->isLastBatch;
    }
    return {};
}

/// Runs one round trip to @p partitions. Successful replies are applied even if other partitions
/// fail.
Result<> Feed::runRoundTrip(Batch &batch, const QList<RemotePartition *> &partitions)
{
    QList<redis::Request> requests;
    QList<qsizetype> requestCounts;
    for (const RemotePartition *partition : partitions) {
        const QList partitionRequests = partition->buildExchangeRequests(
            batch.id, std::exchange(batch.unsent[partition->getPartitionIndex()], {}));
        requests += partitionRequests;
        requestCounts.append(partitionRequests.size());
    }
    std::vector<Result<redis::Reply>> replies = m_client.executePipeline(requests);

    Result<> outcome;
    QMap<int, RemotePartition::FeedPage> externalChanges;
    std::span remainingReplies(replies);
    for (RemotePartition *partition : partitions) {
        const qsizetype requestCount = requestCounts.takeFirst();
        const Result<RemotePartition::FeedPage> incoming =
            partition->handleExchangeReplies(batch.id, remainingReplies.first(requestCount));
        remainingReplies = remainingReplies.subspan(requestCount);
        if (!incoming) {
            keepMoreSevereError(outcome, incoming.error());
        } else if (incoming->entryCount > 0) {
            externalChanges.insert(partition->getPartitionIndex(), *incoming);
            batch.partsToReadBack -= incoming->hasOwnBatch ? 1 : 0;
        }
    }

    const bool shouldConfirm = !batch.isConfirmed && batch.partsToReadBack == 0;
    if (externalChanges.isEmpty() && !shouldConfirm)
        return outcome;
    // Batch check-ins hold the write lock almost continuously, so keep sending instead of waiting
    // for it.
    const auto hasNoExternalChanges = [](const RemotePartition::FeedPage &incoming) {
        return incoming.changes.isEmpty() && !incoming.requiresFullMerge;
    };
    if (shouldConfirm && outcome && !batch.outgoing.isLastBatch
        && std::ranges::all_of(std::as_const(externalChanges), hasNoExternalChanges)
        && m_store.isLocked()) {
        batch.isConfirmed = batch.isConfirmationDeferred = true;
        return {};
    }
    DAYMARK_CHECK(commitWithCursors([&](sqlite::SyncTransaction &transaction) {
        for (const auto &[partitionIndex, incoming] : externalChanges.asKeyValueRange()) {
            mergeRemoteChanges(transaction, incoming.changes);
            if (incoming.requiresFullMerge)
                schedulePartitionMerge(transaction, partitionIndex);
        }
        if (shouldConfirm)
            transaction.getOutbox().confirmBatch(batch.outgoing);
    }));
    batch.isConfirmed = batch.isConfirmed || shouldConfirm;
    return outcome;
}

} // namespace daymark::sync

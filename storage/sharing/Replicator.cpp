#include "storage/sharing/Replicator.h"

#include "models/core/Tr.h"
#include "storage/location/Attachment.h"
#include "storage/sharing/AofRewriter.h"
#include "storage/sharing/PendingSpend.h"
#include "storage/sharing/PostMergeTasks.h"
#include "storage/sharing/Presence.h"

namespace daymark::sync {

namespace {

using sqlite::SyncTransaction;

// Both limits far exceed what fault recovery needs; they bound the loops if a server never
// stabilizes.
constexpr int maxRestarts = 8;
constexpr int maxSpendAttempts = 20;

template<typename T>
bool isInterrupted(const Result<T> &result)
{
    return !result && result.error().kind == Error::Kind::Interrupted;
}

Error makeSpendOfflineError(Error cause)
{
    cause.kind = Error::Kind::Offline;
    cause.message = Tr::tr("Nothing was spent: on a shared site that needs the server, so that it "
                           "cannot happen twice. %1 An admin can override this for one spend.")
                        .arg(cause.message);
    return cause;
}

} // namespace

/// All state that depends on the data directory's server settings.
struct Replicator::ServerContext
{
    ServerContext(sqlite::SqliteStore &store, Settings server, const QList<redis::Endpoint> &peers,
                  const Options &options)
        : settings(std::move(server))
        , client(settings.address, options.timeouts, peers)
        , feed(store, client, settings.siteId, Partitioning(settings.partitionCount),
               options.maxFeedBytes)
        , aofRewriter(store, options.timeouts)
    {}

    Settings settings;
    redis::Client client;
    Feed feed;
    AofRewriter aofRewriter;
};

Replicator::Replicator(sqlite::SqliteStore &store, const QString &dataDirectory, const Clock &clock,
                       Options options)
    : m_store(store)
    , m_dataDirectory(dataDirectory)
    , m_clock(clock)
    , m_options(std::move(options))
    , m_lock(dataDirectory, m_options.lockTimeout)
{}

Replicator::~Replicator() = default;

QList<Replicator::FeedTail> Replicator::getFeedTails() const
{
    QList<FeedTail> tails;
    if (m_serverContext) {
        for (const RemotePartition &partition : m_serverContext->feed.getPartitions()) {
            tails.append({m_serverContext->client.getServerForKey(partition.getFeedKey()),
                          partition.getFeedKey(), partition.getCursor().lastApplied.id});
        }
    }
    return tails;
}

Result<> Replicator::runWithLock(const std::function<Result<>()> &operation)
{
    return m_lock.runWithLock([&]() -> Result<> {
        // The process that saved the reversal released the lock without receiving the spend's
        // outcome.
        const Result<bool> hasUnresolvedSpend = m_store.runRead(
            [](Reader &reader) -> Result<bool> { return hasPendingReversal(reader); });
        DAYMARK_CHECK(hasUnresolvedSpend);
        if (*hasUnresolvedSpend) {
            DAYMARK_CHECK(m_store.runWrite([](Writer &writer) -> Result<> {
                commitPendingReversal(writer);
                return {};
            }));
        }
        return operation();
    });
}

Result<> Replicator::runSession(const std::function<Result<>()> &operation)
{
    return runWithLock([&]() -> Result<> {
        QList<redis::Endpoint> peers;
        const Result<std::optional<Settings>> settings =
            m_store.readAs<SyncTransaction>([&](SyncTransaction &transaction) {
                peers = loadPeers(transaction);
                return Settings::loadSettings(transaction, m_dataDirectory);
            });
        DAYMARK_CHECK(settings);
        if (!*settings)
            return makeFailure(makeNotSharedError());
        DAYMARK_CHECK(Attachment(m_dataDirectory).requireAttached());
        if (!m_serverContext || m_serverContext->settings != **settings)
            m_serverContext =
                std::make_unique<ServerContext>(m_store, **settings, peers, m_options);
        DAYMARK_CHECK(m_serverContext->feed.loadCursors());
        Result<> result = operation();
        // Reconnect, since the host name may resolve to another machine after a failover.
        if (!result)
            m_serverContext.reset();
        return result;
    });
}

Result<> Replicator::exchangeChanges(const ExchangeOptions &exchangeOptions)
{
    return runSession([&]() -> Result<> {
        DAYMARK_CHECK(syncWithRestarts(exchangeOptions));
        QList<redis::Address> servers;
        std::ranges::transform(getFeedTails(), std::back_inserter(servers), &FeedTail::server);
        return m_serverContext->aofRewriter.rewriteIfDue(servers);
    });
}

Result<> Replicator::syncWithRestarts(const ExchangeOptions &exchangeOptions)
{
    Result<bool> isAuditDue = m_store.runRead([&](Reader &reader) -> Result<bool> {
        return exchangeOptions.auditMode == ExchangeOptions::AuditMode::Full
               || isReportDue(reader, m_clock);
    });
    DAYMARK_CHECK(isAuditDue);

    Result<> result = runSyncPass(exchangeOptions, *isAuditDue);
    for (int restartCount = 0; isInterrupted(result) && restartCount < maxRestarts;
         ++restartCount) {
        isAuditDue = true; // The kiosk list may be lost too.
        result = m_serverContext->feed.restartBrokenFeeds();
        if (result)
            result = runSyncPass(exchangeOptions, true);
    }
    DAYMARK_CHECK(result);
    return *isAuditDue ? reportPresence(m_serverContext->client, m_store, m_clock,
                                        m_serverContext->settings.siteId)
                       : Result<>();
}

Result<> Replicator::runSyncPass(const ExchangeOptions &exchangeOptions, bool shouldAudit)
{
    Feed &feed = m_serverContext->feed;
    DAYMARK_CHECK(feed.exchangeChanges());
    for (RemotePartition &partition : feed.getPartitions()) {
        for (bool isDone = !shouldAudit; !isDone;) {
            const Result<bool> reachedLast = partition.auditNextKeys();
            DAYMARK_CHECK(reachedLast);
            isDone =
                *reachedLast || exchangeOptions.auditMode == ExchangeOptions::AuditMode::Periodic;
        }
    }

    for (;;) {
        const Result<bool> merged = mergeIfDue(exchangeOptions);
        DAYMARK_CHECK(merged);
        if (feed.needsRestart())
            DAYMARK_CHECK(feed.restartBrokenFeeds());
        else if (!*merged)
            break;
    }

    const Result<bool> hasTasks =
        m_store.runRead([](Reader &reader) -> Result<bool> { return hasPostMergeTasks(reader); });
    DAYMARK_CHECK(hasTasks);
    if (*hasTasks)
        DAYMARK_CHECK(feed.commitWithCursors(
            [&](SyncTransaction &transaction) { runPostMergeTasks(transaction, m_clock); }));
    // Received changes may have caused this kiosk to override a void or propagate an erasure.
    const Result<bool> hasPendingChanges =
        m_store.readAs<SyncTransaction>([](SyncTransaction &transaction) -> Result<bool> {
            return transaction.getOutbox().readNextBatch(1).lastOutboxSeq != 0;
        });
    DAYMARK_CHECK(hasPendingChanges);
    return *hasPendingChanges ? feed.exchangeChanges() : Result<>();
}

Result<bool> Replicator::mergeIfDue(const ExchangeOptions &exchangeOptions)
{
    using MergeTokens = QMap<QString, QString>;
    const Result<MergeTokens> mergeTokens =
        m_store.runRead([](Reader &reader) -> Result<MergeTokens> {
            return reader.getLocalValues(local::mergeDue);
        });
    DAYMARK_CHECK(mergeTokens);
    if (mergeTokens->isEmpty())
        return false;
    QList<int> partitionsToMerge;
    for (const RemotePartition &partition : m_serverContext->feed.getPartitions()) {
        if (mergeTokens->contains(local::mergeDue + QString::number(partition.getPartitionIndex())))
            partitionsToMerge.append(partition.getPartitionIndex());
    }
    DAYMARK_CHECK(
        FullMerge(m_serverContext->feed, exchangeOptions.role, exchangeOptions.mergeDeadline)
            .mergePartitions(partitionsToMerge));
    DAYMARK_CHECK(m_serverContext->feed.commitWithCursors([&](SyncTransaction &transaction) {
        AofRewriter::invalidateLastRewrite(transaction);
        for (const auto &[name, token] : mergeTokens->asKeyValueRange()) {
            if (transaction.getLocalValue(name) == token)
                transaction.setLocalValue(name, {});
        }
    }));
    return true;
}

Result<> Replicator::commitSpend(const Store::SpendPlanner &planner)
{
    std::optional<Error> validationError;
    const auto runPlanner = [&](Reader &reader) {
        Result<Record> entry = planner(reader);
        if (!entry)
            validationError = entry.error();
        return entry;
    };
    Result<> result = runSession([&]() -> Result<> {
        for (int attempt = 0; attempt < maxSpendAttempts; ++attempt) {
            DAYMARK_CHECK(syncWithRestarts({}));
            const Result<bool> isAccepted = trySpend(runPlanner);
            if (isInterrupted(isAccepted))
                DAYMARK_CHECK(m_serverContext->feed.restartBrokenFeeds());
            else if (isAccepted.value_or(true))
                return isAccepted.map([](bool) {});
        }
        return makeFailure(Error::Kind::Offline, Tr::tr("Other kiosks keep changing this member."));
    });
    if (result || validationError)
        return result;
    // A mistyped member number must not be reported as a network error.
    if (const Result<Record> entry = m_store.runRead(planner);
        !entry && entry.error().kind != Error::Kind::Refused)
        return makeFailure(entry.error());
    return makeFailure(makeSpendOfflineError(result.error()));
}

Result<bool> Replicator::trySpend(const Store::SpendPlanner &planner)
{
    Feed &feed = m_serverContext->feed;
    QList<MemberId> spenderIds;
    bool isCaughtUp = true;
    const Result<Record> entry = m_store.runWrite([&](Writer &writer) -> Result<Record> {
        Result<Record> planned = planner(writer);
        DAYMARK_CHECK(planned);
        isCaughtUp = !isMergeDue(writer);
        spenderIds = loadProfile(writer, planned->owner).ids;
        savePendingReversal(writer, *planned);
        return planned;
    });
    DAYMARK_CHECK(entry);
    RemotePartition &ledgerPartition =
        feed.getPartitions()[feed.getPartitioning().getPartitionIndex(*entry)];
    const FeedPosition validatedAt = ledgerPartition.getCursor().lastApplied;

    // Redis must have all data that the spend was validated against. Later changes need not delay
    // it.
    const Result<> sent = feed.exchangeChanges();
    Result<RemotePartition::SpendOutcome> spendOutcome = RemotePartition::SpendOutcome::Conflicted;
    if (sent && isCaughtUp)
        spendOutcome = ledgerPartition.sendSpend(*entry, spenderIds, validatedAt);

    const bool isAccepted = spendOutcome == RemotePartition::SpendOutcome::Accepted;
    DAYMARK_CHECK(m_store.runWrite([&](Writer &writer) -> Result<> {
        if (isAccepted)
            writer.saveChanges({.records = {*entry}}); // It stays queued until it is read back.
        if (spendOutcome || isInterrupted(spendOutcome))
            discardPendingReversal(writer);
        else
            commitPendingReversal(writer);
        return {};
    }));
    DAYMARK_CHECK(sent);
    DAYMARK_CHECK(spendOutcome);
    return isAccepted;
}

} // namespace daymark::sync

#include "storage/sharing/RedisSharing.h"

#include "models/backup/Backups.h"
#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/reports/TimeCoverage.h"
#include "models/store/SiteRecords.h"
#include "storage/location/Attachment.h"
#include "storage/redis/Errors.h"
#include "storage/sharing/Presence.h"
#include "storage/sharing/Server.h"
#include "storage/sharing/SharedStore.h"
#include "storage/sharing/StoreProvider.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::sync {

namespace {

using sqlite::SyncTransaction;

const Replicator::ExchangeOptions fullAuditOptions{
    .auditMode = Replicator::ExchangeOptions::AuditMode::Full};
/// For explicit user requests, which may wait long, even for the window's full merge.
const Replicator::Options longTimeoutOptions{
    .timeouts = {.replyTimeout = 15s, .failoverTimeout = 30s}, .lockTimeout = 60s};
const redis::ConnectionTimeouts serverCheckTimeouts{.failoverTimeout = 5s};

template<typename Operation>
auto runWithSharedStore(const StoreProvider &dataDirectory, Operation operation)
    -> std::invoke_result_t<Operation, SharedStore &>
{
    const Result<std::unique_ptr<SharedStore>> store = dataDirectory.openSharedStore();
    DAYMARK_CHECK(store);
    return operation(**store);
}

/// Takes no SyncLock, so a sync in the window does not make the server appear unreachable.
Result<>
runWithRedisClient(const StoreProvider &dataDirectory, SharedStore &store,
                   const std::function<Result<>(redis::Client &, const QString &)> &operation)
{
    const Result<std::optional<Settings>> settings = store.loadSettings();
    DAYMARK_CHECK(settings);
    if (!*settings)
        return makeFailure(makeNotSharedError());
    DAYMARK_CHECK(Attachment(dataDirectory.getPath()).requireAttached());
    const Result<QList<redis::Endpoint>> peers = store.runRead(
        [](Reader &reader) -> Result<QList<redis::Endpoint>> { return loadPeers(reader); });
    DAYMARK_CHECK(peers);
    redis::Client client((*settings)->address, {.connectTimeout = 2s, .replyTimeout = 2s}, *peers);
    return operation(client, (*settings)->siteId);
}

Result<> commitLocalValue(Store &store, const QString &name, const QString &value)
{
    return store.runWrite([&](Writer &writer) -> Result<> {
        writer.setLocalValue(name, value);
        return {};
    });
}

} // namespace

RedisSharing::RedisSharing(const StoreProvider &dataDirectory, const Backups &backups)
    : m_dataDirectory(dataDirectory)
    , m_backups(backups)
{}

Result<ServerReport> RedisSharing::testConnection(const ServerLogin &login) const
{
    const Result<redis::Address> address = resolveServerAddress(login);
    DAYMARK_CHECK(address);
    redis::Client client(*address, serverCheckTimeouts);
    return inspectServer(client);
}

Result<ServerReport> RedisSharing::publishSite(const ServerLogin &login) const
{
    return runWithSharedStore(m_dataDirectory, [&](SharedStore &store) -> Result<ServerReport> {
        DAYMARK_CHECK(Attachment(m_dataDirectory.getPath()).requireAttached());
        const Result<redis::Address> address = resolveServerAddress(login);
        DAYMARK_CHECK(address);
        redis::Client client(*address, serverCheckTimeouts);
        Result<ServerReport> report = inspectServer(client);
        DAYMARK_CHECK(report);
        Result<Settings> settings = store.runRead([&](Reader &reader) -> Result<Settings> {
            return Settings{*address, readSiteId(reader),
                            reader.getLocalValue(local::partitions).toInt()};
        });
        DAYMARK_CHECK(settings);
        const Result<int> partitionCount = choosePartitionCount(
            client, settings->siteId, login.partitionCount, settings->partitionCount);
        DAYMARK_CHECK(partitionCount);
        settings->partitionCount = *partitionCount;

        const std::unique_ptr<Replicator> replicator = store.createReplicator(longTimeoutOptions);
        DAYMARK_CHECK(replicator->runWithLock([&] {
            return store.writeAs<SyncTransaction>([&](SyncTransaction &transaction) {
                return settings->saveSettings(transaction, m_dataDirectory.getPath());
            });
        }));
        m_backups.recordServerAddress();
        if (Result<> published = replicator->exchangeChanges(fullAuditOptions); !published) {
            published.error().message =
                Tr::tr("The site is now shared, but not all of it has reached the server; the "
                       "next sync goes on. %1")
                    .arg(published.error().message);
            return makeFailure(published.error());
        }
        return report;
    });
}

Result<ServerReport> RedisSharing::joinSite(const ServerLogin &login, const QString &site) const
{
    return joinSite(login, site, [](const QString &, const MarkedDaysVisitor &) -> Result<> {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("This site's old years are retired from the server, and streaks would "
                   "be wrong without them. Join with “daymarkctl join”, and name the "
                   "archive or a backup with --history."),
            ErrorCode::SiteMismatch);
    });
}

Result<ServerReport> RedisSharing::joinSite(const ServerLogin &login, const QString &site,
                                            const MarkedDaysSource &historySource) const
{
    DAYMARK_CHECK(m_dataDirectory.requireEmpty());
    const Result<redis::Address> address = resolveServerAddress(login);
    DAYMARK_CHECK(address);
    redis::Client client(*address, serverCheckTimeouts);
    Result<ServerReport> report = inspectServer(client);
    DAYMARK_CHECK(report);
    const Result<SharedSite> selectedSite = selectSite(report->sites, site);
    DAYMARK_CHECK(selectedSite);
    const Result<std::optional<int>> partitionCount =
        readStoredPartitionCount(client, selectedSite->id);
    DAYMARK_CHECK(partitionCount);
    if (!*partitionCount)
        return makeFailure(makeIncompleteSiteError());

    const Result<> built = m_dataDirectory.buildSite([&](SharedStore &store) -> Result<> {
        DAYMARK_CHECK(store.writeAs<SyncTransaction>([&](SyncTransaction &transaction) {
            return Settings{*address, selectedSite->id, **partitionCount}.saveSettings(
                transaction, m_dataDirectory.getPath());
        }));
        DAYMARK_CHECK(
            store.createReplicator(longTimeoutOptions)
                ->exchangeChanges({.auditMode = Replicator::ExchangeOptions::AuditMode::Full,
                                   .role = FullMerge::Role::JoiningKiosk}));
        DAYMARK_CHECK(store.writeAs<SyncTransaction>([&](SyncTransaction &transaction) {
            return transaction.getRetiredYears().fetchRetiredVisits(historySource);
        }));
        // A new machine has no trusted time to validate its clock against, and must not date visits
        // years ahead.
        return store.runWrite([&](Writer &writer) -> Result<> {
            if (const std::optional<Instant> time = findNearestPeerTime(writer))
                saveTrustedTime(writer, *time);
            recordVisitLogStart(writer, m_dataDirectory.getClock());
            return {};
        });
    });
    if (!built && m_dataDirectory.requireEmpty())
        Settings::removePassword(m_dataDirectory.getPath());
    DAYMARK_CHECK(built);
    m_backups.recordServerAddress();
    report->sites = {*selectedSite};
    return report;
}

Result<> RedisSharing::leaveSite(PendingChangesPolicy pendingPolicy) const
{
    return runWithSharedStore(m_dataDirectory, [&](SharedStore &store) -> Result<> {
        const std::unique_ptr<Replicator> replicator = store.createReplicator(longTimeoutOptions);
        DAYMARK_CHECK(store.readAs<SyncTransaction>([](SyncTransaction &transaction) -> Result<> {
            return transaction.isShared() ? Result<>() : makeFailure(makeNotSharedError());
        }));
        const bool shouldExchange = pendingPolicy == PendingChangesPolicy::Refuse
                                    && !Attachment(m_dataDirectory.getPath()).isDetached();
        Result<> exchanged = shouldExchange ? replicator->exchangeChanges({}) : Result<>();
        if (!exchanged) {
            exchanged.error().message =
                Tr::tr("%1 Leaving now would part this machine and the other kiosks with "
                       "different data. Try again later, or leave anyway.")
                    .arg(exchanged.error().message);
            return exchanged;
        }
        if (shouldExchange) {
            // If this fails, another kiosk can unregister this one.
            std::ignore = runWithRedisClient(
                m_dataDirectory, store,
                [&](redis::Client &client, const QString &siteId) -> Result<> {
                    const Result<QString> id = store.runRead(
                        [](Reader &reader) -> Result<QString> { return getPresenceId(reader); });
                    DAYMARK_CHECK(id);
                    return removePresence(client, siteId, *id);
                });
        }
        DAYMARK_CHECK(replicator->runWithLock([&] {
            return store.writeAs<SyncTransaction>([](SyncTransaction &transaction) -> Result<> {
                Settings::clearSettings(transaction);
                return {};
            });
        }));
        Settings::removePassword(m_dataDirectory.getPath());
        m_backups.recordServerAddress();
        return {};
    });
}

Result<> RedisSharing::runSync(SyncMode syncMode) const
{
    return runWithSharedStore(m_dataDirectory, [&](SharedStore &store) -> Result<> {
        DAYMARK_CHECK(store.writeAs<SyncTransaction>([&](SyncTransaction &transaction) -> Result<> {
            if (!transaction.isShared())
                return makeFailure(makeNotSharedError());
            if (syncMode == SyncMode::Full)
                scheduleFullMerge(transaction);
            transaction.setLocalValue(local::lastTimeoutAt, {});
            return {};
        }));
        return store.createReplicator(longTimeoutOptions)->exchangeChanges(fullAuditOptions);
    });
}

Result<> RedisSharing::trySendPendingChanges() const
{
    return runWithSharedStore(m_dataDirectory, [&](SharedStore &store) -> Result<> {
        QString lastTimeoutText;
        const Result<bool> hasPendingChanges =
            store.readAs<SyncTransaction>([&](SyncTransaction &transaction) -> Result<bool> {
                lastTimeoutText = transaction.getLocalValue(local::lastTimeoutAt);
                return transaction.isShared()
                       && !transaction.getOutbox().readNextBatch(1).isEmpty();
            });
        if (!hasPendingChanges.value_or(false))
            return hasPendingChanges.map([](bool) {});

        // A turnstile runs one command per scan, and each must not wait the full timeout for an
        // unreachable server.
        const Instant now = m_dataDirectory.getClock().getCurrentTime();
        const bool hasRecentTimeout =
            abs(now - fromEpochMilliseconds(lastTimeoutText.toLongLong())) < 30s;
        const auto connectTimeout = hasRecentTimeout ? 2ms : 500ms;
        Result<> sent = store
                            .createReplicator(
                                {.timeouts = {.connectTimeout = connectTimeout, .replyTimeout = 2s},
                                 .lockTimeout = connectTimeout})
                            ->exchangeChanges({.mergeDeadline = QDeadlineTimer(1s)});
        if (!sent && redis::isTimeoutError(sent.error()) && !hasRecentTimeout)
            DAYMARK_CHECK(commitLocalValue(store, local::lastTimeoutAt,
                                           QString::number(toMilliseconds(now))));
        else if (sent && !lastTimeoutText.isEmpty())
            DAYMARK_CHECK(commitLocalValue(store, local::lastTimeoutAt, {}));
        return sent;
    });
}

Result<> RedisSharing::sendHeartbeat() const
{
    return runWithSharedStore(m_dataDirectory, [&](SharedStore &store) {
        return runWithRedisClient(
            m_dataDirectory, store, [&](redis::Client &client, const QString &siteId) {
                return reportPresence(client, store, m_dataDirectory.getClock(), siteId);
            });
    });
}

Result<> RedisSharing::unregisterKiosk(const QString &kioskId) const
{
    DAYMARK_CHECK(sendHeartbeat());
    const Result<SharingStatus> currentStatus = getStatus();
    DAYMARK_CHECK(currentStatus);
    const auto kiosk = std::ranges::find(currentStatus->kiosks, kioskId, &KioskStatus::id);
    if (kiosk == currentStatus->kiosks.end())
        return makeFailure(Error::Kind::NotFound, Tr::tr("No kiosk has the id “%1”.").arg(kioskId));
    if (kiosk->isLocal)
        return makeFailure(Error::Kind::Refused,
                           Tr::tr("That is this machine. Leave the shared site instead."));
    DAYMARK_CHECK(runWithSharedStore(m_dataDirectory, [&](SharedStore &store) {
        return runWithRedisClient(m_dataDirectory, store,
                                  [&](redis::Client &client, const QString &siteId) {
                                      return removePresence(client, siteId, kioskId);
                                  });
    }));
    return sendHeartbeat();
}

Result<> RedisSharing::dismissWarnings() const
{
    return runWithSharedStore(m_dataDirectory, [](Store &store) {
        return store.runWrite([](Writer &writer) -> Result<> {
            removeLocalValues(writer, local::dataWarning);
            return {};
        });
    });
}

Result<SharingStatus> RedisSharing::getStatus() const
{
    return runWithSharedStore(m_dataDirectory, [](SharedStore &store) {
        return store.readAs<SyncTransaction>(
            [](SyncTransaction &transaction) -> Result<SharingStatus> {
                if (!transaction.isShared())
                    return SharingStatus{};
                SharingStatus status{
                    .isShared = true,
                    .url = transaction.getLocalValue(local::url),
                    .keyPrefix =
                        QString::fromUtf8(makeKeyPrefix(transaction.getLocalValue(local::siteId))),
                    .partitionCount = transaction.getLocalValue(local::partitions).toInt(),
                    .pendingCount = transaction.getOutbox().countPendingChanges(),
                    .isMergeDue = isMergeDue(transaction)};
                readLastContact(transaction, status);
                if (const Result<> historyCheck = requireCompleteHistory(transaction);
                    !historyCheck)
                    status.warnings += historyCheck.error().message;
                const QStringList dataWarnings =
                    transaction.getLocalValues(local::dataWarning).values();
                status.warnings += dataWarnings;
                status.hasDataWarnings = !dataWarnings.isEmpty();
                return status;
            });
    });
}

} // namespace daymark::sync

#include "storage/sharing/Server.h"

#include "models/core/Ids.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "storage/redis/Errors.h"
#include "storage/redis/Script.h"
#include "storage/sharing/RemotePartition.h"

using namespace Qt::StringLiterals;

namespace daymark::sync {

namespace {

constexpr auto sitesKey = "daymark:sites";
/// Partitions hash to arbitrary slots, so an even distribution needs several per master.
constexpr int defaultClusterPartitionCount = 16;

Result<> checkPermissions(redis::Client &client)
{
    static const redis::Script probe(redis::Script::Access::ReadWrite, {u"common"_s, u"probe"_s});
    const Result<redis::Reply> denied =
        client.executeCommand(probe.buildRequest({makeKeyPrefix(u"probe"_s) + "meta"}, {}));
    DAYMARK_CHECK(denied);
    const auto listCommands = [](const redis::Reply &names) {
        QStringList commandNames;
        for (const redis::Reply &name : names.items)
            commandNames.append(QString::fromLatin1(name.text));
        commandNames.removeDuplicates();
        return commandNames;
    };
    if (const QStringList unknown = listCommands((*denied)[1]); !unknown.isEmpty())
        return makeFailure(
            redis::makeUnknownCommandError(client.getAddress(), unknown.join(", "_L1)));
    const QStringList commands = listCommands((*denied)[0]);
    if (commands.isEmpty())
        return {};
    return makeFailure(
        Error::Kind::Denied,
        Tr::tr("The user may not run %1 on Daymark's keys at %2. Give it the permissions in "
               "Daymark's users.acl.")
            .arg(commands.join(", "_L1), client.getAddress().formatEndpoint()),
        ErrorCode::MissingPermission);
}

Result<QList<SharedSite>> listSites(redis::Client &client)
{
    const Result<redis::Reply> sitesReply = client.executeCommand({"HGETALL", sitesKey});
    DAYMARK_CHECK(sitesReply);
    QList<SharedSite> sites;
    for (size_t index = 0; index + 1 < sitesReply->items.size(); index += 2) {
        const QString id = QString::fromLatin1((*sitesReply)[index].text);
        if (parseId<EntryId>(id))
            sites.append(
                {id, QString::fromUtf8((*sitesReply)[index + 1].text).left(maxTextLength)});
    }
    std::ranges::sort(sites, {}, &SharedSite::name);
    return sites;
}

} // namespace

Result<ServerReport> inspectServer(redis::Client &client)
{
    DAYMARK_CHECK(checkPermissions(client));
    const Result<QList<SharedSite>> sites = listSites(client);
    DAYMARK_CHECK(sites);
    return readServerWarnings(client).map(
        [&](const QStringList &warnings) { return ServerReport{*sites, warnings}; });
}

Result<QStringList> readServerWarnings(redis::Client &client)
{
    const Result<redis::Reply> info = client.executeCommand({"INFO", "memory", "persistence"});
    if (!info && info.error().code == ErrorCode::MissingPermission)
        return QStringList{
            Tr::tr("Redis's settings cannot be checked, because this user may not run INFO.")};
    if (!info && info.error().code == ErrorCode::UnknownCommand)
        return QStringList{Tr::tr("Redis's settings cannot be checked, because the INFO command is "
                                  "renamed or disabled on the server.")};
    DAYMARK_CHECK(info);

    QStringList warnings;
    if (info->text.contains("aof_enabled:0")) {
        warnings.append(
            Tr::tr("Redis keeps no log of its writes, so a restart loses recent changes "
                   "until the kiosks refill them. Set “appendonly yes”."));
    }
    // The other policies evict only keys that expire, which Daymark's never do.
    if (info->text.contains("maxmemory_policy:allkeys-")) {
        warnings.append(
            Tr::tr("Redis may throw this site's data away when its memory runs low. Set "
                   "“maxmemory-policy noeviction”."));
    }
    return warnings;
}

Result<> registerSite(redis::Client &client, const SharedSite &site)
{
    return setHashField(client, sitesKey, site.id.toLatin1(), site.name.toUtf8());
}

Result<SharedSite> selectSite(const QList<SharedSite> &sites, const QString &requestedSite)
{
    QList<SharedSite> matches;
    QStringList siteLabels;
    for (const SharedSite &site : sites) {
        siteLabels.append(u"%1 (%2)"_s.arg(site.name, site.id));
        if (requestedSite.isEmpty() || requestedSite == site.id
            || normalizeCode(requestedSite) == normalizeCode(site.name))
            matches.append(site);
    }
    if (matches.size() == 1)
        return matches.first();
    if (sites.isEmpty()) {
        return makeFailure(
            Error::Kind::NotFound,
            Tr::tr("No site is shared on this server and database. Share one from its first "
                   "machine, or let one of its kiosks sync."),
            ErrorCode::SiteMismatch);
    }
    return makeFailure(matches.isEmpty() ? Error::Kind::NotFound : Error::Kind::Ambiguous,
                       Tr::tr("Say which of this server's sites to join, by name or id: %1.")
                           .arg(siteLabels.join(", "_L1)),
                       ErrorCode::SiteMismatch);
}

Result<std::optional<int>> readStoredPartitionCount(redis::Client &client, const QString &siteId)
{
    const Result<redis::Reply> type =
        client.executeCommand({"TYPE", makeKeyPrefix(siteId) + "meta"});
    DAYMARK_CHECK(type);
    if (type->text != "hash")
        return std::optional<int>();
    return client.executeCommand({"HGET", makeKeyPrefix(siteId) + "meta", "partitions"})
        .map([](const redis::Reply &reply) {
            const int count = reply.text.toInt();
            return count >= 1 && count <= Partitioning::maxCount ? std::optional(count)
                                                                 : std::nullopt;
        });
}

Result<int> choosePartitionCount(redis::Client &client, const QString &siteId,
                                 std::optional<int> requestedCount, int currentCount)
{
    if (requestedCount && (*requestedCount < 1 || *requestedCount > Partitioning::maxCount)) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("A site can have from 1 to %1 partitions.").arg(Partitioning::maxCount));
    }
    const Result<std::optional<int>> storedCount = readStoredPartitionCount(client, siteId);
    DAYMARK_CHECK(storedCount);
    if (requestedCount && *storedCount && requestedCount != *storedCount) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("This site is on that server already, and its number of partitions "
                   "there is %1. Leave the number out, or share it on another server.")
                .arg(**storedCount));
    }
    if (requestedCount || *storedCount || currentCount > 1)
        return requestedCount.value_or(storedCount->value_or(currentCount));
    return client.discoverPeers().map([&](const QList<redis::Endpoint> &peers) {
        return peers.isEmpty() || client.getAddress().isSentinel ? 1 : defaultClusterPartitionCount;
    });
}

Result<> setHashField(redis::Client &client, const QByteArray &key, const QByteArray &field,
                      const QByteArray &value)
{
    const Result<redis::Reply> type = client.executeCommand({"TYPE", key});
    DAYMARK_CHECK(type);
    if (type->text != "hash" && type->text != "none")
        DAYMARK_CHECK(client.executeCommand({"DEL", key}));
    DAYMARK_CHECK(client.executeCommand({"HSET", key, field, value}));
    return {};
}

} // namespace daymark::sync

#include "storage/redis/Sentinel.h"

#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark::redis {

namespace {

/// Returns the value of @p name in a reply of alternating names and values.
QString getSentinelField(const Reply &fields, const char *name)
{
    for (size_t index = 0; index + 1 < fields.items.size(); index += 2) {
        if (fields[index].text == name)
            return QString::fromUtf8(fields[index + 1].text);
    }
    return {};
}

Result<QByteArray> chooseMaster(Connection &connection, const QString &requestedMaster)
{
    const Result<Reply> masters = connection.executeCommand({"SENTINEL", "MASTERS"});
    if (!masters && masters.error().code == ErrorCode::UnknownCommand) {
        return makeFailure(
            Error::Kind::Offline,
            Tr::tr("What answers at %1 is not a sentinel. Check the port, or start the "
                   "address with redis://.")
                .arg(connection.getAddress().formatEndpoint()),
            ErrorField::Port);
    }
    DAYMARK_CHECK(masters);
    QStringList names;
    for (const Reply &master : masters->items)
        names.append(getSentinelField(master, "name"));
    if (requestedMaster.isEmpty() ? names.size() == 1 : names.contains(requestedMaster))
        return (requestedMaster.isEmpty() ? names.first() : requestedMaster).toUtf8();
    return makeFailure(Error::Kind::Offline,
                       Tr::tr("End the address with the name of a master that the sentinel at %1 "
                              "watches: %2.")
                           .arg(connection.getAddress().formatEndpoint(), names.join(", "_L1)),
                       ErrorField::Url);
}

Result<SentinelTopology> readSentinelTopology(const Address &sentinel,
                                              const QString &requestedMaster,
                                              const ConnectionTimeouts &timeouts)
{
    Connection connection(sentinel, timeouts);
    const Result<QByteArray> name = chooseMaster(connection, requestedMaster);
    DAYMARK_CHECK(name);
    const Result<Reply> master =
        connection.executeCommand({"SENTINEL", "GET-MASTER-ADDR-BY-NAME", *name});
    DAYMARK_CHECK(master);
    SentinelTopology topology{{QString::fromUtf8((*master)[0].text), (*master)[1].text.toUShort()},
                              {sentinel.getEndpoint()}};
    for (const Reply peerReplies =
             connection.executeCommand({"SENTINEL", "SENTINELS", *name}).value_or(Reply());
         const Reply &peerReply : peerReplies.items)
        topology.sentinels.append(
            {getSentinelField(peerReply, "ip"), getSentinelField(peerReply, "port").toUShort()});
    return topology;
}

} // namespace

Result<SentinelTopology> querySentinel(const Address &address, const Endpoint &sentinel,
                                       const ConnectionTimeouts &timeouts)
{
    // A sentinel holds no data, so it may allow unauthenticated clients.
    Address sentinelAddress = address.withEndpoint(sentinel);
    sentinelAddress.database = 0;
    sentinelAddress.requiresAuthentication = false;
    sentinelAddress.password.clear();
    Result<SentinelTopology> topology =
        readSentinelTopology(sentinelAddress, address.masterName, timeouts);

    sentinelAddress.password = qEnvironmentVariable("DAYMARK_SENTINEL_PASSWORD");
    if (sentinelAddress.password.isEmpty())
        sentinelAddress.password = address.password;
    // The empty user name selects the default user, whose password "requirepass" sets.
    QStringList userNames{address.user, QString()};
    userNames.removeDuplicates();
    for (const QString &userName : std::as_const(userNames)) {
        if (topology || topology.error().kind != Error::Kind::Denied
            || sentinelAddress.password.isEmpty()
            || topology.error().field == ErrorField::Certificate)
            break;
        sentinelAddress.user = userName;
        Result<SentinelTopology> authenticatedView =
            readSentinelTopology(sentinelAddress, address.masterName, timeouts);
        // A missing permission is more specific than another user's rejected password.
        if (authenticatedView || authenticatedView.error().field != ErrorField::Password)
            topology = std::move(authenticatedView);
    }
    if (!topology && topology.error().field == ErrorField::Password) {
        topology.error().message =
            Tr::tr("The sentinel at %1 requires a password, and none was accepted. If it differs "
                   "from the master's, set DAYMARK_SENTINEL_PASSWORD.")
                .arg(sentinelAddress.formatEndpoint());
    }
    return topology;
}

} // namespace daymark::redis

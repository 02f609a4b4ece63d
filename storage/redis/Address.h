#pragma once

#include "models/core/Result.h"

#include <QList>

#include <optional>

namespace daymark::redis {

struct Endpoint
{
    QString host;
    quint16 port = 0;

    /// Parses "host:port" as Redis and toString() write it. A missing host is @p defaultHost.
    static std::optional<Endpoint> parseEndpoint(const QString &text,
                                                 const QString &defaultHost = {});
    [[nodiscard]] QString toString() const;

    friend bool operator==(const Endpoint &, const Endpoint &) = default;
};

/// A server's location and credentials.
struct Address
{
    QString host;
    quint16 port = 6379;
    int database = 0;
    bool usesTls = false;
    QString user;
    QString password;
    QByteArray caCertificates; ///< PEM certificates to trust instead of the system's.
    /// Redis holds names and password hashes, so a non-loopback server must reject unauthenticated
    /// clients.
    bool requiresAuthentication = true;

    bool isSentinel = false;    ///< The hosts are sentinels, which report the master's address.
    QString masterName;         ///< May be empty if the sentinels monitor only one master.
    QList<Endpoint> otherHosts; ///< Further sentinels, or further nodes of a cluster.
    /// Disables `requiresAuthentication` in withEndpoint(), for servers to which no site data is
    /// written.
    bool allowsOpenServers = false;

    /// Parses redis[s]://[user[:password]@]host[:port][,...][/database], and the same with
    /// +sentinel after the scheme and /master before the database. An error message never includes
    /// @p url.
    static Result<Address> parseUrl(const QString &url);

    /// Returns the URL without the password.
    [[nodiscard]] QString toUrl() const;
    [[nodiscard]] Endpoint getEndpoint() const { return {host, port}; }
    /// Returns "host:port", for messages.
    [[nodiscard]] QString formatEndpoint() const { return getEndpoint().toString(); }
    /// Returns an address with the same credentials, for the single server at @p endpoint.
    [[nodiscard]] Address withEndpoint(const Endpoint &endpoint) const;

    friend bool operator==(const Address &, const Address &) = default;
};

} // namespace daymark::redis

#pragma once

#include "storage/redis/Protocol.h"

#include <QString>

namespace daymark::test {

/// Real Redis on loopback: a single server, a Sentinel group or a cluster.
class RedisDeployment
{
public:
    virtual ~RedisDeployment() = default;

    /// Returns the port that a kiosk connects to first.
    [[nodiscard]] virtual quint16 getPort() const = 0;
    /// Returns the URL with the shipped user and its password. A non-zero @p port, such as a
    /// proxy's, replaces the server's.
    [[nodiscard]] virtual QString getUrl(quint16 port = 0) const = 0;

    // These functions run as a Redis user with all permissions.
    virtual redis::Reply executeCommand(const redis::Command &command) const = 0;
    virtual void flushAll() const = 0;
    /// Returns whether @p text occurs in any key, field, value or feed entry.
    [[nodiscard]] virtual bool containsText(const QByteArray &text) const = 0;
};

} // namespace daymark::test

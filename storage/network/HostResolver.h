#pragma once

#include "models/core/Result.h"

#include <QDeadlineTimer>
#include <QStringList>

#include <functional>
#include <future>

/// Host name resolution with a timeout. All functions are thread-safe.
namespace daymark::network {

/// The resolution of one host name. Concurrent lookups of a name share one resolver call, and a
/// successful result is cached briefly, so that a retry can use a result that arrived late.
class HostLookup
{
public:
    /// Starts the lookup without blocking. A numeric @p host is finished immediately.
    explicit HostLookup(QString host);

    /// Returns false if the lookup is still running after @p timeout.
    [[nodiscard]] bool waitForFinished(std::chrono::milliseconds timeout) const;
    /// Returns at least one numeric address, or Error::Kind::Offline with ErrorField::Host if the
    /// name does not resolve, or ErrorCode::Timeout if the lookup is still running.
    Result<QStringList> getAddresses() const;

    struct Response
    {
        QStringList addresses;
        QDeadlineTimer cacheExpiry;
    };

private:
    QString m_host;
    std::shared_future<Response> m_response; ///< Invalid for a numeric host.
};

/// Blocks for at most @p timeout. Fails as HostLookup::getAddresses() does.
Result<QStringList> resolveHost(const QString &host, std::chrono::milliseconds timeout);

/// The connect timeout for each of @p addressCount addresses: an equal share of @p totalTimeout,
/// but at least one second or all of @p totalTimeout, whichever is less.
[[nodiscard]] std::chrono::milliseconds
computeAddressTimeout(std::chrono::milliseconds totalTimeout, qsizetype addressCount);

using ResolverFunction = std::function<QStringList(const QString &host)>;
/// Replaces the system resolver and clears the cache. An empty @p resolver restores the default.
void setResolverFunction(ResolverFunction resolver);

} // namespace daymark::network

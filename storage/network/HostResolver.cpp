#include "storage/network/HostResolver.h"

#include "models/core/Tr.h"
#include "models/platform/HostLookup.h"
#include "storage/network/DetachedTask.h"

#include <QHash>
#include <QHostAddress>

#include <mutex>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::network {

namespace {

/// Longer than the maximum retry backoff, and short enough to follow a DNS failover.
constexpr auto cacheDuration = 15s;

struct ResolverState
{
    std::mutex mutex;
    ResolverFunction resolver;
    QHash<QString, std::shared_future<HostLookup::Response>> responsesByHost;
};

ResolverState &getResolverState()
{
    static ResolverState state;
    return state;
}

bool isReusable(const std::shared_future<HostLookup::Response> &response)
{
    if (!response.valid())
        return false;
    return response.wait_for(0s) != std::future_status::ready
           || (!response.get().addresses.isEmpty() && !response.get().cacheExpiry.hasExpired());
}

} // namespace

HostLookup::HostLookup(QString host)
    : m_host(std::move(host))
{
    if (!QHostAddress(m_host).isNull())
        return;
    ResolverState &state = getResolverState();
    const std::scoped_lock lock(state.mutex);
    std::shared_future<Response> &response = state.responsesByHost[m_host];
    if (!isReusable(response)) {
        response = runDetached([resolver = state.resolver, name = m_host] {
            return Response{resolver ? resolver(name) : platform::lookUpHostAddresses(name),
                            QDeadlineTimer(cacheDuration)};
        });
    }
    m_response = response;
}

bool HostLookup::waitForFinished(std::chrono::milliseconds timeout) const
{
    return !m_response.valid() || m_response.wait_for(timeout) == std::future_status::ready;
}

Result<QStringList> HostLookup::getAddresses() const
{
    if (!m_response.valid())
        return QStringList{m_host};
    if (!waitForFinished(0ms)) {
        return makeFailure(
            Error::Kind::Offline,
            Tr::tr("Resolving the host name “%1” timed out. Check the network and its DNS "
                   "server.")
                .arg(m_host),
            ErrorCode::Timeout);
    }
    if (m_response.get().addresses.isEmpty()) {
        return makeFailure(
            Error::Kind::Offline,
            Tr::tr("No machine is called “%1”. Check the name and the network.").arg(m_host),
            ErrorField::Host);
    }
    return m_response.get().addresses;
}

Result<QStringList> resolveHost(const QString &host, std::chrono::milliseconds timeout)
{
    const HostLookup lookup(host);
    std::ignore = lookup.waitForFinished(timeout); // getAddresses() reports a timeout.
    return lookup.getAddresses();
}

std::chrono::milliseconds computeAddressTimeout(std::chrono::milliseconds totalTimeout,
                                                qsizetype addressCount)
{
    return std::max<std::chrono::milliseconds>(totalTimeout / std::max<qsizetype>(addressCount, 1),
                                               std::min(totalTimeout, 1000ms));
}

void setResolverFunction(ResolverFunction resolver)
{
    ResolverState &state = getResolverState();
    const std::scoped_lock lock(state.mutex);
    state.resolver = std::move(resolver);
    state.responsesByHost.clear();
}

} // namespace daymark::network

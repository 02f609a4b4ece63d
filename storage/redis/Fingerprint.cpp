#include "storage/redis/Fingerprint.h"

#include "storage/network/CertificatePin.h"
#include "storage/network/HostResolver.h"
#include "storage/redis/Errors.h"

#include <QNetworkProxy>
#include <QSslSocket>

namespace daymark::redis {

namespace {

constexpr int tlsHandshakeTimeoutMs = 10'000;

/// Connects @p socket to the first address of the host that accepts the connection.
Result<> connectToAnyAddress(QSslSocket &socket, const Address &address)
{
    const std::chrono::milliseconds timeout(tlsHandshakeTimeoutMs);
    const Result<QStringList> hostAddresses = network::resolveHost(address.host, timeout);
    DAYMARK_CHECK(hostAddresses);
    const auto addressTimeout = network::computeAddressTimeout(timeout, hostAddresses->size());
    std::optional<Error> error;
    for (const QString &hostAddress : *hostAddresses) {
        socket.abort();
        socket.connectToHostEncrypted(hostAddress, address.port, address.host);
        if (socket.waitForConnected(static_cast<int>(addressTimeout.count())))
            return {};
        error = selectConnectError(error, makeSocketError(address, socket));
    }
    return makeFailure(*error);
}

} // namespace

Result<Address> resolveCertificateByFingerprint(Address address, const QString &fingerprint)
{
    const Result<network::CertificatePin> pin = network::CertificatePin::parsePin(fingerprint);
    DAYMARK_CHECK(pin);

    // No data is sent on this connection. Later connections are verified against the certificate
    // that it finds.
    QSslSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.setPeerVerifyMode(QSslSocket::QueryPeer);
    DAYMARK_CHECK(connectToAnyAddress(socket, address));
    if (!socket.waitForEncrypted(tlsHandshakeTimeoutMs))
        return makeFailure(makeSocketError(address, socket));
    for (const QList chain = socket.peerCertificateChain();
         const QSslCertificate &certificate : chain) {
        if (pin->matchesCertificate(certificate)) {
            address.caCertificates = certificate.toPem();
            return address;
        }
    }
    return makeFailure(network::makePinMismatchError(address.formatEndpoint()));
}

} // namespace daymark::redis

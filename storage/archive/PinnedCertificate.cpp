#include "storage/archive/PinnedCertificate.h"

#include "models/core/Tr.h"
#include "storage/archive/Errors.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QSslSocket>
#include <QtEndian>

#include <errmsg.h>
#include <mysql.h>

namespace daymark::archive {

namespace {

constexpr qsizetype packetHeaderSize = 4;
constexpr qsizetype maxGreetingSize = 1024;
constexpr char protocolVersion = 10;
constexpr char errorPacketMarker = '\xff';

int getRemainingMs(QDeadlineTimer deadline)
{
    return static_cast<int>(deadline.remainingTime());
}

/// Returns the payload of the server's first packet, or an empty array on failure.
QByteArray readGreeting(QSslSocket &socket, QDeadlineTimer deadline)
{
    const auto readBytes = [&](qsizetype size) {
        while (socket.bytesAvailable() < size) {
            if (!socket.waitForReadyRead(getRemainingMs(deadline)))
                return QByteArray();
        }
        return socket.read(size);
    };
    const QByteArray header = readBytes(packetHeaderSize);
    if (header.isEmpty())
        return {};
    const qsizetype payloadSize = qFromLittleEndian<quint32>(header.constData()) & 0xFFFFFF;
    return payloadSize > maxGreetingSize ? QByteArray() : readBytes(payloadSize);
}

Result<> checkGreetingOffersTls(const Address &address, const QByteArray &greeting)
{
    if (greeting.size() >= 3 && greeting.front() == errorPacketMarker) {
        return makeFailure(makeConnectError(address,
                                            qFromLittleEndian<quint16>(greeting.constData() + 1),
                                            QString::fromUtf8(greeting.sliced(3))));
    }
    // The capabilities follow the version string, the connection id, 8 salt bytes and a filler.
    const qsizetype versionEnd = greeting.indexOf('\0');
    const qsizetype capabilitiesOffset = versionEnd + 14;
    if (greeting.front() != protocolVersion || versionEnd < 0
        || greeting.size() < capabilitiesOffset + 2)
        return makeFailure(
            makeConnectError(address, CR_MALFORMED_PACKET, Tr::tr("invalid greeting")));
    if ((qFromLittleEndian<quint16>(greeting.constData() + capabilitiesOffset) & CLIENT_SSL) == 0) {
        return makeFailure(makeConnectError(address, CR_SSL_CONNECTION_ERROR,
                                            Tr::tr("the server does not offer TLS")));
    }
    return {};
}

/// The SSLRequest packet: capabilities, maximum packet size, character set and 23 zero bytes.
QByteArray buildTlsRequest()
{
    constexpr quint32 payloadSize = 32;
    constexpr quint32 sequenceId = 1;
    constexpr char utf8mb4CollationId = 45;
    QByteArray packet(packetHeaderSize + payloadSize, '\0');
    qToLittleEndian<quint32>(payloadSize | sequenceId << 24, packet.data());
    qToLittleEndian<quint32>(CLIENT_SSL | CLIENT_PROTOCOL_41 | CLIENT_SECURE_CONNECTION,
                             packet.data() + 4);
    qToLittleEndian<quint32>(1 << 24, packet.data() + 8);
    packet[12] = utf8mb4CollationId;
    return packet;
}

} // namespace

Result<QByteArray> fetchPinnedCertificateSha1(const Address &address, const QString &hostAddress,
                                              std::chrono::milliseconds timeout)
{
    const QDeadlineTimer deadline(timeout);
    QSslSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.setPeerVerifyMode(QSslSocket::QueryPeer);
    socket.connectToHost(hostAddress, address.port);
    if (!socket.waitForConnected(getRemainingMs(deadline)))
        return makeFailure(makeConnectError(address, CR_CONNECTION_ERROR, socket.errorString()));
    const QByteArray greeting = readGreeting(socket, deadline);
    if (greeting.isEmpty())
        return makeFailure(makeConnectError(address, CR_SERVER_LOST, Tr::tr("invalid greeting")));
    DAYMARK_CHECK(checkGreetingOffersTls(address, greeting));

    socket.write(buildTlsRequest());
    socket.flush();
    socket.startClientEncryption();
    if (!socket.waitForEncrypted(getRemainingMs(deadline))) {
        const bool isTlsError = socket.error() == QAbstractSocket::SslHandshakeFailedError;
        return makeFailure(makeConnectError(
            address, isTlsError ? CR_SSL_CONNECTION_ERROR : CR_SERVER_LOST, socket.errorString()));
    }
    const QSslCertificate certificate = socket.peerCertificate();
    if (certificate.isNull() || !address.pin->matchesCertificate(certificate))
        return makeFailure(network::makePinMismatchError(address.formatHostPort()));
    return certificate.digest(QCryptographicHash::Sha1).toHex();
}

} // namespace daymark::archive

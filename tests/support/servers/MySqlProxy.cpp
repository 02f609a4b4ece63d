#include "tests/support/servers/MySqlProxy.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QtEndian>

namespace daymark::test {

namespace {

QByteArray buildMySqlErrorPacket(quint16 code)
{
    QByteArray packet = QByteArray(4, '\0') + "\xff??#HY000Injected error";
    packet[0] = static_cast<char>(packet.size() - 4);
    packet[3] = 1; // The sequence id.
    qToLittleEndian(code, packet.data() + 5);
    return packet;
}

void clearTlsCapability(QByteArray &greetingPacket)
{
    constexpr char tlsBitInHighByte = 0x08;
    char &capabilities = greetingPacket[greetingPacket.indexOf('\0', 4) + 15];
    capabilities = static_cast<char>(capabilities & ~tlsBitInHighByte);
}

} // namespace

MySqlProxy::MySqlProxy(Router router)
    : m_router(std::move(router))
{
    m_threadContext.moveToThread(&m_thread);
    m_thread.start();
    runOnProxyThread([this] {
        m_server = std::make_unique<QTcpServer>();
        if (m_server->listen(QHostAddress::LocalHost))
            m_port = m_server->serverPort();
        QObject::connect(m_server.get(), &QTcpServer::newConnection, m_server.get(), [this] {
            while (QTcpSocket *client = m_server->nextPendingConnection())
                relayConnection(client);
        });
    });
}

MySqlProxy::~MySqlProxy()
{
    runOnProxyThread([this] { m_server.reset(); });
    m_thread.quit();
    m_thread.wait();
}

void MySqlProxy::failNextQuery(quint16 code)
{
    runOnProxyThread([this, code] { m_pendingErrorCode = code; });
}

QByteArray MySqlProxy::getClientBytes()
{
    QByteArray bytes;
    runOnProxyThread([&] { bytes = m_clientBytes; });
    return bytes;
}

void MySqlProxy::runOnProxyThread(const std::function<void()> &function)
{
    QMetaObject::invokeMethod(&m_threadContext, function, Qt::BlockingQueuedConnection);
}

void MySqlProxy::relayConnection(QTcpSocket *client)
{
    const Route route = m_router(m_connectionCount++);
    auto *server = new QTcpSocket(client);
    server->setProxy(QNetworkProxy::NoProxy);
    server->connectToHost(QHostAddress::LocalHost, route.serverPort);
    QObject::connect(server, &QTcpSocket::readyRead, client,
                     [server, client, mustPatch = route.hidesTlsCapability]() mutable {
                         QByteArray bytes = server->readAll();
                         if (std::exchange(mustPatch, false))
                             clearTlsCapability(bytes);
                         client->write(bytes);
                     });
    QObject::connect(client, &QTcpSocket::readyRead, server, [this, server, client, route] {
        const QByteArray bytes = client->readAll();
        m_clientBytes += bytes;
        const bool isQuery = bytes.mid(3, 2) == QByteArrayView("\0\x03", 2);
        if (isQuery && m_pendingErrorCode != 0) {
            client->write(buildMySqlErrorPacket(std::exchange(m_pendingErrorCode, 0)));
            client->disconnectFromHost();
        } else if (route.closesAtTlsHandshake) {
            client->disconnectFromHost();
        } else {
            server->write(bytes);
        }
    });
    QObject::connect(server, &QTcpSocket::disconnected, client, &QTcpSocket::disconnectFromHost,
                     Qt::QueuedConnection);
    QObject::connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
}

} // namespace daymark::test

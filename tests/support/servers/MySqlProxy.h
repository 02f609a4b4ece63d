#pragma once

#include <QTcpServer>
#include <QThread>

#include <functional>
#include <memory>

namespace daymark::test {

/// A loopback proxy in front of MariaDB that injects faults. It runs on its own thread.
class MySqlProxy
{
public:
    /// How one client connection is handled.
    struct Route
    {
        quint16 serverPort = 0;
        bool hidesTlsCapability = false;
        bool closesAtTlsHandshake = false;
    };
    /// Called on the proxy's thread. The first connection has index 0.
    using Router = std::function<Route(int connectionIndex)>;

    explicit MySqlProxy(Router router);
    ~MySqlProxy();
    Q_DISABLE_COPY_MOVE(MySqlProxy)

    [[nodiscard]] quint16 getPort() const { return m_port; }
    /// Responds to the next unencrypted query with the error @p code, and closes its connection.
    void failNextQuery(quint16 code);
    /// All bytes that clients have sent.
    [[nodiscard]] QByteArray getClientBytes();

private:
    void runOnProxyThread(const std::function<void()> &function);
    void relayConnection(QTcpSocket *client);

    quint16 m_port = 0;
    QThread m_thread;
    QObject m_threadContext;
    // Accessed only on m_thread.
    std::unique_ptr<QTcpServer> m_server;
    Router m_router;
    int m_connectionCount = 0;
    quint16 m_pendingErrorCode = 0;
    QByteArray m_clientBytes;
};

} // namespace daymark::test

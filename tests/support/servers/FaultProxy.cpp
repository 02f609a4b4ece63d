#include "tests/support/servers/FaultProxy.h"

#include "tests/support/TestRunner.h"

#include <QTcpSocket>

namespace daymark::test {

class FaultProxy::Session : public QObject
{
public:
    Session(FaultProxy &proxy, QTcpSocket *client, quint16 redisPort)
        : QObject(proxy.m_server.get())
        , m_proxy(proxy)
        , m_client(client)
        , m_redis(new QTcpSocket(this))
    {
        client->setParent(this);
        client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(client, &QTcpSocket::readyRead, this, [this] {
            m_commands.appendBytes(countBytes(m_client->readAll()));
            forwardNextCommand();
        });
        connect(m_redis, &QTcpSocket::readyRead, this, &Session::forwardReply);
        connect(client, &QTcpSocket::disconnected, this, &Session::closeSession);
        m_redis->connectToHost(QHostAddress::LocalHost, redisPort);
        if (!m_redis->waitForConnected())
            closeSession();
        connect(m_redis, &QTcpSocket::disconnected, this, &Session::closeSession);
    }

    ~Session() override
    {
        m_client->disconnect(this);
        m_redis->disconnect(this);
    }
    Q_DISABLE_COPY_MOVE(Session)

    void deliverPostponed()
    {
        if (m_postponed.isEmpty())
            return;
        m_redis->write(std::exchange(m_postponed, {}));
        m_redis->waitForReadyRead();
        closeSession();
    }

private:
    QByteArray countBytes(const QByteArray &bytes)
    {
        m_proxy.m_byteCount += bytes.size();
        return bytes;
    }

    void forwardNextCommand()
    {
        while (!m_action) {
            const std::optional<redis::Reply> parsed = m_commands.takeNextReply();
            if (!parsed)
                return;
            redis::Command command;
            for (const redis::Reply &word : parsed->items)
                command.append(word.text);

            m_action = m_proxy.m_rule ? m_proxy.m_rule(command) : Action::Forward;
            if (m_action == Action::Forward || m_action == Action::DropReply) {
                m_redis->write(redis::encodeCommand(command));
            } else if (m_action == Action::Loading) {
                m_client->write("-LOADING Redis is loading the dataset in memory\r\n");
                m_action.reset();
            } else if (m_action != Action::Stall) {
                m_postponed =
                    m_action == Action::Postpone ? redis::encodeCommand(command) : QByteArray();
                closeSession();
            }
        }
    }

    void forwardReply()
    {
        const QByteArray bytes = countBytes(m_redis->readAll());
        if (m_action != Action::Forward) {
            closeSession();
            return;
        }
        m_client->write(bytes);
        m_client->flush();
        m_replies.appendBytes(bytes);
        if (m_replies.takeNextReply()) {
            m_action.reset();
            forwardNextCommand();
        }
    }

    void closeSession()
    {
        m_action = Action::Disconnect;
        m_client->abort();
        if (m_postponed.isEmpty())
            deleteLater();
    }

    FaultProxy &m_proxy;
    QTcpSocket *m_client;
    QTcpSocket *m_redis;
    redis::ReplyParser m_commands;
    redis::ReplyParser m_replies;
    std::optional<Action> m_action; ///< The action for the command in progress.
    QByteArray m_postponed;
};

FaultProxy::FaultProxy(quint16 redisPort)
{
    m_threadContext.moveToThread(&m_thread);
    m_thread.start();
    runOnProxyThread([&] {
        m_server = std::make_unique<QTcpServer>();
        if (!m_server->listen(QHostAddress::LocalHost))
            failTest(QStringLiteral("The proxy cannot listen on loopback"));
        m_port = m_server->serverPort();
        QObject::connect(m_server.get(), &QTcpServer::newConnection, m_server.get(),
                         [this, redisPort] {
                             while (QTcpSocket *client = m_server->nextPendingConnection())
                                 new Session(*this, client, redisPort);
                         });
    });
}

FaultProxy::~FaultProxy()
{
    runOnProxyThread([this] { m_server.reset(); });
    m_thread.quit();
    m_thread.wait();
}

void FaultProxy::runOnProxyThread(const std::function<void()> &task)
{
    QMetaObject::invokeMethod(&m_threadContext, task, Qt::BlockingQueuedConnection);
}

void FaultProxy::setRule(Rule rule)
{
    runOnProxyThread([&] { m_rule = std::move(rule); });
}

void FaultProxy::setOneShotRule(const QByteArray &argument, std::function<Action()> rule)
{
    setRule([argument, rule = std::move(rule)](const redis::Command &command) mutable {
        const auto containsArgument = [&](const QByteArray &word) {
            return word.contains(argument);
        };
        // Skips the first two words, since a script's source contains almost every argument.
        return rule && std::ranges::any_of(command.mid(2), containsArgument)
                   ? std::exchange(rule, {})()
                   : Action::Forward;
    });
}

void FaultProxy::setDisconnected(bool isDisconnected)
{
    setRule([isDisconnected](const redis::Command &) {
        return isDisconnected ? Action::Disconnect : Action::Forward;
    });
}

void FaultProxy::deliverPostponed()
{
    runOnProxyThread([this] {
        for (const QObjectList children = m_server->children(); QObject * child : children) {
            if (auto *session = dynamic_cast<Session *>(child))
                session->deliverPostponed();
        }
    });
}

qint64 FaultProxy::takeByteCount()
{
    qint64 bytes = 0;
    runOnProxyThread([&] { bytes = std::exchange(m_byteCount, 0); });
    return bytes;
}

} // namespace daymark::test

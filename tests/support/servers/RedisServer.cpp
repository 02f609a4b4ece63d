#include "tests/support/servers/RedisServer.h"

#include "storage/redis/Connection.h"
#include "tests/support/Check.h"

#include <QTcpServer>

#include <sys/prctl.h>

#include <csignal>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

namespace {

const QString shippedConfigDirectory = QStringLiteral(DAYMARK_SOURCE_DIR "/installer/redis/");

} // namespace

bool containsReplyText(const redis::Reply &reply, const QByteArray &text)
{
    return reply.text.contains(text)
           || std::ranges::any_of(reply.items, [&](const redis::Reply &item) {
                  return containsReplyText(item, text);
              });
}

quint16 findFreePort()
{
    QTcpServer server;
    if (!server.listen(QHostAddress::LocalHost))
        failTest(u"No port is free on loopback"_s);
    return server.serverPort();
}

quint16 startOnFreePort(const std::function<bool(quint16)> &start)
{
    // Retries, because another test may bind the port before the server does.
    for (int attempt = 0; attempt < 5; ++attempt) {
        if (const quint16 port = findFreePort(); start(port))
            return port;
    }
    failTest(u"The server failed to start on 5 ports. Check that it is installed."_s);
}

bool startRedis(QProcess &process, const QStringList &arguments, const QByteArray &readyLine)
{
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(u"redis-server"_s, arguments);
    for (QByteArray log; !log.contains(readyLine); log += process.readAll()) {
        if (!process.waitForReadyRead(60'000)) {
            qWarning("%s %s", qPrintable(process.errorString()), log.constData());
            process.kill();
            process.waitForFinished();
            return false;
        }
    }
    return true;
}

RedisServer::RedisServer(QStringList options)
    : m_options(std::move(options))
{
    const auto copyConfigFile = [this](const QString &name, const char *before,
                                       const QByteArray &after, const char *ending = "") {
        QFile from(shippedConfigDirectory + name);
        QFile to(m_directory.filePath(name));
        if (!from.open(QIODevice::ReadOnly) || !to.open(QIODevice::WriteOnly))
            failTest(QString::asprintf("%s cannot be copied", qPrintable(name)));
        to.write(from.readAll().replace(before, after) + ending);
    };
    copyConfigFile(u"users.acl"_s, "resetpass", '>' + QByteArray(password),
                   "user tester on >tester ~* &* +@all\n");
    // Sentinel makes its servers rewrite this file, so it is a copy. The shipped `dir` is commented
    // out because only root may enter it.
    copyConfigFile(u"redis.conf"_s, "\ndir ", "\n# dir ");

    m_port = startOnFreePort([this](quint16 port) {
        m_port = port;
        return tryStart();
    });
}

RedisServer::~RedisServer()
{
    killProcess();
}

bool RedisServer::tryStart()
{
    return startRedis(m_process,
                      QStringList{m_directory.filePath(u"redis.conf"_s), u"--bind"_s,
                                  u"127.0.0.1"_s, u"--port"_s, QString::number(m_port), u"--dir"_s,
                                  m_directory.path(), u"--aclfile"_s,
                                  m_directory.filePath(u"users.acl"_s)}
                          + m_options,
                      "Ready to accept connections");
}

void RedisServer::restartProcess()
{
    // Retries, because another test's client may temporarily occupy the port.
    for (int attempt = 0; attempt < 50; ++attempt) {
        if (tryStart())
            return;
        QTest::qSleep(100);
    }
    failTest(u"redis-server failed to restart after 50 attempts"_s);
}

void RedisServer::killProcess()
{
    m_process.kill();
    m_process.waitForFinished();
}

void RedisServer::setStalled(bool isStalled)
{
    ::kill(static_cast<pid_t>(m_process.processId()), isStalled ? SIGSTOP : SIGCONT);
}

QString RedisServer::getUrl(quint16 port) const
{
    return u"redis://daymark:%1@127.0.0.1:%2"_s.arg(QLatin1StringView(password))
        .arg(port == 0 ? m_port : port);
}

std::vector<redis::Reply> RedisServer::executeCommands(const QList<redis::Command> &commands) const
{
    redis::Connection connection(requireSuccess(redis::Address::parseUrl(
                                     u"redis://tester:tester@127.0.0.1:%1"_s.arg(m_port))),
                                 {.connectTimeout = 60s, .replyTimeout = 60s});
    std::vector<redis::Reply> replies;
    for (const redis::Command &command : commands) {
        connection.sendCommand(command, [&](Result<redis::Reply> reply) {
            replies.push_back(requireSuccess(connection.checkReply(std::move(reply))));
        });
    }
    connection.waitForReplies();
    return replies;
}

redis::Reply RedisServer::executeCommand(const redis::Command &command) const
{
    return executeCommands({command}).front();
}

void RedisServer::flushAll() const
{
    executeCommand({"FLUSHALL"});
}

QByteArrayList RedisServer::listKeys(const QByteArray &pattern) const
{
    QByteArrayList list;
    for (const redis::Reply all = executeCommand({"KEYS", pattern});
         const redis::Reply &key : all.items)
        list.append(key.text);
    std::ranges::sort(list);
    return list;
}

RedisServer::Snapshot RedisServer::takeSnapshot() const
{
    const QByteArrayList names = listKeys();
    QList<redis::Command> dumps;
    for (const QByteArray &key : names)
        dumps.append({"DUMP", key});
    Snapshot snapshot;
    for (qsizetype index = 0; const redis::Reply &dump : executeCommands(dumps))
        snapshot.insert(names.at(index++), dump.text);
    return snapshot;
}

void RedisServer::restoreSnapshot(const Snapshot &snapshot, const QByteArray &prefix) const
{
    constexpr auto deleteMatchingScript =
        "for _, key in ipairs(redis.call('KEYS', ARGV[1])) do redis.call('DEL', key) end";
    QList<redis::Command> commands{{"MULTI"}, {"EVAL", deleteMatchingScript, "0", prefix + '*'}};
    for (const auto &[key, dump] : snapshot.asKeyValueRange()) {
        if (key.startsWith(prefix))
            commands.append({"RESTORE", key, "0", dump});
    }
    commands.append(redis::Command{"EXEC"});
    std::ignore = executeCommands(commands);
}

bool RedisServer::containsText(const QByteArray &text) const
{
    constexpr auto dumpAllScript = R"(
        local all = {}
        for _, key in ipairs(redis.call('KEYS', '*')) do
            local type = redis.call('TYPE', key).ok
            all[#all + 1] = {key, type == 'hash' and redis.call('HGETALL', key)
                or type == 'stream' and redis.call('XRANGE', key, '-', '+') or redis.call('GET', key)}
        end
        return all)";
    return containsReplyText(executeCommand({"EVAL", dumpAllScript, "0"}), text);
}

} // namespace daymark::test

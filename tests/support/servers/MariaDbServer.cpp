#include "tests/support/servers/MariaDbServer.h"

#include "tests/support/TestRunner.h"
#include "tests/support/servers/RedisServer.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QStandardPaths>
#include <QTest>

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

constexpr int mariaDbTimeoutMs = 180'000;

QString findServerProgram()
{
    // mariadbd is in /usr/sbin, which is not in an unprivileged user's PATH.
    return QStandardPaths::findExecutable(u"mariadbd"_s, qEnvironmentVariable("PATH").split(u':')
                                                             << u"/usr/sbin"_s);
}

} // namespace

MariaDbServer::MariaDbServer(QStringList options)
    : m_options(std::move(options))
{
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(u"mariadb-install-db"_s,
                    getCommonOptions() << u"--auth-root-authentication-method=normal"_s
                                       << u"--skip-test-db"_s << u"--skip-name-resolve"_s);
    if (!m_process.waitForFinished(mariaDbTimeoutMs) || m_process.exitCode() != 0)
        failTest(
            QString::asprintf("mariadb-install-db failed: %s", m_process.readAll().constData()));

    m_port = startOnFreePort([this](quint16 port) {
        m_port = port;
        return tryStart();
    });
}

MariaDbServer::~MariaDbServer()
{
    killProcess();
}

QStringList MariaDbServer::getCommonOptions() const
{
    return {u"--no-defaults"_s, "--datadir="_L1 + m_directory.filePath(u"data"_s),
            "--tmpdir="_L1 + m_directory.path(), u"--innodb-log-file-size=48M"_s};
}

bool MariaDbServer::tryStart()
{
    QStringList options = getCommonOptions();
    options << u"--bind-address=127.0.0.1"_s << u"--port=%1"_s.arg(m_port)
            << "--socket="_L1 + m_directory.filePath(u"socket"_s) << u"--skip-name-resolve"_s
            << u"--log-warnings=0"_s << m_options;
    if (geteuid() == 0)
        options << u"--user=root"_s;
    m_process.start(findServerProgram(), options);
    QByteArray log;
    while (!log.contains("ready for connections")) {
        if (!m_process.waitForReadyRead(mariaDbTimeoutMs)) {
            qWarning("%s %s", qPrintable(m_process.errorString()), log.constData());
            killProcess();
            return false;
        }
        log += m_process.readAll();
    }
    std::ignore = openConnection(m_directory.path());
    return true;
}

void MariaDbServer::restartProcess()
{
    // Retries, because another test's client may temporarily occupy the port.
    for (int attempt = 0; attempt < 10; ++attempt) {
        if (tryStart())
            return;
        QTest::qSleep(200);
    }
    failTest(u"mariadbd failed to restart after 10 attempts"_s);
}

void MariaDbServer::killProcess()
{
    QSqlDatabase::removeDatabase(m_directory.path());
    m_process.kill();
    m_process.waitForFinished();
}

QSqlDatabase MariaDbServer::openConnection(const QString &name) const
{
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QMYSQL"_s, name);
    connection.setHostName(u"127.0.0.1"_s);
    connection.setPort(m_port);
    connection.setDatabaseName(m_database);
    if (!connection.open(u"root"_s, {}))
        failTest(QString::asprintf("QMYSQL did not connect: %s",
                                   qPrintable(connection.lastError().text())));
    return connection;
}

QString MariaDbServer::createDatabase(const char *privileges)
{
    m_database = u"site%1"_s.arg(++m_databaseCount);
    const QString secret = QString::fromLatin1(password);
    runStatement("CREATE DATABASE "_L1 + m_database);
    runStatement("USE "_L1 + m_database);
    runStatement(u"GRANT %1 ON %2.* TO %2@'127.0.0.1' IDENTIFIED BY '%3'"_s.arg(
        QLatin1StringView(privileges), m_database, secret));
    return u"mysql://%1:%2@127.0.0.1:%3/%1"_s.arg(m_database, secret, QString::number(m_port));
}

QStringList MariaDbServer::runStatement(const QString &statement) const
{
    QSqlQuery query(QSqlDatabase::database(m_directory.path(), false));
    query.setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!query.exec(statement))
        failTest(QString::asprintf("%s: %s", qPrintable(statement),
                                   qPrintable(query.lastError().text())));
    QStringList rows;
    for (const int columnCount = query.record().count(); query.next();) {
        QStringList cells;
        for (int column = 0; column < columnCount; ++column)
            cells.append(query.isNull(column) ? u"NULL"_s : query.value(column).toString());
        rows.append(cells.join(u' '));
    }
    return rows;
}

QStringList MariaDbServer::dumpRows() const
{
    QStringList rows;
    for (const QStringList tables = runStatement(u"SHOW TABLES"_s); const QString &table : tables) {
        if (!table.startsWith("daymark_"_L1))
            rows += runStatement(u"SELECT '%1', t.* FROM `%1` t"_s.arg(table));
    }
    rows.sort();
    return rows;
}

} // namespace daymark::test

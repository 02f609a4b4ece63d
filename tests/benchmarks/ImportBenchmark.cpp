// Compares the import of a visit log with sqlite3's .import of the same file into an indexed table,
// by CPU time and peak memory. Each runs in its own process, on a new database. Usage:
// ImportBenchmark [ROWS [MEMBERS]]

#include "tests/support/cli/Daymarkctl.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QSet>

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int dayCount = 1500;

/// Runs @p command, and returns its CPU time in seconds.
double measureProcess(const char *label, const QStringList &command)
{
    QByteArrayList encodedArguments;
    for (const QString &word : command)
        encodedArguments.append(word.toLocal8Bit());
    std::vector<char *> arguments;
    for (QByteArray &word : encodedArguments)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::fflush(stdout);
    QElapsedTimer timer;
    timer.start();
    pid_t processId = 0;
    int status = -1;
    rusage usage{};
    if (posix_spawnp(&processId, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0
        || wait4(processId, &status, 0, &usage) < 0 || status != 0)
        qFatal("%s failed", label);
    const double cpuSeconds =
        static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
        + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    std::printf("== %-28s %7.2f s processor %7.2f s elapsed %5ld MB\n", label, cpuSeconds,
                static_cast<double>(timer.elapsed()) / 1e3, usage.ru_maxrss / 1024);
    return cpuSeconds;
}

/// Writes @p rowCount rows in chronological order, as a turnstile does. Returns the number of
/// distinct member-days.
qint64 writeLog(const QString &path, int rowCount, int memberCount)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        qFatal("%s", qPrintable(file.errorString()));
    file.write("Member ID,Check-in time\n");
    QRandomGenerator random(1);
    qint64 memberDays = 0;
    for (qint64 day = 0; day < dayCount; ++day) {
        const QByteArray date = QDate(2021, 1, 1).addDays(day).toString(Qt::ISODate).toLatin1();
        const qint64 count = rowCount * (day + 1) / dayCount - rowCount * day / dayCount;
        QSet<int> visitors;
        for (qint64 row = 0; row < count; ++row) {
            const int member = *visitors.insert(random.bounded(memberCount));
            const QTime time = QTime(6, 0).addSecs(static_cast<int>(row * 57'600 / count));
            file.write(QByteArray::number(100'000 + member) + ',' + date + ' '
                       + time.toString(Qt::ISODate).toLatin1() + '\n');
        }
        memberDays += visitors.size();
    }
    return memberDays;
}

QByteArray buildRosterCsv(int memberCount)
{
    QByteArray text = "Member ID,Name,Badge,E-mail\n";
    for (int member = 0; member < memberCount; ++member) {
        const QByteArray number = QByteArray::number(100'000 + member);
        text += number + ",Given" + QByteArray::number(member % 997) + " Family"
                + QByteArray::number(member % 1009) + ",B" + number + ",m" + number
                + "@example.org\n";
    }
    return text;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const int rowCount = QCoreApplication::arguments().value(1, u"1000000"_s).toInt();
    const int memberCount = QCoreApplication::arguments().value(2, u"10000"_s).toInt();
    const Daymarkctl ctl;
    const QString logPath = ctl.temporaryDirectory.filePath(u"log.csv"_s);
    const qint64 memberDays = writeLog(logPath, rowCount, memberCount);
    ctl.runExpectingSuccess(u"init --zone Europe/Berlin"_s);
    const QStringList importCommand{Daymarkctl::getProgramPath(), u"--data"_s, ctl.dataDirectory,
                                    u"import"_s};

    measureProcess("the roster",
                   importCommand
                       + QStringList{u"members"_s,
                                     ctl.writeFile(u"roster.csv"_s, buildRosterCsv(memberCount))});
    const double baselineSeconds = measureProcess(
        "sqlite3 .import",
        {u"sqlite3"_s, ctl.temporaryDirectory.filePath(u"peer.sqlite"_s),
         u"CREATE TABLE visits (member TEXT, at TEXT); CREATE INDEX by_member ON visits (member, at)"_s,
         u".import --csv --skip 1 '%1' visits"_s.arg(logPath)});
    const double importSeconds =
        measureProcess("the visits", importCommand + QStringList{u"visits"_s, logPath});
    std::printf("== %d rows of %d members take %.2f times as long as in sqlite3\n", rowCount,
                memberCount, importSeconds / baselineSeconds);

    qint64 storedVisitCount = 0;
    for (const QJsonArray daily =
             ctl.runExpectingSuccess(u"report daily 2021-01-01..2025-12-31"_s).toArray();
         const QJsonValue day : daily)
        storedVisitCount += day["visitors"_L1].toInt();
    if (storedVisitCount != memberDays)
        qFatal("%lld visits were stored, but the log has %lld", storedVisitCount, memberDays);
    measureProcess("undoing the visits", importCommand + QStringList{u"undo"_s});
    return 0;
}

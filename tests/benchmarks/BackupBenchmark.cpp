// Measures backups and exports of a large site, with the equivalent sqlite3 shell commands as the
// baseline. Usage: BackupBenchmark [MEMBERS] [DAYS]

#include "models/backup/Backups.h"
#include "models/export/Exports.h"
#include "models/members/Identity.h"
#include "tests/support/Timings.h"
#include "tests/support/sites/LargeSite.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

template<typename Operation>
void measureAndPrint(const char *label, Operation operation)
{
    Timings timings;
    for (int round = 0; round < 3; ++round)
        timings.measureDuration([&] { operation(round); });
    std::printf("%-52s %9.1f ms\n", label, timings.getPercentile(0));
}

void runSqliteBackup(const QStringList &arguments)
{
    QProcess sqlite;
    sqlite.start(u"sqlite3"_s, arguments);
    if (!sqlite.waitForFinished(-1) || sqlite.exitCode() != 0)
        qFatal("sqlite3: %s", sqlite.readAllStandardError().constData());
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const int memberCount = QCoreApplication::arguments().value(1, u"100000"_s).toInt();
    const TestSite site;
    populateSite(site, memberCount, QCoreApplication::arguments().value(2, u"30"_s).toInt());
    const Backups &backups = site.services.backups;
    const auto makeFilePath = [&](const QString &name) { return site.directory.filePath(name); };
    const QString backupPath = makeFilePath(u"saved.daymark"_s);

    measureAndPrint("backup, verified",
                    [&](int) { requireSuccess(backups.saveBackupAs(backupPath)); });
    measureAndPrint("  sqlite3: VACUUM INTO, integrity_check", [&](int round) {
        const QString copyPath = makeFilePath(QString::number(round));
        runSqliteBackup(
            {site.dataDirectory.getDatabasePath(), u"VACUUM INTO '%1'"_s.arg(copyPath)});
        runSqliteBackup({copyPath, u"PRAGMA integrity_check"_s});
    });
    std::printf("  of %lld bytes\n", QFileInfo(backupPath).size());

    qint64 rowCount = 0;
    const auto makeExportOperation = [&](auto exportFunction, const QString &name) {
        return [&, exportFunction, name](int) {
            rowCount = requireSuccess(
                exportFunction(site.getContext(), site.services.tableWriter, {makeFilePath(name)}));
        };
    };
    measureAndPrint("export members as xlsx",
                    makeExportOperation(exportMembers, u"members.xlsx"_s));
    measureAndPrint("export members as CSV", makeExportOperation(exportMembers, u"members.csv"_s));
    if (rowCount != memberCount)
        qFatal("The export has %lld members.", rowCount);
    measureAndPrint("export visits as CSV", makeExportOperation(exportVisits, u"visits.csv"_s));
    runSqliteBackup(
        {makeFilePath(u"flat"_s), u".import --csv %1 visits"_s.arg(makeFilePath(u"visits.csv"_s))});
    measureAndPrint("  sqlite3: the same rows, from a sorted table", [&](int) {
        runSqliteBackup({u"-csv"_s, makeFilePath(u"flat"_s),
                         ".once "_L1 + makeFilePath(u"peer.csv"_s), u"SELECT * FROM visits"_s});
    });
    std::printf("  of %lld rows\n", rowCount);

    requireSuccess(backups.createBackup(Backup::Reason::Daily));
    measureAndPrint("erase a member from one backup", [&](int round) {
        requireSuccess(eraseMember(site.getContext(), getMemberNumber(round)));
        requireSuccess(backups.runMaintenance(Backups::MaintenanceScope::Erasures));
    });
    measureAndPrint("restore, with the backup before it",
                    [&](int) { requireSuccess(backups.restoreBackup({backupPath})); });
    return requireSuccess(backups.verifyBackup(backupPath)).memberCount == memberCount ? 0 : 1;
}

#include "models/backup/BackupOperations.h"
#include "models/import/UndoImport.h"
#include "models/members/Absences.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "storage/archive/Archiver.h"
#include "storage/sharing/SharedStore.h"
#include "tests/support/import/ImportHelpers.h"
#include "tests/support/servers/MariaDbServer.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

class ArchiveAfterRestoreTest : public QObject
{
    Q_OBJECT

    /// Fails unless the archive has nothing that @p site lacks.
    void updateArchive(const TestSite &site) const
    {
        const auto store = requireSuccess(site.dataDirectory.openSharedStore());
        const auto connection = requireSuccess(
            archive::Connection::openConnection(requireSuccess(archive::Address::parseUrl(m_url))));
        archive::Archiver archiver(*store, *connection);
        requireSuccess(archiver.reconcileIncrementally());
        const archive::Report report =
            requireSuccess(archiver.reconcileAll(archive::TableReconciler::Mode::CompareOnly));
        QVERIFY(report.differences.isEmpty());
        QCOMPARE(report.newerInArchiveCount, 0);
    }

    /// "number name visits points" of each archived member, then the total of visits.
    [[nodiscard]] QStringList queryArchivedMembers() const
    {
        return m_server.runStatement(
                   u"SELECT number, name, (SELECT count(*) FROM user_sign s WHERE "
                   u"s.user_id = m.user_id), "
                   "(SELECT coalesce(sum(points), 0) FROM user_sign s WHERE s.user_id = "
                   "m.user_id) + "
                   "(SELECT coalesce(sum(points), 0) FROM ledger l WHERE l.user_id = "
                   "m.user_id AND in_force) "
                   "FROM members m ORDER BY number"_s)
               + m_server.runStatement(u"SELECT count(*) FROM user_sign"_s);
    }

    /// The same lines from @p site.
    [[nodiscard]] static QStringList formatSiteMembers(const TestSite &site)
    {
        QStringList lines;
        int visitCount = 0;
        for (const QList ids = requireSuccess(listMembers(site.getContext(), {}));
             const MemberId id : ids) {
            const MemberView view = requireSuccess(loadMemberView(site.getContext(), id));
            lines += u"%1 %2 %3 %4"_s.arg(view.member.profile.number, view.member.profile.name)
                         .arg(view.stats.totalVisits)
                         .arg(view.stats.points);
            visitCount += view.stats.totalVisits;
        }
        lines.sort();
        return lines << QString::number(visitCount);
    }

    static QString saveBackupAs(TestSite &site, const QString &fileName)
    {
        QString path = site.directory.filePath(fileName);
        requireSuccess(saveBackup(site.getContext(), site.services.backups, path));
        site.clock.advanceBy(1min);
        return path;
    }

    MariaDbServer m_server;
    QString m_url;

private slots:
    void init() { m_url = m_server.createDatabase(); }

    void verifyArchiveFollowsRestoreAndItsReversal()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        site.addMember(u"2"_s, u"Bo"_s);
        site.addHistory(u"1"_s, u"03-02 03-04"_s);
        const QString earlierPath = saveBackupAs(site, u"earlier.daymark"_s);

        requireSuccess(importText(site, "ID,Name,Points\n1,Ann Lee,40\n3,Cy,5\n4,Di,\n"));
        requireSuccess(importLogText(site, "ID,Date\n1,2026-03-06\n3,2026-03-05\n"));
        requireSuccess(addClosure(site.getContext(), makeDayRange("2026-03-03")));
        requireSuccess(mergeMembers(site.getContext(), u"1"_s, u"2"_s));
        site.scanCode(u"4"_s);
        updateArchive(site);
        const QStringList beforeRestore = formatSiteMembers(site);
        const QString laterPath = saveBackupAs(site, u"later.daymark"_s);

        requireSuccess(restoreBackup(site.getContext(), site.services.backups, earlierPath));
        const QStringList expected{u"1 Ann 2 2"_s, u"2 Bo 0 0"_s, u"4 Di 1 1"_s, u"3"_s};
        QCOMPARE(formatSiteMembers(site), expected);
        updateArchive(site);
        QCOMPARE(queryArchivedMembers(), expected);

        requireSuccess(restoreBackup(site.getContext(), site.services.backups, laterPath));
        QCOMPARE(formatSiteMembers(site), beforeRestore);
        updateArchive(site);
        QCOMPARE(queryArchivedMembers(), beforeRestore);
    }

    void verifyArchiveFollowsUndoAndRestoreOverIt()
    {
        TestSite site;
        requireSuccess(
            importLogText(site, "ID,Name,Date\n1,Ann,2026-03-05\n", {.shouldCreateMembers = true}));
        updateArchive(site);
        const QString path = saveBackupAs(site, u"imported.daymark"_s);
        requireSuccess(undoImport(site.getContext()));
        updateArchive(site);
        QCOMPARE(queryArchivedMembers(), {u"0"_s});

        requireSuccess(restoreBackup(site.getContext(), site.services.backups, path));
        updateArchive(site);
        QCOMPARE(queryArchivedMembers(), (QStringList{u"1 Ann 1 1"_s, u"1"_s}));
        QCOMPARE(formatSiteMembers(site), queryArchivedMembers());
    }
};

DAYMARK_REGISTER_TEST(ArchiveAfterRestoreTest)
#include "ArchiveAfterRestoreTest.moc"

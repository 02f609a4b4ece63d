#include "models/backup/BackupOperations.h"
#include "models/export/Exports.h"
#include "models/reports/AttendanceReports.h"
#include "models/staff/AuditTrail.h"
#include "storage/sqlite/connection/Database.h"
#include "tests/support/sites/TestSite.h"

#include <QFile>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

qsizetype countAuditLines(const TestSite &site)
{
    return requireSuccess(loadAuditTrail(site.getContext(), 100, {})).lines.size();
}

} // namespace

class ContactExportTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyCallListRequiresAnAdminAndIsAudited()
    {
        const TestSite site;
        const Context desk{*site.store, site.clock, u"Sam"_s, Role::Desk};
        const TableWriter &writer = site.services.tableWriter;
        const ReportFilter filter{DayRange{makeDay("2026-01-01"), makeDay("2026-03-01")}};
        const ReportTable callList = requireSuccess(buildCallListReport(desk, filter, {}));
        const QString path = site.directory.filePath(u"calls.csv"_s);
        VERIFY_FAILS(exportReport(desk, writer, callList, path), Denied, u"admin");
        QVERIFY(!QFile::exists(path));

        requireSuccess(exportReport(desk, writer,
                                    requireSuccess(buildAttendanceReport(desk, filter, {})), path));
        QCOMPARE(countAuditLines(site), 0);
        requireSuccess(exportReport(site.getContext(), writer, callList, path));
        QCOMPARE(countAuditLines(site), 1);
    }

    void verifyAuditSurvivesAnotherWriter()
    {
        const TestSite site;
        const auto database = requireSuccess(site.dataDirectory.openDatabase());
        database->beginTransaction(sqlite::Database::Mode::Write);
        requireSuccess(exportMembers(site.getContext(), site.services.tableWriter,
                                     {site.directory.filePath(u"members.csv"_s)}));
        requireSuccess(database->finishTransaction());
        requireSuccess(site.store->compactJournal());
        QCOMPARE(countAuditLines(site), 1);
    }
};

DAYMARK_REGISTER_TEST(ContactExportTest)
#include "ContactExportTest.moc"

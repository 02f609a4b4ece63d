#include "models/import/TimeOfDay.h"
#include "models/members/Identity.h"
#include "models/members/Visits.h"
#include "tests/support/import/ImportHelpers.h"

#include <QRandomGenerator>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto visitorRoster = "ID,Name,Badge,Email\n1,Ann Lee,0077,ann@x\n01,Bo Chen,,f@x\n"
                               "3,Cy Chen,,f@x\n4,Jo,,\n5,Jo,,jo@x\n";

} // namespace

class ImportVisitsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyVisitImport_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("tally");
        QTest::addColumn<QString>("calendars");
        const auto addImportRow = [](const char *name, const char *file, const char *expectedCounts,
                                     const char *expectedVisits) {
            QTest::newRow(name) << QByteArray(file) << QString::fromUtf8(expectedCounts)
                                << QString::fromUtf8(expectedVisits);
        };
        addImportRow("title, repeats and zeros",
                     "Gym\n\nID;Date\n1;2026-03-02\n1;2026-03-02\n01;2026-03-03\n", "2 0 1",
                     "Ann Lee 03-02; Bo Chen 03-03");
        addImportRow("by badge", "Card,Date\n0077,2026-03-02\n77,2026-03-03\n", "1 0 0 skip3",
                     "Ann Lee 03-02");
        addImportRow("by e-mail, unless a family shares it",
                     "Email,Date\nANN@x,2026-03-02\nf@x,2026-03-02\n", "1 0 0 skip3",
                     "Ann Lee 03-02");
        addImportRow("by name and e-mail",
                     "Name,Email,Date\nCy Chen,f@x,2026-03-02\nDi Chen,f@x,2026-03-02\n"
                     "Jo,jo@x,2026-03-03\n",
                     "2 0 0 skip3", "Cy Chen 03-02; Jo 03-03");
        addImportRow("by a name that is unique",
                     "Name,Date\n\"LEE, Ann\",2026-03-02\nJo,2026-03-02\n", "1 0 0 skip3",
                     "Ann Lee 03-02");
        addImportRow("a number with another's name", "ID,Name,Date\n1,Bo Chen,2026-03-02\n",
                     "0 0 0 skip2", "");
        addImportRow("decimal zeros", "ID,Date\n1.0,2026-03-02\n3.0,2026-03-02\n", "2 0 0",
                     "Ann Lee 03-02; Cy Chen 03-02");
        addImportRow("the future, and no date", "ID,Date\n1,2026-03-10\n1,soon\n1,\n,2026-03-02\n",
                     "0 0 0 skip2 skip3 skip4 skip5", "");
        addImportRow("absent beside a time",
                     "ID,Time,Status\n1,2026-03-02 08:00,Absent\n1,2026-03-03 08:00,"
                     "Late\n1,2026-03-04 08:00,\n1,2026-03-05 02:00,Check-out\n",
                     "2 0 0", "Ann Lee 03-03 03-04");
        addImportRow("a column of ticks",
                     "ID,Date,Attended\n1,2026-03-02,1\n1,2026-03-03,0\n1,2026-03-04,\n", "1 0 0",
                     "Ann Lee 03-02");
        addImportRow("only a check-out",
                     "ID,Date,Check In,Check Out\n1,2026-03-02,22:00,\n1,2026-03-03,,6:00\n",
                     "1 0 0", "Ann Lee 03-02");
        addImportRow("Chinese",
                     "学号,打卡时间,状态\n1,2026年3月2日 下午3:05,正常\n1,2026年3月3日,缺勤\n",
                     "1 0 0", "Ann Lee 03-02");
        addImportRow("the last row settles the order", "ID,Datum\n1,02.03.2026\n1,13.02.2026\n",
                     "2 0 0", "Ann Lee 02-13 03-02");
        addImportRow("grid",
                     "Name,2026-03-02,2026-03-03,2026-03-04,Total\n,Mon,Tue,Wed,\nAnn Lee,P,A,✓,2\n"
                     "Bo Chen,0,1,7:42,2\nTotal,1,1,2,4\n",
                     "4 0 0 skip2 skip5", "Ann Lee 03-02 03-04; Bo Chen 03-03 03-04");
        addImportRow("grid in words", "Name,2 Mar 2026,3 Mar 2026\nAnn Lee,Present,No\n", "1 0 0",
                     "Ann Lee 03-02");
        addImportRow("grid under a month", "Register February 2026\nID,27,28,29\n1,,P,\n3,P,,P\n",
                     "2 0 0 skip4", "Ann Lee 02-28; Cy Chen 02-27");
        addImportRow("grid over New Year", "2025年12月\n学号,12月31日,1月1日\n1,√,√\n", "2 0 0",
                     "Ann Lee 2025-12-31 01-01");
        addImportRow("time clock",
                     "  1\t2026-03-02 22:00:00\t1\t0\t1\t0\n  1\t2026-03-03 06:00:00\t1\t1\t1\t0\n"
                     "junk\n",
                     "1 0 0 skip3", "Ann Lee 03-02");
        addImportRow("time clock, date and time apart",
                     "1\t2026-03-02\t07:00:00\t0\t1\n3\t2026-03-03\t07:00:00"
                     "\t0\t1\n",
                     "2 0 0", "Ann Lee 03-02; Cy Chen 03-03");
    }

    void verifyVisitImport()
    {
        QFETCH(QByteArray, file);
        const TestSite site;
        requireSuccess(importText(site, visitorRoster));
        const qint64 initialRevision = requireSuccess(site.store->getRevision());
        QTEST(formatImportCounts(requireSuccess(importLogText(site, file, {.isDryRun = true}))),
              "tally");
        QCOMPARE(requireSuccess(site.store->getRevision()), initialRevision);

        QTEST(formatImportCounts(requireSuccess(importLogText(site, file))), "tally");
        QTEST(formatVisitsByMember(site), "calendars");

        const qint64 importedRevision = requireSuccess(site.store->getRevision());
        QCOMPARE(requireSuccess(importLogText(site, file)).addedCount, 0);
        QCOMPARE(requireSuccess(site.store->getRevision()), importedRevision);
    }

    /// The site's time zone is America/New_York, and its day starts at 04:00.
    void verifyTimestampsUseSiteZoneAndDayStart()
    {
        NewSiteConfig siteConfig = makeDefaultSiteConfig();
        siteConfig.settings.dayStart = QTime(4, 0);
        const TestSite site(siteConfig);
        site.addMember(u"1"_s, u"Ann"_s);
        for (const char *cell : {"2026-03-02",
                                 "2026-03-02 00:00:00",
                                 "2026/3/2 4:00",
                                 "2026-03-03 03:59:59.5",
                                 "2026-03-03T08:59:00Z",
                                 "2026-03-02T17:00:00+08:00",
                                 "2026-03-03 08:00:00 UTC",
                                 "Mar 3, 2026 12:30 AM",
                                 "2-Mar-26 1:00pm",
                                 "Mon Mar 2 07:42:00 2026",
                                 "Tue Mar 03 2026 10:00:00 GMT+0200 (EET)",
                                 "2 mars 2026 à 7h42",
                                 "2. März 2026",
                                 "2026年3月3日 上午2点05分",
                                 "26年3月2日",
                                 "２０２６－０３－０２",
                                 "20260302",
                                 "2026-03-02 22:00-23:00",
                                 "2026-03-02T22:00-05:00",
                                 "20260303020000",
                                 "46083",
                                 "46084.1",
                                 "1772460000",
                                 "1772460000000"}) {
            const QByteArray file = "ID\tDate\n1\t" + QByteArray(cell);
            QVERIFY2(requireSuccess(importLogText(site, file, {.isDryRun = true})).days
                         == makeDayRange("2026-03-02"),
                     cell);
        }
        requireSuccess(importLogText(site, "ID,Date,Time\n1,2026-03-05,01:00\n"));
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-04"_s);
    }

    void verifyAmbiguousFileRequiresOptions()
    {
        const TestSite site;
        requireSuccess(importText(site, visitorRoster));
        const auto getErrorField = [&](const QByteArray &file) {
            const Result<ImportReport> report = importLogText(site, file);
            return report ? QString() : getFieldKey(report.error().field);
        };
        const QByteArray ambiguousFile = "ID,Date\n" + QByteArray("1,01/02/2026\n").repeated(99);
        QCOMPARE(getErrorField(ambiguousFile), u"dateOrder"_s);
        QCOMPARE(getErrorField(ambiguousFile + "1,13/01/2026\n1,01/13/2026\n"), u"dateOrder"_s);
        const QByteArray unknownMarksFile = "ID,2026-03-02,2026-03-03,2026-03-04\n3,P,L,x\n";
        VERIFY_FAILS(importLogText(site, unknownMarksFile), Ambiguous, u"“L”, “x”");
        QCOMPARE(getErrorField("ID,Date,Status\n1,2026-03-02,0\n"), u"marks"_s);
        const QByteArray fileWithoutMonth = "Printed 2 March 2026\nID,30,31,1\n01,P,,P\n";
        QCOMPARE(getErrorField(fileWithoutMonth), u"month"_s);
        QCOMPARE(getErrorField("ID,When\n1,2026-03-02\n"), u"mapping"_s);
        QCOMPARE(getErrorField("Peg,When\n1,2026-03-02\n"), u"mapping"_s);
        QCOMPARE(formatVisitsByMember(site), QString());

        requireSuccess(importLogText(site, ambiguousFile, {.dateOrder = DateOrder::MonthFirst}));
        requireSuccess(
            importLogText(site, unknownMarksFile, {.marks = {{u"l"_s, true}, {u"X"_s, false}}}));
        requireSuccess(importLogText(site, fileWithoutMonth, {.month = QDate(2026, 1, 1)}));
        QCOMPARE(formatVisitsByMember(site),
                 u"Ann Lee 01-02; Bo Chen 01-30 02-01; Cy Chen 03-02 03-03"_s);
    }

    void verifyCreatedMembersAreUpdatedByLaterRoster()
    {
        const TestSite site;
        const QByteArray file = "ID,Name,Date\n7,,2026-03-02\n7,Ann,2026-03-03\n8,,2026-03-02\n"
                                ",Cy,2026-03-02\n,Cy,2026-03-04\nAnonymous,,2026-03-02\n";
        QCOMPARE(requireSuccess(importLogText(site, file)).skippedCount, 6);
        const ImportReport report =
            requireSuccess(importLogText(site, file, {.shouldCreateMembers = true}));
        QCOMPARE(formatImportCounts(report), u"5 0 0 skip7"_s);
        QCOMPARE(report.addedMemberCount, 3);
        QCOMPARE(
            requireSuccess(importLogText(site, file, {.shouldCreateMembers = true})).addedCount, 0);
        QCOMPARE(formatImportCounts(requireSuccess(importText(site, "ID,Name\n8,Bo\n"))),
                 u"0 1 0"_s);
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-02 03-03; Bo 03-02; Cy 03-02 03-04"_s);
    }

    void verifyManyMembersCanShareNameOrEmail()
    {
        const TestSite site;
        QByteArray file = "Name,Email,Date\n";
        for (const char *date : {"2026-03-02", "2026-03-03"}) {
            for (int index = 0; index < 26; ++index) {
                const char letter = static_cast<char>('a' + index);
                file += "Guest,g"_ba + letter + "@x," + date + '\n';
                file += "Lee"_ba + letter + " Park,none@x," + date + '\n';
            }
        }
        const ImportReport report =
            requireSuccess(importLogText(site, file, {.shouldCreateMembers = true}));
        QCOMPARE(formatImportCounts(report), u"104 0 0"_s);
        QCOMPARE(report.addedMemberCount, 52);
        QCOMPARE(formatImportCounts(
                     requireSuccess(importLogText(site, file, {.shouldCreateMembers = true}))),
                 u"0 0 104"_s);
    }

    void verifyImportAppliesVoidsAndMerges()
    {
        const TestSite site;
        requireSuccess(importText(site, visitorRoster));
        site.addHistory(u"3"_s, u"03-02 03-03"_s);
        requireSuccess(voidVisits(site.getContext(), u"3"_s, makeDayRange("2026-03-02")));
        requireSuccess(mergeMembers(site.getContext(), u"1"_s, u"3"_s));
        QCOMPARE(formatImportCounts(requireSuccess(
                     importLogText(site, "ID,Name,Date\n1,Ann,2026-03-02\n1,Ann,2026-03-03\n"
                                         "3,Cy Chen,2026-03-04\n"))),
                 u"1 0 1 skip2"_s);
        QCOMPARE(formatVisitsByMember(site), u"Ann Lee 03-03 03-04"_s);
    }

    void verifyCancellationAtAnyPointChangesNothing()
    {
        const TestSite site;
        for (const auto importFile : {importText, importLogText}) {
            const QString before = formatVisitsByMember(site);
            for (int allowedCallCount = 0;; ++allowedCallCount) {
                int callCount = 0;
                const Result<ImportReport> report = importFile(
                    site, "ID,Name,Date\n1,Ann,2026-03-02\n2,Bo,2026-03-02\n",
                    {.progress = Progress([&](double) { return callCount++ < allowedCallCount; })});
                if (report) {
                    QVERIFY(allowedCallCount > 3);
                    QCOMPARE(report->addedCount, 2);
                    break;
                }
                QCOMPARE(report.error().code, ErrorCode::Cancelled);
                QCOMPARE(formatVisitsByMember(site), before);
            }
        }
    }

    void verifyImportDoesNotBlockCheckIns()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        const std::unique_ptr<Store> kioskStore = requireSuccess(site.dataDirectory.openStore());
        std::optional<CheckInResult> scanned;
        // The last progress callback runs after all writes, while the write lock is still held.
        const Progress progress([&](double fraction) {
            if (fraction > 0.999)
                scanned = requireSuccess(checkInMember({*kioskStore, site.clock}, {u"1"_s}));
            return true;
        });
        requireSuccess(importLogText(site, "ID,Date\n1,2026-03-08\n", {.progress = progress}));
        QVERIFY(scanned);
        QCOMPARE(scanned->view->stats.totalVisits, 1);
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-08 03-09"_s);
    }

    void verifyFuzzedLogsYieldErrorOrValidReport()
    {
        const TestSite site;
        requireSuccess(importText(site, visitorRoster));
        const QByteArrayList seeds{
            "ID,Date,Time,Status\n1,02/13/26,7:42 pm,In\n3,2026-03-02T10:00:00+01:00,,Absent\n",
            "March 2026\nName;1;Mon 2;3 Mar;2026-03-04\nAnn Lee;P;7:42;;A\n",
            "1\t2026-03-02 22:00:00\t1\t0\t1\t0\n3\t46083.5\t1\t1\t1\t0\n"};
        constexpr QByteArrayView alphabet("0129:,;\t\n\"-+/.hTZP ");
        QRandomGenerator random(1);
        int parsedCount = 0;
        for (int round = 0; round < 1500; ++round) {
            QByteArray file = seeds.at(round % seeds.size());
            for (int edit = random.bounded(6); edit >= 0; --edit) {
                file.replace(random.bounded(file.size()), random.bounded(3),
                             alphabet.sliced(random.bounded(alphabet.size()), random.bounded(2)));
            }
            const Result<ImportReport> report = importLogText(site, file, {.isDryRun = true});
            QVERIFY2(report || !report.error().message.isEmpty(), file);
            QVERIFY2(!report || !report->days || report->days->last <= makeDay("2026-03-09"), file);
            parsedCount += report && report->addedCount > 0 ? 1 : 0;
        }
        QVERIFY(parsedCount > 500);
    }

    void verifyRandomTextYieldsOnlyValidTimes()
    {
        constexpr QStringView alphabet(u"001122359::: .,+-TZhapm点分下午(");
        QRandomGenerator random(1);
        for (int round = 0; round < 100'000; ++round) {
            QString cell;
            for (int remainingLength = random.bounded(16); remainingLength > 0; --remainingLength)
                cell += alphabet.at(random.bounded(alphabet.size()));
            const TimeOfDay time = splitDateAndTime(cell).time.value_or(TimeOfDay());
            QVERIFY2(time.seconds >= 0 && time.seconds <= 86'400, qPrintable(cell));
            QVERIFY2(std::abs(time.offset.value_or(0)) <= 14 * 3600, qPrintable(cell));
        }
    }
};

DAYMARK_REGISTER_TEST(ImportVisitsTest)
#include "ImportVisitsTest.moc"

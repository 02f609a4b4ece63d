#include "models/export/Exports.h"
#include "models/import/ImportLog.h"
#include "models/import/ImportMembers.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "storage/files/FileTableReader.h"
#include "tests/support/TestRunner.h"
#include "tests/support/cli/CliSite.h"
#include "tests/support/sites/TestSite.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

QString readExportedText(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Returns the rows of @p path as Gnumeric displays them, with cells separated by "|".
QStringList readRowsWithGnumeric(const QString &path)
{
    QProcess gnumeric;
    gnumeric.start(u"ssconvert"_s, {u"-T"_s, u"Gnumeric_stf:stf_assistant"_s, u"-O"_s,
                                    u"separator=| quoting-mode=never format=preserve eol=unix"_s,
                                    path, u"fd://1"_s});
    const ProcessResult result = ProcessResult::waitForExit(gnumeric);
    if (result.exitCode != 0)
        failTest(QString::asprintf("ssconvert: %s", qPrintable(result.standardError)));
    return result.standardOutput.split(u'\n', Qt::SkipEmptyParts);
}

/// The rows of a member export, without the columns that the field table appends after Notes.
QStringList readReleasedMemberColumns(const QString &path)
{
    QStringList rows = readRowsWithGnumeric(path);
    for (QString &row : rows)
        row = row.section(u'|', 0, 8);
    return rows;
}

template<typename Export>
QString exportToTestFile(const TestSite &site, Export exportFunction, const QString &name,
                         ExportRequest request = {})
{
    request.path = site.directory.filePath(name);
    requireSuccess(exportFunction(site.getContext(), site.services.tableWriter, request));
    return request.path;
}

} // namespace

class SheetsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifySpreadsheetPreservesTextCells()
    {
        const TestSite site;
        requireSuccess(addMember(site.getContext(), {.number = u"0012"_s,
                                                     .name = u"=1+1"_s,
                                                     .phone = u"+49 30 1234"_s,
                                                     .badges = {u"12345678901234567890"_s},
                                                     .notes = u"@SUM(A1)"_s,
                                                     .expires = makeDay("2026-03-01")}));
        site.addMember(u"13"_s, u"王 \"小明\", Jr."_s, {u"3-4"_s});
        const QString header = u"Number|Name|Badges|E-mail|Phone|Groups|Status|Expires|Notes"_s;
        QCOMPARE(readReleasedMemberColumns(exportToTestFile(site, exportMembers, u"m.xlsx"_s)),
                 (QStringList{
                     header,
                     u"0012|=1+1|12345678901234567890||+49 30 1234||expired|2026-03-01|@SUM(A1)"_s,
                     u"13|王 \"小明\", Jr.|3-4||||active||"_s}));

        const QString csv = exportToTestFile(site, exportMembers, u"m.CSV"_s);
        const QStringList displayedRows = readReleasedMemberColumns(csv);
        QCOMPARE(displayedRows.value(0), header);
        QCOMPARE(displayedRows.value(1).section(u'|', 1, 1), u"=1+1"_s);
        QCOMPARE(displayedRows.value(2).section(u'|', 1, 1), u"王 \"小明\", Jr."_s);
        QVERIFY(
            readExportedText(csv).contains(u"\"0012\",\"'=1+1\",\"12345678901234567890\",,\"'+49"));
        QFile file(csv);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.read(3) == "\xef\xbb\xbf");
    }

    void verifyMembersAndVisitsRoundTrip_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("CSV") << u".csv"_s;
        QTest::newRow("xlsx") << u".xlsx"_s;
    }

    void verifyMembersAndVisitsRoundTrip()
    {
        QFETCH(QString, suffix);
        using enum MemberStatus;
        const QList<Profile> profiles{
            {u"0012"_s,
             u"=1+1"_s,
             u"a+b@example.org"_s,
             u"+49 30 1234"_s,
             {u"0012345"_s, u"12345"_s},
             {u"Mon; Wed"_s, u"the \"A\" team"_s},
             u"-one\n\"two\", three;"_s,
             Suspended,
             makeDay("2026-12-31")},
            {u"12"_s,
             u"'=quoted"_s,
             {},
             u"0301234"_s,
             {u"1,234"_s, u";77?"_s},
             {},
             {},
             Active,
             makeDay("2026-03-01")},
            {u"-5"_s,
             u"O'Connor"_s,
             {},
             {},
             {u"12345678901234567890"_s},
             {},
             u"_x0041_"_s,
             Archived},
            {u"会员8"_s, u"王小明"_s, {}, {}, {}, {u"少儿、成人"_s}, u"😀\ttab"_s},
            {u"A-1"_s, u"<r><t>x</t></r>"_s, {}, {}, {u"=\"7\""_s}, {u"@home"_s}},
            {u"20"_s, u"John Smith"_s, u"family@example.org"_s},
            {u"21"_s, u"John Smith"_s, u"family@example.org"_s},
            {u"22"_s, u"Smith, John"_s}};
        const TestSite site;
        for (Day last = makeDay("2026-03-01"); const Profile &profile : profiles) {
            requireSuccess(addMember(site.getContext(), profile));
            requireSuccess(
                addVisits(site.getContext(), profile.number, {makeDay("2026-02-27"), ++last}));
        }
        const ImportOptions members{exportToTestFile(site, exportMembers, u'm' + suffix)};
        const ImportOptions visits{exportToTestFile(site, exportVisits, u'v' + suffix)};

        const TestSite emptySite;
        for (const TestSite *targetSite : {&emptySite, &site}) {
            for (const ImportReport &report :
                 {requireSuccess(
                      importMembers(targetSite->getContext(), FileTableReader(), members)),
                  requireSuccess(importLog(targetSite->getContext(), FileTableReader(), visits))}) {
                QVERIFY2(report.skippedRows.isEmpty(),
                         qPrintable(report.skippedRows.value(0).reason));
                QVERIFY(report.updatedCount == 0
                        && (report.addedCount == 0) == (targetSite == &site));
            }
        }
        for (const Profile &profile : profiles) {
            Member original = site.loadView(profile.number).member;
            const Member imported = emptySite.loadView(profile.number).member;
            // The export has no column for this field.
            original.profile.joined = imported.profile.joined;
            QCOMPARE(imported.profile.badges, original.profile.badges);
            QCOMPARE(imported.profile.notes, original.profile.notes);
            QVERIFY2(imported.profile == original.profile, qPrintable(profile.name));
            QCOMPARE(imported.history.visits, original.history.visits);
        }
    }

    void verifyOnlyEffectiveVisitsAreExported()
    {
        const TestSite site;
        site.addMember(u"10"_s, u"Ann"_s);
        site.addMember(u"11"_s, u"Ann twice"_s);
        site.addMember(u"12"_s, u"Erased"_s);
        requireSuccess(addMember(site.getContext(),
                                 {.number = u"9"_s, .name = u"Bo"_s, .groups = {u"Swim"_s}}));
        site.addHistory(u"10"_s, u"03-01..03-02"_s);
        site.addHistory(u"11"_s, u"03-02..03-03"_s);
        site.scanCode(u"9"_s);
        site.scanCode(u"12"_s);
        requireSuccess(mergeMembers(site.getContext(), u"10"_s, u"11"_s));
        requireSuccess(voidVisits(site.getContext(), u"10"_s, makeDayRange("2026-03-01")));
        requireSuccess(eraseMember(site.getContext(), u"12"_s));

        const auto exportRows = [&](const ExportRequest &request) {
            return readRowsWithGnumeric(exportToTestFile(site, exportVisits, u"v.xlsx"_s, request))
                .mid(1);
        };
        const QStringList expectedRows{u"9|Bo|2026-03-09"_s, u"10|Ann|2026-03-02"_s,
                                       u"10|Ann|2026-03-03"_s};
        QCOMPARE(exportRows({}), expectedRows);
        QCOMPARE(exportRows({.group = u"swim"_s}), expectedRows.first(1));
        QCOMPARE(exportRows({.days = makeDayRange("2026-03-03..2026-03-08")}),
                 expectedRows.last(1));
    }

    void verifyLedgerExportContainsEveryEntry()
    {
        TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        site.scanCode(u"1"_s);
        const MemberView view =
            requireSuccess(adjustPoints(site.getContext(), u"1"_s, 30, u"Prize"_s));
        site.clock.advanceBy(std::chrono::minutes(90));
        requireSuccess(
            reverseEntry(site.getContext(), u"1"_s, view.member.history.ledger.last().id, u"No"_s));
        QStringList rows =
            readRowsWithGnumeric(exportToTestFile(site, exportLedger, u"l.xlsx"_s)).mid(1);
        for (QString &row : rows)
            row = row.section(u'|', 0, -2).replace(u'−', u'-');
        QCOMPARE(
            rows,
            (QStringList{u"1|Ann|2026-03-09|08:00|Adjusted: Prize||30|31|yes|test"_s,
                         u"1|Ann|2026-03-09|09:30|Reversed “Adjusted: Prize”: No||-30|1||test"_s}));
    }

    void verifyEveryReportCanBeSaved()
    {
        const CliSite site;
        site.runExpectingSuccess(u"visits add 1001 2020-01-01..2020-02-10"_s);
        site.runExpectingSuccess(u"checkin 1001 --at 2020-02-11T09:30"_s);
        const QString range = u" 2020-01-01..2020-03-31"_s;
        for (const QString &report :
             {u"daily"_s, u"weekly"_s, u"monthly"_s, u"arrivals"_s, u"hours"_s, u"came any"_s,
              u"goal"_s, u"lapsed"_s, u"top --by visits"_s, u"retention"_s}) {
            const QString command =
                "report "_L1 + report + (report.startsWith(u"top") ? QString() : range);
            const qsizetype rowCount = site.runExpectingSuccess(command).toArray().size();
            QVERIFY2(rowCount > 0, qPrintable(report));
            QCOMPARE(
                site.runExpectingSuccess(command + " --output r.xlsx"_L1)["rows"_L1].toInteger(),
                rowCount);
            site.runExpectingSuccess(command + " --output r.csv"_L1);
            QCOMPARE(
                readExportedText(site.temporaryDirectory.filePath(u"r.csv"_s)).count(u"\r\n"_s),
                rowCount + 1);
        }
        QVERIFY(readExportedText(site.temporaryDirectory.filePath(u"r.csv"_s))
                    .contains(u"\n2020-01,1,100%,0%,"));
        QVERIFY(readRowsWithGnumeric(site.temporaryDirectory.filePath(u"r.xlsx"_s))
                    .value(1)
                    .startsWith(u"2020-01|1|100%|0%|"));
    }

    void verifyFailedExportPreservesExistingFile()
    {
        CliSite site;
        site.runExpectingSuccess(u"visits add 1001 2000-01-01..2020-01-01"_s);
        site.fileSizeLimit = 40'000;
        for (const QString &name : {u"v.csv"_s, u"v.xlsx"_s, u"v.txt"_s}) {
            const QString path = site.writeFile(name, "earlier");
            const ProcessResult result = site.runCommand("export visits "_L1 + name);
            QVERIFY2(result.exitCode == 1 && result.standardError.contains(name),
                     qPrintable(name + result.standardError));
            QCOMPARE(readExportedText(path), u"earlier"_s);
        }
        QCOMPARE(QDir(site.temporaryDirectory.path())
                     .entryList({u".d*"_s, u"v.*"_s}, QDir::AllEntries | QDir::Hidden)
                     .size(),
                 3);
    }

    void verifyRosterExportRequiresAdmin()
    {
        const TestSite site;
        VERIFY_FAILS(exportMembers({*site.store, site.clock, {}, Role::Desk},
                                   site.services.tableWriter,
                                   {site.directory.filePath(u"m.csv"_s)}),
                     Denied, u"admin");
    }
};

DAYMARK_REGISTER_TEST(SheetsTest)
#include "SheetsTest.moc"

#include "models/import/ImportMembers.h"
#include "storage/files/FileTableReader.h"
#include "tests/support/import/TextFiles.h"
#include "tests/support/sites/TestSite.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

Result<ImportReport> importRosterWithDateOrder(const TestSite &site, const QByteArray &text,
                                               std::optional<DateOrder> order = {})
{
    return importMembers(site.getContext(), FileTableReader(),
                         {.path = writeTextFile(site.directory, text), .dateOrder = order});
}

Profile loadProfileByNumber(const TestSite &site, int number)
{
    return site.loadView(QString::number(number)).member.profile;
}

} // namespace

class ImportMembershipsTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyCommonDateFormatsAreParsed()
    {
        for (const QString &cell :
             {u"2026-12-31"_s, u"2026-12-31T23:59:00Z"_s, u"2026/12/31 0:00"_s, u"31.12.26"_s,
              u"2026年12月31日"_s, u"20261231"_s, u"46387"_s, u"46387.5"_s, u"31-Dec-26"_s,
              u"December 31st, 2026"_s, u"31 décembre 2026"_s, u"31 de diciembre de 2026"_s}) {
            QVERIFY2(parseDateCell(cell, DateOrder::DayFirst) == QDate(2026, 12, 31),
                     qPrintable(cell));
        }
        for (const QString &cell :
             {u"soon"_s, u"2026"_s, u"12/2026"_s, u"2026-02-30"_s, u"Dec 2026"_s})
            QVERIFY2(!parseDateCell(cell, DateOrder::DayFirst), qPrintable(cell));
    }

    void verifyDateOrderIsDetectedPerColumn()
    {
        const TestSite site;
        const QByteArray ambiguousFile = "No,Name,Expires\n1,Ora,3/4/2027\n";
        VERIFY_FAILS(importRosterWithDateOrder(site, ambiguousFile), Ambiguous, u"3/4/2027");
        VERIFY_FAILS(
            importRosterWithDateOrder(site, ambiguousFile + "2,Bo,13/4/2027\n3,Cy,4/13/2027"),
            Ambiguous, u"13/4");
        requireSuccess(importRosterWithDateOrder(site, ambiguousFile + "2,Bo,4/13/2027"));
        QCOMPARE(loadProfileByNumber(site, 1).expires, makeDay("2027-03-04"));
        requireSuccess(importRosterWithDateOrder(site, ambiguousFile, DateOrder::DayFirst));
        QCOMPARE(loadProfileByNumber(site, 1).expires, makeDay("2027-04-03"));
    }

    void verifyGroupsStatusAndExpiryAreImported()
    {
        TestSite site;
        const QByteArray roster = "Nr;Name;Gruppen;Status;Gültig bis\n"
                                  "1;Ora;Yoga, Boxen;aktiv;2027-01-31\n2;Bo;;Gesperrt;9999-12-31\n"
                                  "3;Cy;;abgelaufen;\n4;Di;;Gold;\n5;Ed;;;bald\n";
        const ImportReport report = requireSuccess(importRosterWithDateOrder(site, roster));
        QCOMPARE(report.addedCount, 3);
        QCOMPARE(report.skippedRows.size(), 2);
        QCOMPARE(loadProfileByNumber(site, 1).groups, (QStringList{u"Boxen"_s, u"Yoga"_s}));
        QCOMPARE(loadProfileByNumber(site, 2).status, MemberStatus::Suspended);
        QVERIFY(!loadProfileByNumber(site, 2).expires);
        QCOMPARE(site.scanCode(u"3"_s).outcome, CheckInResult::Outcome::Refused);

        site.clock.advanceBy(std::chrono::hours(48));
        QCOMPARE(requireSuccess(importRosterWithDateOrder(site, roster)).unchangedCount, 3);
        QCOMPARE(requireSuccess(importRosterWithDateOrder(
                                    site, "No,Name,Group,Status,Expiry\n1,Ora,,,\n2,Bo,,,"))
                     .unchangedCount,
                 2);
    }

    void verifyUnrelatedStatusColumnIsIgnored()
    {
        const TestSite site;
        const ImportReport report =
            requireSuccess(importRosterWithDateOrder(site, "Name,Status\nOra,Senior\nBo,Student"));
        QCOMPARE(report.addedCount, 2);
        QVERIFY(!report.mapping.contains(ImportField::Status));
    }
};

DAYMARK_REGISTER_TEST(ImportMembershipsTest)
#include "ImportMembershipsTest.moc"

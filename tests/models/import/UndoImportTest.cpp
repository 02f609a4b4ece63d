#include "models/import/UndoImport.h"

#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/store/RecordNames.h"
#include "tests/support/import/ImportHelpers.h"
#include "tests/support/sites/TestKiosk.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto weekLogCsv = "ID,Date\n1,2026-03-05\n1,2026-03-06\n1,2026-03-07\n1,2026-03-09\n";

void setPhone(const TestSite &site, const QString &number, const QString &phone)
{
    const Profile before = site.loadView(number).member.profile;
    Profile after = before;
    after.phone = phone;
    requireSuccess(editMember(site.getContext(), number, before, after));
}

qsizetype countListedMembers(const TestSite &site)
{
    return requireSuccess(listMembers(site.getContext(), {})).size();
}

} // namespace

class UndoImportTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyUndoKeepsScannedAndExistingVisits()
    {
        const TestSite site;
        const MemberId ann = site.addMember(u"1"_s, u"Ann"_s);
        site.addHistory(u"1"_s, u"03-05"_s);
        requireSuccess(importLogText(site, weekLogCsv));
        site.scanCode(u"1"_s);

        const UndoReport report = requireSuccess(undoImport(site.getContext()));
        QCOMPARE(report.visitsRemoved, 2);
        QCOMPARE(report.visitsKept, 1);
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-05 03-09"_s);
        const auto countCorrections = [&](Reader &reader) -> Result<qsizetype> {
            return reader.getRecords(ann, records::correction).size();
        };
        QCOMPARE(requireSuccess(site.store->runRead(countCorrections)), 0);
        VERIFY_FAILS(undoImport(site.getContext()), NotFound, u"no import");
        QCOMPARE(requireSuccess(importLogText(site, weekLogCsv)).addedCount, 2);
    }

    void verifyUndoKeepsVisitAddedDuringImport()
    {
        const TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        const std::unique_ptr<Store> deskStore = requireSuccess(site.dataDirectory.openStore());
        const auto readVisits = [&](VisitSink &sink, const Progress &) {
            requireSuccess(addVisits({*deskStore, site.clock, {}, Role::Desk}, u"1"_s,
                                     makeDayRange("2026-03-05")));
            return sink.addVisits(1, {u"1"_s}, makeDaySet(u"03-05..03-06"_s));
        };
        requireSuccess(importVisits(site.getContext(), readVisits, {}));
        QCOMPARE(requireSuccess(undoImport(site.getContext())).visitsKept, 1);
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-05"_s);
    }

    void verifyUndoRestoresOnlyUneditedFields()
    {
        const TestSite site;
        requireSuccess(importText(site, "ID,Name,Email,Phone,Points\n1,Ann Lee,a@x,1,\"1,200\"\n"));
        const Profile before = site.loadView(u"1"_s).member.profile;
        const QByteArray update = "ID,Name,Email,Phone,Badge,Points\n1,Ann Roy,b@x,2,77,50.0\n";
        requireSuccess(importText(site, update));
        QCOMPARE(formatImportCounts(requireSuccess(importText(site, update))), u"0 0 1"_s);
        QCOMPARE(site.loadView(u"77"_s).stats.points, 50);
        setPhone(site, u"1"_s, u"3"_s);

        QCOMPARE(requireSuccess(undoImport(site.getContext())).fieldsKept, 1);
        Profile expected = before;
        expected.phone = u"3"_s;
        QCOMPARE(site.loadView(u"1"_s).member.profile, expected);
        QCOMPARE(site.loadView(u"1"_s).stats.points, 1200);
        requireSuccess(importText(site, update));
        QCOMPARE(site.loadView(u"1"_s).stats.points, 50);
    }

    void verifyUndoRemovesOnlyUnmodifiedNewMembers()
    {
        const TestSite site;
        const QByteArray roster = "ID,Name,Points\n1,Ann,5\n2,Bo,\n3,Cy,\n4,Di,\n";
        requireSuccess(importText(site, roster));
        requireSuccess(importText(site, "ID,Name,Phone\n4,Di,555\n"));
        requireSuccess(
            importLogText(site, weekLogCsv + "9,2026-03-02\n"_ba, {.shouldCreateMembers = true}));
        site.scanCode(u"2"_s);
        setPhone(site, u"3"_s, u"555"_s);

        const QList<PastImport> imports = requireSuccess(listImports(site.getContext()));
        QCOMPARE(imports.size(), 3);
        VERIFY_FAILS(undoImport(site.getContext(), imports.last().id), Refused, u"latest");
        QCOMPARE(requireSuccess(undoImport(site.getContext(), imports.first().id)).membersRemoved,
                 1);
        QCOMPARE(requireSuccess(undoImport(site.getContext())).membersRestored, 1);
        const UndoReport report = requireSuccess(undoImport(site.getContext()));
        QCOMPARE(report.membersRemoved, 2);
        QCOMPARE(report.membersKept, 2);
        QCOMPARE(countListedMembers(site), 2);
        QCOMPARE(formatImportCounts(requireSuccess(importText(site, roster))), u"2 0 2"_s);
    }

    void verifyErasureRemovesUndoData()
    {
        const TestSite site;
        requireSuccess(importText(site, "ID,Name,Email\n1,Ann Quill,first@x\n"));
        requireSuccess(importText(site, "ID,Name,Email\n1,Ann Quill,second@x\n"));
        requireSuccess(eraseMember(site.getContext(), u"1"_s));
        for (const QFileInfoList files =
                 QDir(site.dataDirectory.getPath()).entryInfoList({u"*.sqlite*"_s});
             const QFileInfo &info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray bytes = file.readAll();
            QVERIFY(!bytes.contains("first@x") && !bytes.contains("Quill"));
        }
        QCOMPARE(requireSuccess(undoImport(site.getContext())).membersRestored, 0);
        QCOMPARE(countListedMembers(site), 0);
    }

    void verifyOldestUndoDataIsPruned()
    {
        const TestSite site;
        for (int round = 0; round <= maxUndoableImports + 1; ++round)
            requireSuccess(importText(site, "ID,Name,Phone\n1,Ann," + QByteArray::number(round)));
        for (int round = 0; round < maxUndoableImports; ++round)
            requireSuccess(undoImport(site.getContext()));
        VERIFY_FAILS(undoImport(site.getContext()), NotFound, u"no import");
        const Member ann = site.loadView(u"1"_s).member;
        QCOMPARE(ann.profile.phone, u"1"_s);
        QCOMPARE(ann.records.size(), 3);
    }

    void verifyAdminRoleIsRequired()
    {
        const TestSite site;
        const Context deskContext{*site.store, site.clock, {}, Role::Desk};
        QCOMPARE(undoImport(deskContext).error().kind, Error::Kind::Denied);
        QCOMPARE(listImports(deskContext).error().kind, Error::Kind::Denied);
        QCOMPARE(importLog(deskContext, FileTableReader(), {}).error().kind, Error::Kind::Denied);
    }

    void verifyUndoOnSharedSite()
    {
        const RedisServer redis;
        TestKiosk deskKiosk(redis, TestKiosk::InitialState::WithSite);
        TestKiosk doorKiosk(redis, TestKiosk::InitialState::EmptyDirectory);
        const MemberId ann = deskKiosk.addMember(u"1"_s, u"Ann"_s);
        deskKiosk.shareSite();
        doorKiosk.joinSite();
        const auto syncAndFormatVisits = [&] {
            syncUntilConverged({&deskKiosk, &doorKiosk});
            return formatVisitsByMember(deskKiosk) == formatVisitsByMember(doorKiosk)
                       ? formatVisitsByMember(deskKiosk)
                       : u"they differ"_s;
        };

        doorKiosk.scanCode(u"1"_s); // Not synced until after the import and its undo.
        requireSuccess(importLogText(deskKiosk, weekLogCsv));
        deskKiosk.runSync();
        deskKiosk.clock.advanceBy(std::chrono::hours(1));
        QCOMPARE(requireSuccess(undoImport(deskKiosk.getContext())).visitsRemoved, 4);
        QCOMPARE(syncAndFormatVisits(), u"Ann 03-09"_s);
        QVERIFY(!isInBitmap(redis, deskKiosk, ann, makeDay("2026-03-05")));

        QCOMPARE(requireSuccess(importLogText(doorKiosk, "ID,Date\n1,2026-03-05\n1,2026-03-06\n"))
                     .addedCount,
                 2);
        QCOMPARE(syncAndFormatVisits(), u"Ann 03-05 03-06 03-09"_s);
        QVERIFY(isInBitmap(redis, deskKiosk, ann, makeDay("2026-03-05")));

        requireSuccess(voidVisits(deskKiosk.getContext(), u"1"_s, makeDayRange("2026-03-06")));
        requireSuccess(addVisits(deskKiosk.getContext(), u"1"_s, makeDayRange("2026-03-06")));
        requireSuccess(undoImport(doorKiosk.getContext()));
        QCOMPARE(syncAndFormatVisits(), u"Ann 03-06 03-09"_s);
        QCOMPARE(deskKiosk.dumpData(), doorKiosk.dumpData());
    }
};

DAYMARK_REGISTER_TEST(UndoImportTest)
#include "UndoImportTest.moc"

#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/rewards/Rewards.h"
#include "tests/support/FileBytes.h"
#include "tests/support/sites/TestKiosk.h"
#include "tests/support/ui/KioskFixture.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

int loadTodayVisitorCount(const TestSite &site)
{
    return requireSuccess(loadToday(site.getContext())).visitorCount;
}

} // namespace

class ErasureTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyErasurePurgesDataWhileWindowIsOpen()
    {
        const RedisServer redis;
        TestKiosk site(redis, TestKiosk::InitialState::WithSite);
        TestKiosk other(redis, TestKiosk::InitialState::EmptyDirectory);
        KioskFixture::addDefaultMembers(site);
        KioskFixture::addAdmin(site);
        site.shareSite();
        other.joinSite();
        KioskFixture fixture(site);
        fixture.signInAsAdmin();

        fixture.scanCode(u"CARD778899\n"_s); // Scanned before the badge is assigned to a member.
        const Member member = requireSuccess(addMember(site.getContext(),
                                                       {.number = u"N445566"_s,
                                                        .name = u"Quillon Formername"_s,
                                                        .email = u"quill@mailbox.example"_s,
                                                        .phone = u"555-867-5309"_s,
                                                        .badges = {u"CARD778899"_s},
                                                        .groups = {u"Rehabilitation"_s},
                                                        .notes = u"Torn ligament"_s},
                                                       u"2468"_s));
        requireSuccess(
            editMember(site.getContext(), member.id, {}, {.name = u"Quillon Zbyszewski"_s}));
        requireSuccess(
            mergeMembers(site.getContext(), member.id, site.addMember(u"D1"_s, u"Duplicatus"_s)));
        requireSuccess(adjustPoints(site.getContext(), member.id, 5, u"Wedding present"_s));
        fixture.scanCode(u"CARD778899\n1001\n"_s);
        requireSuccess(setMemberStatus(site.getContext(), member.id, MemberStatus::Suspended));
        fixture.scanCode(u"N445566\n"_s);
        syncUntilConverged({&site, &other});
        const QByteArrayList details{"Quillon",    "Formername",     "Zbyszewski",
                                     "N445566",    "quill@",         "867-5309",
                                     "CARD778899", "ligament",       "Duplicatus",
                                     "Wedding",    "Rehabilitation", member.pinHash.toLatin1()};
        QVERIFY(readAllFilesLowercased(other.directory.path()).contains("zbyszewski"));
        QVERIFY(redis.containsText("Zbyszewski"));

        requireSuccess(eraseMember(site.getContext(), member.id));
        syncUntilConverged({&site, &other});
        fixture.waitUntilIdle();
        for (const TestKiosk *kiosk : {&site, &other}) {
            for (const QByteArray &detail : details) {
                QTRY_VERIFY2_WITH_TIMEOUT(
                    !readAllFilesLowercased(kiosk->directory.path()).contains(detail.toLower()),
                    detail, 60'000);
                QVERIFY2(!redis.containsText(detail), detail);
            }
            QCOMPARE(loadTodayVisitorCount(*kiosk), 2);
        }
    }

    void verifyLongReadOnlyDelaysPurge()
    {
        TestSite site;
        const MemberId member = site.addMember(u"1"_s, u"Quillon Zbyszewski"_s);
        const std::unique_ptr<Store> reportStore = requireSuccess(site.dataDirectory.openStore());
        requireSuccess(
            reportStore->runRead([&](Reader &) { return eraseMember(site.getContext(), member); }));
        QVERIFY(readAllFilesLowercased(site.directory.path()).contains("zbyszewski"));

        const KioskFixture fixture(site);
        QTRY_VERIFY_WITH_TIMEOUT(
            !readAllFilesLowercased(site.directory.path()).contains("zbyszewski"), 60'000);
    }

    // B-tree pages that were split or merged keep stale copies of rows in their unused space.
    void verifyErasurePurgesRebalancedPages()
    {
        constexpr int memberTotal = 3000;
        const TestSite site;
        QRandomGenerator random(1);
        QStringList words;
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            for (int index = 0; index < memberTotal; ++index) {
                const QString word = u"q%1q"_s.arg(random.generate64(), 0, 36);
                words.append(word);
                requireSuccess(saveProfile(writer, {}, {word, word, word + u'@', {}, {u'b' + word}},
                                           site.clock.getCurrentTime()));
            }
            return {};
        }));
        words.resize(memberTotal / 150);
        for (const QString &word : std::as_const(words))
            requireSuccess(eraseMember(site.getContext(), word));
        const QByteArray bytes = readAllFilesLowercased(site.directory.path());
        words.removeIf([&](const QString &word) { return !bytes.contains(word.toLatin1()); });
        QCOMPARE(words, QStringList());
    }
};

DAYMARK_REGISTER_TEST(ErasureTest)
#include "ErasureTest.moc"

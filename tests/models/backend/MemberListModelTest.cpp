#include "models/backend/items/MemberListModel.h"

#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "tests/support/sites/LargeSite.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

constexpr int memberListTimeoutMs = 120'000;

struct MemberListFixture
{
    explicit MemberListFixture(int memberCount)
    {
        populateSite(site, memberCount, 1);
        backend.setStaff(StaffAccount{});
        model.sort(MemberListModel::Number, Qt::AscendingOrder);
        model.setLive(true);
        QTRY_COMPARE_WITH_TIMEOUT(model.rowCount(), memberCount, memberListTimeoutMs);
    }

    [[nodiscard]] QString getCellText(int row, int column = MemberListModel::Number) const
    {
        return model.index(row, column).data().toString();
    }

    TestSite site;
    Backend backend{site.services, site.clock};
    MemberListModel model{backend};
    QAbstractItemModelTester tester{&model};
};

} // namespace

class MemberListModelTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyRowsAreLoadedLazily()
    {
        const MemberListFixture fixture(1000);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getCellText(0), getMemberNumber(0), memberListTimeoutMs);
        QCOMPARE(fixture.getCellText(600), QString());
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getCellText(600), getMemberNumber(600),
                                  memberListTimeoutMs);
        QCOMPARE(fixture.getCellText(650), getMemberNumber(650));
    }

    void verifyOnlyLatestSearchIsApplied()
    {
        MemberListFixture fixture(30);
        const QSignalSpy resets(&fixture.model, &MemberListModel::modelReset);
        for (const QString &text : {u"1"_s, u"100001"_s, getMemberNumber(12)})
            fixture.model.setSearch(text);
        QTRY_COMPARE_WITH_TIMEOUT(fixture.model.getDisplayedSearch(), getMemberNumber(12),
                                  memberListTimeoutMs);
        QCOMPARE(fixture.model.rowCount(), 1);
        QCOMPARE(resets.size(), 1);
    }

    void verifyStoreChangesUpdatePersistentIndexes()
    {
        const MemberListFixture fixture(5);
        const QPersistentModelIndex selected = fixture.model.index(3, 0);
        const MemberId first = fixture.site.addMember(u"1"_s, u"Ora"_s);
        QTRY_COMPARE_WITH_TIMEOUT(selected.row(), 4, memberListTimeoutMs);

        requireSuccess(editMember(fixture.site.getContext(), first, {}, {.name = u"Ora Klein"_s}));
        QTRY_COMPARE_WITH_TIMEOUT(fixture.getCellText(0, MemberListModel::Name), u"Ora Klein"_s,
                                  memberListTimeoutMs);
        requireSuccess(eraseMember(fixture.site.getContext(), first));
        QTRY_COMPARE_WITH_TIMEOUT(selected.row(), 3, memberListTimeoutMs);
    }
};

DAYMARK_REGISTER_TEST(MemberListModelTest)
#include "MemberListModelTest.moc"

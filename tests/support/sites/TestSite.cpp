#include "tests/support/sites/TestSite.h"

#include "models/members/Members.h"

using namespace Qt::StringLiterals;

namespace daymark::test {

NewSiteConfig makeDefaultSiteConfig()
{
    return {.settings = {.name = u"Riverside Gym"_s, .zone = QTimeZone("America/New_York")},
            .rewardsFrom = makeDay("2020-01-01")};
}

TestSite::TestSite(const std::optional<NewSiteConfig> &site)
    : clock(makeInstant("2026-03-09T12:00:00Z"))
    , container(directory.filePath(u"site"_s), clock)
{
    if (site) {
        requireSuccess(dataDirectory.createSite(requireSuccess(buildInitialRecords(*site, clock))));
        reopenStore();
    }
}

Context TestSite::getContext() const
{
    return {*store, clock, u"test"_s, Role::Admin};
}

void TestSite::reopenStore()
{
    store.reset();
    store = requireSuccess(dataDirectory.openStore());
}

MemberId TestSite::addMember(const QString &number, const QString &name,
                             const QStringList &badges) const
{
    return requireSuccess(
               daymark::addMember(getContext(), {.number = number, .name = name, .badges = badges}))
        .id;
}

void TestSite::addHistory(const QString &code, const QString &visitedDays) const
{
    requireSuccess(store->runWrite([&](Writer &writer) -> Result<> {
        writer.saveChanges(
            {.visits = {{requireSuccess(findMember(writer, code)).id, makeDaySet(visitedDays)}}});
        return {};
    }));
}

CheckInResult TestSite::scanCode(const QString &code) const
{
    return requireSuccess(checkInMember(getContext(), {code}));
}

MemberView TestSite::loadView(const QString &code, std::optional<Day> asOf) const
{
    return requireSuccess(loadMemberView(getContext(), code, asOf));
}

} // namespace daymark::test

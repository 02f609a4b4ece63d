// Measures the queries of the member table on a large site. Usage: MemberListBenchmark DIRECTORY
// [MEMBERS]. The site is created in DIRECTORY unless it exists from an earlier run.

#include "models/members/MemberList.h"
#include "models/members/Members.h"
#include "storage/services/ServiceContainer.h"
#include "tests/support/Timings.h"
#include "tests/support/sites/LargeSite.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>
#include <ctime>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int screenRows = 201;

void fillBenchmarkProfile(Profile &profile, int index)
{
    const int hashedIndex = static_cast<int>(index * qint64{7919} % 1'000'003);
    profile.email = u"member%1@example.org"_s.arg(hashedIndex);
    profile.badges = {u"B%1"_s.arg(hashedIndex)};
    profile.groups = {u"Group %1"_s.arg(hashedIndex % 5)};
    profile.expires = makeDay("2026-01-01") + hashedIndex % 400;
    profile.status = index % 20 == 0 ? MemberStatus::Archived : MemberStatus::Active;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2) {
        std::puts("Usage: MemberListBenchmark DIRECTORY [MEMBERS]");
        return 2;
    }
    TestSite site(std::nullopt);
    const bool isNew = !QDir(arguments.at(1)).exists();
    const ServiceContainer container(arguments.at(1), site.clock);
    const LocalDataDirectory &dataDirectory = container.getDirectory();
    if (isNew)
        requireSuccess(dataDirectory.createSite(
            requireSuccess(buildInitialRecords(makeDefaultSiteConfig(), site.clock))));
    site.store = requireSuccess(dataDirectory.openStore());
    if (isNew)
        populateSite(site, arguments.value(2, u"1000000"_s).toInt(), 1, 1, fillBenchmarkProfile);

    const auto measureQuery = [&](const char *label, MemberQuery query, int offset = 0) {
        using enum MemberStatus;
        query.matchCodes = true;
        if (query.statuses.isEmpty())
            query.statuses = {Active, Expired, Suspended};
        int totalCount = 0;
        const std::clock_t start = std::clock();
        Timings timings;
        timings.measureDuration([&] {
            totalCount =
                requireSuccess(readMemberList(site.getContext(), query, offset, screenRows))
                    .slice.totalCount;
        });
        std::printf("%-34s %8d rows %8.1f ms, %8.1f ms of CPU\n", label, totalCount,
                    timings.getMean(),
                    1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    };
    using enum MemberQuery::SortKey;
    measureQuery("open the list", {.sortKey = Name});
    measureQuery("scroll to the middle", {.sortKey = Name}, 400'000);
    site.scanCode(getMemberNumber(1));
    measureQuery("refresh after a check-in", {.sortKey = Name});
    for (const char *text : {"1", "m", "mar", "mari lu", "1000123"})
        measureQuery(QByteArray("search for ") + text,
                     {.text = QString::fromLatin1(text), .sortKey = Name});
    measureQuery("one group", {.group = u"Group 1"_s, .sortKey = Name});
    measureQuery("expired", {.statuses = {MemberStatus::Expired}, .sortKey = Name});
    for (const auto &[order, name] : {std::pair(Number, "number"),
                                      {Status, "status"},
                                      {Groups, "groups"},
                                      {Expiry, "expiry"},
                                      {Badges, "badges"},
                                      {Email, "e-mail"}}) {
        measureQuery(QByteArray("sort by ") + name, {.sortKey = order});
        measureQuery("  and reverse", {.sortKey = order, .isDescending = true});
    }
    const Member member =
        requireSuccess(loadMemberView(site.getContext(), getMemberNumber(1))).member;
    requireSuccess(
        editMember(site.getContext(), member.id, {}, {.name = member.profile.name + u'x'}));
    measureQuery("refresh after an edit", {.sortKey = Name});
    return 0;
}

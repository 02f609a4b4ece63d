#include "models/export/Documents.h"

#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/reports/Activity.h"
#include "models/reports/Arrivals.h"
#include "models/reports/Leaderboard.h"
#include "models/site/Logo.h"

#include <QHash>

namespace daymark {

namespace {

constexpr int maxLeaderboardRows = 10;

Result<Letterhead> loadLetterhead(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    const Result<QByteArray> logo = loadLogo(context);
    DAYMARK_CHECK(logo);
    return context.store.runRead([&](Reader &reader) -> Result<Letterhead> {
        return getTrustedDay(reader, context.clock).map([&](Day today) {
            return Letterhead{reader.getSite(), *logo, today};
        });
    });
}

Result<DayRange> getMonthToDate(std::optional<Day> month, Day today)
{
    const DayRange fullMonth = DayRange::getMonthRange(month.value_or(today));
    if (fullMonth.first > today) {
        return makeFailure(Error::Kind::Refused,
                           Tr::tr("That month has not begun. Choose this one or an earlier one."));
    }
    return DayRange{fullMonth.first, std::min(fullMonth.last, today)};
}

Result<QList<MemberId>> resolveCardHolders(Reader &reader, const QList<MemberRef> &memberRefs,
                                           const QString &group)
{
    using enum MemberStatus;
    if (memberRefs.isEmpty()) {
        return reader.queryMemberIds({.group = group,
                                      .statuses = {Active, Expired, Suspended},
                                      .sortKey = MemberQuery::SortKey::Name});
    }
    QList<MemberId> ids;
    for (const MemberRef &memberRef : memberRefs)
        DAYMARK_CHECK(findMember(reader, memberRef).map([&](const Member &member) {
            ids.append(member.id);
        }));
    return ids;
}

} // namespace

Result<MemberStatement> loadStatement(const Context &context, const MemberRef &memberRef,
                                      std::optional<Day> month)
{
    const Result<Letterhead> letterhead = loadLetterhead(context);
    DAYMARK_CHECK(letterhead);
    const Result<DayRange> days = getMonthToDate(month, letterhead->today);
    DAYMARK_CHECK(days);
    const Day first = std::max(resolveRelativeRange(RelativeRange::TwelveMonths, days->last).first,
                               Day::getMinDay());
    return loadMemberView(context, memberRef, days->last).map([&](const MemberView &view) {
        return MemberStatement{*letterhead, view, {first, days->last}};
    });
}

Result<MonthlyReport> loadMonthlyReport(const Context &context, std::optional<Day> month,
                                        const QString &group)
{
    using enum LeaderboardOptions::Metric;
    const Result<Letterhead> letterhead = loadLetterhead(context);
    DAYMARK_CHECK(letterhead);
    const Result<DayRange> days = getMonthToDate(month, letterhead->today);
    DAYMARK_CHECK(days);

    const ReportFilter filter{*days, group};
    const ReportFilter leaderboardFilter{*days, group, maxLeaderboardRows};
    const DayRange twoMonths{
        DayRange::getMonthRange(std::max(days->first - 1, Day::getMinDay())).first, days->last};
    MonthlyReport report{*letterhead, group, *days};
    ReportTable retention;
    const auto assignTo = [](ReportTable &target) {
        return [&target](const ReportTable &table) { target = table; };
    };
    DAYMARK_CHECK(buildActiveMembersReport(context, filter, Periods::Length::Day)
                      .map(assignTo(report.daily)));
    DAYMARK_CHECK(buildActiveMembersReport(context, {twoMonths, group}, Periods::Length::Month)
                      .map(assignTo(report.monthly)));
    DAYMARK_CHECK(buildRetentionReport(context, filter).map(assignTo(retention)));
    DAYMARK_CHECK(buildBusyHoursReport(context, filter).map(assignTo(report.hours)));
    DAYMARK_CHECK(buildLeaderboardReport(context, leaderboardFilter, {Visits, true})
                      .map(assignTo(report.mostVisits)));
    DAYMARK_CHECK(buildLeaderboardReport(context, leaderboardFilter, {LongestStreak, true})
                      .map(assignTo(report.longestStreaks)));
    report.joinedCount = retention.rows.isEmpty() ? 0 : retention.rows.first().getNumber(1);
    return report;
}

Result<CardSheet> loadCards(const Context &context, const QList<MemberRef> &memberRefs,
                            const QString &group, OldCardPolicy policy)
{
    if (policy == OldCardPolicy::Revoke && memberRefs.isEmpty())
        DAYMARK_CHECK(context.requireRole(Role::Admin));
    const Result<Letterhead> letterhead = loadLetterhead(context);
    DAYMARK_CHECK(letterhead);
    return context.store.runRead([&](Reader &reader) -> Result<CardSheet> {
        const Result<QList<MemberId>> ids = resolveCardHolders(reader, memberRefs, group);
        DAYMARK_CHECK(ids);
        if (ids->isEmpty()) {
            return makeFailure(Error::Kind::NotFound,
                               group.isEmpty()
                                   ? Tr::tr("There are no members to make cards for.")
                                   : Tr::tr("Nobody is in a group called “%1”. Check it "
                                            "against the member list.")
                                         .arg(group));
        }
        if (ids->size() > CardSheet::maxCards) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("One file holds at most %L1 cards. Make them a group at a time.")
                    .arg(CardSheet::maxCards));
        }
        CardSheet sheet{*letterhead};
        QHash<MemberId, MemberCard> cardsByMember; // A member who is listed twice gets one code.
        for (const QList members = reader.getMemberSummaries(*ids);
             const MemberSummary &member : members) {
            if (!cardsByMember.contains(member.id)) {
                MemberCard card = planCard(member, policy);
                sheet.cards.append(card);
                card.isNew = false;
                cardsByMember.insert(member.id, card);
            } else {
                sheet.cards.append(cardsByMember.value(member.id));
            }
        }
        return sheet;
    });
}

} // namespace daymark

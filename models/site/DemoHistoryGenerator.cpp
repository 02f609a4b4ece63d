#include "models/site/DemoHistoryGenerator.h"

#include "models/members/Absences.h"
#include "models/rules/MemberStats.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"

#include <array>

using namespace std::chrono_literals;

namespace daymark {

namespace {

constexpr int demoScanLogDayCount = 28;
constexpr int noonMinuteOfDay = 12 * 60;
constexpr std::array demoPeakHours{7, 7, 8, 9, 12, 17, 18, 18, 19};

} // namespace

DemoHistoryGenerator::DemoHistoryGenerator(Site site, KioskId kiosk, QString actor, Instant now)
    : m_site(std::move(site))
    , m_kiosk(kiosk)
    , m_actor(std::move(actor))
    , m_now(now)
    , m_today(m_site.toDay(now))
    , m_historyRange{m_site.settings.rewardsFrom, m_today}
    , m_closedDays(m_site.getClosedDays(m_historyRange))
{}

void DemoHistoryGenerator::addRegularMember(MemberId member)
{
    DayRange active = m_historyRange;
    if (sampleProbability(40))
        active.first = active.first + m_random.bounded(m_historyRange.getLength() - 10);
    if (sampleProbability(12))
        active.last = active.last - m_random.bounded(20, 90);

    History history{.visits = generateVisitDays(active, m_random.bounded(20, 95))};
    if (sampleProbability(30)) {
        const Day holdStart = active.first + m_random.bounded(m_today - active.first);
        history.holds.append(
            {generateRandomId<EntryId>(), {holdStart, holdStart + m_random.bounded(6, 20)}});
        history.visits -= collectAbsenceDays(history.holds, m_historyRange);
    }
    generateMakeUps(history, m_today - 2);
    appendMemberChanges(member, history);
}

void DemoHistoryGenerator::addMemberWithStreak(MemberId member, int streak)
{
    History history;
    Day day = m_today - 1;
    for (; history.visits.count() < streak || m_closedDays.contains(day); day = day - 1) {
        if (!m_closedDays.contains(day))
            history.visits.insert(day);
    }
    // `day` is the open day that the member missed.
    history.visits |= generateVisitDays({m_historyRange.first, day - 1}, 70);
    generateMakeUps(history, day - 1);
    appendMemberChanges(member, history);
}

Instant DemoHistoryGenerator::makeInstant(Day day, int minuteOfDay) const
{
    const QDateTime midnight = day.toDate().startOfDay(m_site.settings.zone);
    return fromEpochMilliseconds(midnight.toMSecsSinceEpoch()) + std::chrono::minutes(minuteOfDay);
}

DaySet DemoHistoryGenerator::generateVisitDays(DayRange range, int percent)
{
    DaySet days;
    int weeklyBias = 0;
    for (Day day = range.first; day <= range.last; ++day) {
        if (day.getWeekday() == Qt::Monday)
            weeklyBias = m_random.bounded(-20, 20);
        if (sampleProbability(percent + weeklyBias))
            days.insert(day);
    }
    return days - m_closedDays;
}

LedgerEntry DemoHistoryGenerator::makeLedgerEntry(LedgerEntry::Kind kind, Day day,
                                                  const QString &reward) const
{
    return {.id = generateRandomId<EntryId>(),
            .kind = kind,
            .timestamp = makeInstant(day, noonMinuteOfDay),
            .day = day,
            .kiosk = m_kiosk,
            .actor = m_actor,
            .reward = reward};
}

void DemoHistoryGenerator::generateMakeUps(History &history, Day lastDay)
{
    const int price = m_site.rules.getRulesOn(m_today).findReward(makeUpRewardId)->amount;
    const DaySet excused = m_closedDays | collectAbsenceDays(history.holds, m_historyRange);
    for (Day day = lastDay - 60; day <= lastDay; ++day) {
        const bool isSingleDayGap = history.visits.contains(day - 1)
                                    && history.visits.contains(day + 1)
                                    && !history.visits.contains(day) && !excused.contains(day);
        if (!isSingleDayGap || !sampleProbability(20)
            || MemberStats::fromHistory(history, m_site, day).points < price)
            continue;
        LedgerEntry purchase =
            makeLedgerEntry(LedgerEntry::Kind::Purchase, day + 1, makeUpRewardId);
        purchase.points = -price;
        LedgerEntry makeUp = makeLedgerEntry(LedgerEntry::Kind::MakeUp, day, makeUpRewardId);
        makeUp.timestamp = purchase.timestamp + 1min;
        history.ledger << purchase << makeUp;
    }
}

void DemoHistoryGenerator::generateHandOvers(History &history)
{
    // Rewards from the last week remain outstanding.
    for (const MemberStats stats = MemberStats::fromHistory(history, m_site, m_today - daysPerWeek);
         const Award &award : stats.awards) {
        history.ledger.append(
            makeLedgerEntry(LedgerEntry::Kind::HandOver, award.day, award.reward));
    }
}

void DemoHistoryGenerator::appendMemberChanges(MemberId member, History history)
{
    const int usualMinute = demoPeakHours.at(m_random.bounded(quint32{demoPeakHours.size()})) * 60;
    const ScanMethod method = sampleProbability(75) ? ScanMethod::Badge : ScanMethod::Keypad;
    const DaySet recent = history.visits.getIntersection({m_today - demoScanLogDayCount, m_today});
    for (const QList days = recent.toList(); const Day day : days) {
        Instant at =
            makeInstant(day, usualMinute) + std::chrono::seconds(m_random.bounded(-2400, 2400));
        // Move some scans before the current time, so that today's count is nonzero at any hour.
        if (at > m_now && sampleProbability(15))
            at = std::max(makeInstant(day, 0),
                          m_now - std::chrono::minutes(m_random.bounded(1, 90)));
        if (at > m_now)
            history.visits.remove(day);
        else
            m_changes.scans.append({member, day, at, m_kiosk, method});
    }
    m_changes.visits.append({member, history.visits});

    generateHandOvers(history);
    for (const LedgerEntry &entry : std::as_const(history.ledger))
        m_changes.records.append(makeLedgerRecord(member, entry));
    for (const Absence &hold : std::as_const(history.holds))
        m_changes.records.append(makeAbsenceRecord(member, records::hold, hold.days, m_now));
}

} // namespace daymark

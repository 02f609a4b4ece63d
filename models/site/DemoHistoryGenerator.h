#pragma once

#include "models/rules/History.h"
#include "models/store/Changes.h"

#include <QRandomGenerator>

namespace daymark {

/// Generates the history of a demo site's members. Every spend is valid under the rules on its day.
class DemoHistoryGenerator
{
public:
    DemoHistoryGenerator(Site site, KioskId kiosk, QString actor, Instant now);

    /// Adds a member with a random visit rate, who may have joined late, had a hold or become
    /// inactive.
    void addRegularMember(MemberId member);
    /// Adds a member with no visit today, whose day streak is exactly @p streak.
    void addMemberWithStreak(MemberId member, int streak);

    [[nodiscard]] const Changes &getChanges() const { return m_changes; }

private:
    [[nodiscard]] bool sampleProbability(int percent) { return m_random.bounded(100) < percent; }
    [[nodiscard]] Instant makeInstant(Day day, int minuteOfDay) const;
    [[nodiscard]] DaySet generateVisitDays(DayRange range, int percent);
    [[nodiscard]] LedgerEntry makeLedgerEntry(LedgerEntry::Kind kind, Day day,
                                              const QString &reward) const;
    void generateMakeUps(History &history, Day lastDay);
    void generateHandOvers(History &history);
    void appendMemberChanges(MemberId member, History history);

    Site m_site;
    KioskId m_kiosk;
    QString m_actor;
    Instant m_now;
    Day m_today;
    DayRange m_historyRange;
    DaySet m_closedDays;
    QRandomGenerator m_random{7}; // A fixed seed, so that the demo is reproducible.
    Changes m_changes;
};

} // namespace daymark

#include "models/reports/Leaderboard.h"

#include "models/core/Tr.h"
#include "models/reports/Ranking.h"
#include "models/rules/MemberStatsCalculator.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Metric = LeaderboardOptions::Metric;

class LeaderboardScorer
{
public:
    LeaderboardScorer(const ReportContext &reportContext, Metric metric)
        : m_site(reportContext.site)
        , m_days(reportContext.days)
        , m_metric(metric)
        , m_calculator(m_site, m_days.last)
    {}

    [[nodiscard]] BulkReader::ReadOptions getReadOptions() const
    {
        if (m_metric == Metric::Visits)
            return {.days = m_days, .includeAbsentees = true};
        return {.days = {Day::getMinDay(), m_days.last},
                .includeAbsentees = true,
                .includeHolds = true,
                .ledgerScope = isBalance() ? BulkReader::LedgerScope::Points
                                           : BulkReader::LedgerScope::MakeUps};
    }

    [[nodiscard]] qint64 computeScore(const History &history)
    {
        if (m_metric == Metric::Visits)
            return history.visits.count();
        const Attendance attendance = m_calculator.computeAttendance(history);
        if (m_metric == Metric::Streak)
            return attendance.computeStreakOn(m_days.last);
        if (m_metric == Metric::LongestStreak)
            return attendance.computeLongestStreak(m_days);
        return isBalance() ? computePointsBalance(attendance, history, m_site)
                           : computePointsEarned(attendance, m_site, m_days);
    }

    [[nodiscard]] QString getTitle() const
    {
        if (m_metric == Metric::Visits)
            return Tr::tr("Visits");
        if (m_metric == Metric::Points)
            return isBalance() ? Tr::tr("Points") : Tr::tr("Points earned");
        return m_metric == Metric::Streak ? Tr::tr("Day streak") : Tr::tr("Longest streak");
    }

private:
    [[nodiscard]] bool isBalance() const
    {
        return m_metric == Metric::Points && m_days.first == Day::getMinDay();
    }

    const Site &m_site;
    DayRange m_days;
    Metric m_metric;
    MemberStatsCalculator m_calculator;
};

} // namespace

Result<ReportTable> buildLeaderboardReport(const Context &context, const ReportFilter &filter,
                                           const LeaderboardOptions &options)
{
    return ReportContext::runReport(context, filter, [&](const ReportContext &reportContext) {
        LeaderboardScorer scorer(reportContext, options.metric);
        Ranking ranking(reportContext);
        reportContext.bulkReader.forEachMember(
            scorer.getReadOptions(), [&](const BulkMember &member) {
                if (member.isErased)
                    return;
                if (const qint64 score = scorer.computeScore(member.history);
                    score > 0 || !options.excludeZeroScores)
                    ranking.addEntry({member.memberIndex, score});
            });
        return ranking.buildTable({{u"value"_s, scorer.getTitle()}},
                                  [](const Ranking::Entry &entry, const IndexedMember &) {
                                      return QList<ReportTable::Cell>{entry.score};
                                  });
    });
}

} // namespace daymark

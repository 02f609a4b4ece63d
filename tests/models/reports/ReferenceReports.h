#pragma once

#include "models/reports/Activity.h"
#include "models/reports/AttendanceReports.h"
#include "models/reports/Leaderboard.h"
#include "models/store/RecordNames.h"
#include "tests/support/sites/TestSite.h"

namespace daymark::test {

/// Returns one string per row of @p table, with the cells joined by "|".
inline QStringList formatReportRows(const ReportTable &table)
{
    QStringList lines;
    for (const ReportTable::Row &row : table.rows) {
        QStringList cells;
        for (qsizetype index = 0; index < row.cells.size(); ++index)
            cells.append(table.columns.at(index).formatPlain(row.cells.at(index)));
        lines.append(cells.join(u'|'));
    }
    return lines;
}

/// Unoptimized reference implementations of the reports, computed from fully loaded members and
/// formatted like formatReportRows().
class ReferenceReports
{
public:
    ReferenceReports(const TestSite &site, QList<Member> members, const ReportFilter &filter)
        : m_store(*site.store)
        , m_site(requireSuccess(loadSite(site.getContext())))
        , m_today(m_site.toDay(site.clock.getCurrentTime()))
        , m_days(std::get<DayRange>(filter.days))
        , m_limit(filter.limit)
        , m_members(std::move(members))
    {
        m_members.removeIf([&](const Member &member) {
            return !filter.group.isEmpty()
                   && !member.profile.groups.contains(filter.group, Qt::CaseInsensitive);
        });
    }

    [[nodiscard]] QStringList computeActives(Periods::Length length) const
    {
        QStringList lines;
        for (Day day = m_days.first; day <= m_days.last; ++day) {
            DayRange period{day, day};
            const Day week = day.getWeekStart(m_site.settings.firstWeekday);
            if (length != Periods::Length::Day)
                period = length == Periods::Length::Week ? DayRange{week, week + 6}
                                                         : DayRange::getMonthRange(day);
            const auto count = std::ranges::count_if(m_members, [&](const Member &member) {
                return member.history.visits.count(period) > 0;
            });
            lines.append(joinCells(
                period.first.toString().left(length == Periods::Length::Month ? 7 : 10), count));
            day = period.last;
        }
        return lines;
    }

    [[nodiscard]] QStringList computeLeaderboard(LeaderboardOptions::Metric metric) const
    {
        Entries entries;
        for (const Member &member : m_members) {
            const qint64 value = computeScore(member, metric);
            entries.append({member, value, joinCells(value)});
        }
        return rankEntries(entries);
    }

    [[nodiscard]] QStringList computeAttendance(const AttendanceFilter &attendanceFilter) const
    {
        QList<Day> requestedDays = attendanceFilter.days.toList();
        const DaySet closed = m_site.getClosedDays(m_days);
        for (Day day = m_days.first; attendanceFilter.days.isEmpty() && day <= m_days.last; ++day) {
            if (!attendanceFilter.requireEveryDay || !closed.contains(day))
                requestedDays.append(day);
        }
        Entries entries;
        for (const Member &member : m_members) {
            QList<Day> attendedDays = requestedDays;
            attendedDays.removeIf([&](Day day) { return !member.history.visits.contains(day); });
            if (attendanceFilter.requireEveryDay ? attendedDays == requestedDays
                                                 : !attendedDays.isEmpty())
                entries.append({member, attendedDays.size(),
                                joinCells(attendedDays.size(), attendedDays.last().toString())});
        }
        return rankEntries(entries);
    }

    [[nodiscard]] QStringList computeMonthlyGoal(int goal) const
    {
        Entries entries;
        for (const QList months = listMonths(); const DayRange month : months) {
            for (const Member &member : m_members) {
                if (const int visits = member.history.visits.count(month); visits >= goal) {
                    entries.append({member, month.first.getIndex() * 100 + visits,
                                    joinCells(month.first.toString().left(7), visits, goal)});
                }
            }
        }
        return rankEntries(entries);
    }

    [[nodiscard]] QStringList computeRetention() const
    {
        QStringList lines;
        for (const QList months = listMonths(); const DayRange month : months) {
            QList<Member> cohort = m_members;
            cohort.removeIf([&](const Member &member) {
                return !month.contains(member.getJoinDay().value_or(Day::getMaxDay()));
            });
            QString text = joinCells(month.first.toString().left(7), cohort.size());
            for (int monthOffset = 1; monthOffset <= retentionMonths; ++monthOffset) {
                const DayRange laterMonth =
                    DayRange::getMonthRange(Day(month.first.toDate().addMonths(monthOffset)));
                const auto retainedCount = std::ranges::count_if(cohort, [&](const Member &member) {
                    return member.history.visits.count(laterMonth) > 0;
                });
                text += u'|';
                if (!cohort.isEmpty() && laterMonth.last < m_today)
                    text += joinCells(qRound(100. * static_cast<double>(retainedCount)
                                             / static_cast<double>(cohort.size())));
            }
            lines.append(text);
        }
        return lines;
    }

    [[nodiscard]] QStringList computeCallList(InactivityCriteria criteria) const
    {
        Entries entries;
        for (const Member &member : m_members) {
            const Day last = member.history.visits.getBounds().last;
            if (!m_days.contains(last) || containsDay(member.history.holds, m_today)
                || member.profile.status != MemberStatus::Active) {
                continue;
            }
            int absentDayCount = 0;
            for (Day day = last + 1; day < m_today; ++day)
                absentDayCount += containsDay(member.history.holds + m_site.closures, day) ? 0 : 1;
            const int priorVisitCount = member.history.visits.count({last - 55, last});
            if (absentDayCount >= criteria.minAbsentDays
                && priorVisitCount >= criteria.minWindowVisits) {
                entries.append({member, last.getIndex(),
                                joinCells(member.profile.phone, member.profile.email,
                                          last.toString(), priorVisitCount)});
            }
        }
        return rankEntries(entries);
    }

    [[nodiscard]] QStringList computeArrivals() const
    {
        Entries entries;
        for (const QList firstScans = loadFirstScans(); const auto &[member, scan] : firstScans) {
            entries.append({member, toMilliseconds(scan.timestamp),
                            joinCells(scan.day.toString(),
                                      m_site.toLocalTime(scan.timestamp).toString(u"HH:mm"),
                                      QStringLiteral("Badge"))});
        }
        return rankEntries(entries);
    }

    /// Assumes that the site's week starts on Sunday.
    [[nodiscard]] QStringList computeBusyHours() const
    {
        QList<QList<int>> counts(24, QList<int>(1 + daysPerWeek));
        for (const QList firstScans = loadFirstScans(); const auto &first : firstScans) {
            QList<int> &hour = counts[m_site.toLocalTime(first.second.timestamp).time().hour()];
            ++hour[0];
            ++hour[1 + first.second.day.getWeekday() % daysPerWeek];
        }
        QStringList lines;
        for (int hour = 0; hour < counts.size(); ++hour) {
            lines.append(QTime(hour, 0).toString(u"HH:mm"));
            for (const int count : counts.at(hour))
                lines.last() += u'|' + joinCells(count);
        }
        return lines;
    }

private:
    struct Entry
    {
        Member member;
        qint64 score = 0;
        QString cells;
    };
    using Entries = QList<Entry>;

    template<typename... Cells>
    static QString joinCells(const Cells &...cells)
    {
        return QStringList{QVariant::fromValue(cells).toString()...}.join(u'|');
    }

    static bool containsDay(const QList<Absence> &absences, Day day)
    {
        return std::ranges::any_of(
            absences, [day](const Absence &absence) { return absence.days.contains(day); });
    }

    [[nodiscard]] QStringList rankEntries(Entries entries) const
    {
        entries.removeIf([](const Entry &entry) { return entry.member.isErased; });
        std::ranges::sort(entries, {}, [](const Entry &entry) {
            return std::pair(-entry.score, entry.member.profile.number.toInt());
        });
        QStringList lines;
        for (const Entry &entry : std::as_const(entries))
            lines.append(
                joinCells(entry.member.profile.number, entry.member.profile.name, entry.cells));
        return lines.mid(0, m_limit);
    }

    [[nodiscard]] QList<DayRange> listMonths() const
    {
        QList<DayRange> list;
        for (Day day = m_days.first; day <= m_days.last; day = list.last().last + 1)
            list.append(DayRange::getMonthRange(day));
        return list;
    }

    [[nodiscard]] qint64 computeScore(const Member &member, LeaderboardOptions::Metric metric) const
    {
        const MemberStats stats = MemberStats::fromHistory(member.history, m_site, m_days.last);
        if (metric == LeaderboardOptions::Metric::Streak)
            return stats.streak;
        if (metric == LeaderboardOptions::Metric::Visits)
            return member.history.visits.count(m_days);
        if (m_days.first == Day::getMinDay())
            return metric == LeaderboardOptions::Metric::Points ? stats.points
                                                                : stats.longestStreak;
        qint64 value = 0;
        for (const QList days = stats.attendance.attended.getIntersection(m_days).toList();
             const Day day : days) {
            value = metric == LeaderboardOptions::Metric::Points
                        ? value + computePointsEarned(stats.attendance, m_site, {day, day})
                        : std::max<qint64>(value, stats.attendance.computeStreakOn(day));
        }
        return value;
    }

    static QList<Scan> loadCountedScans(Reader &reader, const Member &member, Day day)
    {
        QList<Scan> scans;
        for (const MemberId id : member.ids)
            scans += reader.getScans(id, day);
        scans.removeIf([&](const Scan &scan) {
            return scan.method == ScanMethod::Staff || member.isVoided(scan.member, day)
                   || std::ranges::any_of(member.records, [&](const Record &record) {
                          return record.name == records::makeCorrectionName(day)
                                 && record.value == records::visited
                                 && record.timestamp > scan.timestamp;
                      });
        });
        return scans;
    }

    /// Reads only the last ten days, because populateRandomSite() generates scans only for those.
    [[nodiscard]] QList<std::pair<Member, Scan>> loadFirstScans() const
    {
        QList<std::pair<Member, Scan>> list;
        requireSuccess(m_store.runRead([&](Reader &reader) -> Result<> {
            for (const Member &member : m_members) {
                for (Day day = std::max(m_days.first, m_today - 10);
                     day <= std::min(m_days.last, m_today); ++day) {
                    if (const QList<Scan> scans = loadCountedScans(reader, member, day);
                        !scans.isEmpty())
                        list.append({member, std::ranges::min(scans, {}, &Scan::timestamp)});
                }
            }
            return {};
        }));
        return list;
    }

    Store &m_store;
    Site m_site;
    Day m_today;
    DayRange m_days;
    int m_limit;
    QList<Member> m_members;
};

} // namespace daymark::test

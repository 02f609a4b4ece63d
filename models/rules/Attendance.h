#pragma once

#include "models/rules/History.h"

#include <bit>

namespace daymark {

/// A member's days as of one day, classified into the categories that the rules distinguish.
struct Attendance
{
    Day today;
    DaySet visited;
    DaySet madeUp;    ///< Disjoint from `visited`.
    DaySet attended;  ///< Visited or made up.
    DaySet excusable; ///< Closed or on hold, visited or not, up to the end of this week.

    /// Returns the range from the first attended day to today.
    [[nodiscard]] DayRange getBounds() const { return {attended.getBounds().first, today}; }

    /// Returns the days of DaySet word @p index that break a streak. Today is never included.
    [[nodiscard]] quint64 getMissedMask(int index) const
    {
        return ~(attended.getWord(index) | excusable.getWord(index))
               & DaySet::makeRangeMask(index, {DaySet::getDayAt(index), today - 1});
    }

    /// Returns the day streak at the end of @p day.
    [[nodiscard]] int computeStreakOn(Day day) const;
    [[nodiscard]] int computeLongestStreak() const { return computeLongestStreak(getBounds()); }
    /// Returns the longest streak reached on any day of @p range.
    [[nodiscard]] int computeLongestStreak(DayRange range) const;

    /// Attended days of one word with no missed day between them.
    struct StreakRun
    {
        int wordIndex = 0;
        quint64 dayMask = 0;
        int streakBefore = 0;
        int streakAfter = 0;

        /// Returns the day on which the streak reached @p streak.
        [[nodiscard]] Day findDayWithStreak(int streak) const
        {
            return DaySet::getDayAt(wordIndex,
                                    DaySet::findNthSetBit(dayMask, streak - streakBefore));
        }
    };

    /// The attended days of one word, for sums that need not iterate over each run.
    struct AttendanceWord
    {
        StreakRun firstRun; ///< The run before the first missed day. It may be empty.
        /// The remaining attended days, whose streaks all start within the word.
        quint64 laterMask = 0;
        quint64 skippedMask = 0; ///< Neither attended nor missed.

        /// Given in @p dayMask the days of `laterMask` with a streak of at least n, returns those
        /// with at least n + 1.
        [[nodiscard]] quint64 advanceStreakMask(quint64 dayMask) const
        {
            // The carry propagates across skipped days.
            return ((dayMask << 1U) + skippedMask) & laterMask;
        }
    };

    /// Calls @p visitor with each AttendanceWord in @p range, in order.
    template<typename Visitor>
    void forEachWord(DayRange range, Visitor visitor) const
    {
        range = range.getIntersection(getBounds());
        if (range.isEmpty())
            return;
        int streak = computeStreakOn(range.first - 1);
        for (int wordIndex = DaySet::getWordIndex(range.first);
             wordIndex <= DaySet::getWordIndex(range.last); ++wordIndex) {
            const quint64 dayMask =
                attended.getWord(wordIndex) & DaySet::makeRangeMask(wordIndex, range);
            const quint64 missedMask =
                getMissedMask(wordIndex) & DaySet::makeRangeMask(wordIndex, range);
            const quint64 firstRunMask = dayMask & maskBelowLowestSetBit(missedMask);
            const StreakRun run{wordIndex, firstRunMask, streak,
                                streak + std::popcount(firstRunMask)};
            visitor(AttendanceWord{run, dayMask & ~firstRunMask, ~(dayMask | missedMask)});
            streak = missedMask != 0 ? std::popcount(dayMask >> (std::bit_width(missedMask) - 1))
                                     : run.streakAfter;
        }
    }

    /// Calls @p visitor with each StreakRun in @p range, in order.
    template<typename Visitor>
    void forEachRun(DayRange range, Visitor visitor) const
    {
        forEachWord(range, [&](const AttendanceWord &word) {
            if (word.firstRun.dayMask != 0)
                visitor(word.firstRun);
            const quint64 missedMask = ~(word.laterMask | word.skippedMask);
            for (quint64 dayMask = word.laterMask; dayMask != 0;) {
                const quint64 run =
                    dayMask & maskBelowLowestSetBit(missedMask & ~maskBelowLowestSetBit(dayMask));
                visitor(StreakRun{word.firstRun.wordIndex, run, 0, std::popcount(run)});
                dayMask &= ~run;
            }
        });
    }

private:
    /// Returns all ones if @p bits is zero.
    static constexpr quint64 maskBelowLowestSetBit(quint64 bits) { return (bits - 1) & ~bits; }
};

} // namespace daymark

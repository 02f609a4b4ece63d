#include "models/rules/Attendance.h"

namespace daymark {

int Attendance::computeStreakOn(Day day) const
{
    const DayRange range{getBounds().first, day};
    int streak = 0;
    for (int wordIndex = DaySet::getWordIndex(day); wordIndex >= DaySet::getWordIndex(range.first);
         --wordIndex) {
        const quint64 dayMask =
            attended.getWord(wordIndex) & DaySet::makeRangeMask(wordIndex, range);
        if (const quint64 missedMask =
                getMissedMask(wordIndex) & DaySet::makeRangeMask(wordIndex, range);
            missedMask != 0)
            return streak + std::popcount(dayMask >> (std::bit_width(missedMask) - 1));
        streak += std::popcount(dayMask);
    }
    return streak;
}

int Attendance::computeLongestStreak(DayRange range) const
{
    int longest = 0;
    forEachWord(range, [&](const AttendanceWord &word) {
        int longestLaterStreak = 0;
        for (quint64 dayMask = word.laterMask; dayMask != 0;
             dayMask = word.advanceStreakMask(dayMask))
            ++longestLaterStreak;
        longest = std::max({longest, longestLaterStreak,
                            word.firstRun.dayMask != 0 ? word.firstRun.streakAfter : 0});
    });
    return longest;
}

} // namespace daymark

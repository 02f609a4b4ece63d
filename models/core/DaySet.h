#pragma once

#include "models/core/Day.h"

#include <QList>

#include <algorithm>
#include <bit>
#include <optional>
#include <span>

namespace daymark {

/// A bitset of days. Word w holds days 64w to 64w + 63, the earliest in its least significant bit.
class DaySet
{
public:
    static constexpr int bitsPerWord = 64;

    [[nodiscard]] static constexpr int getWordIndex(Day day) { return day.getIndex() >> 6; }
    [[nodiscard]] static constexpr int getBitIndex(Day day)
    {
        return day.getIndex() & (bitsPerWord - 1);
    }
    [[nodiscard]] static constexpr Day getDayAt(int wordIndex, int bit = 0)
    {
        return Day(wordIndex * bitsPerWord + bit);
    }
    /// Returns the mask of the bits of word @p wordIndex that lie in @p range.
    [[nodiscard]] static constexpr quint64 makeRangeMask(int wordIndex, DayRange range)
    {
        const DayRange overlap =
            range.getIntersection({getDayAt(wordIndex), getDayAt(wordIndex, bitsPerWord - 1)});
        if (overlap.isEmpty())
            return 0;
        return ~quint64{0} << getBitIndex(overlap.first)
               & ~quint64{0} >> (bitsPerWord - 1 - getBitIndex(overlap.last));
    }
    /// Returns the index of the @p n-th set bit, with @p n starting at 1. @p bits must have at
    /// least @p n set bits.
    [[nodiscard]] static int findNthSetBit(quint64 bits, int n)
    {
        Q_ASSERT(n >= 1 && n <= std::popcount(bits));
        for (; n > 1; --n)
            bits &= bits - 1;
        return std::countr_zero(bits);
    }

    [[nodiscard]] bool isEmpty() const { return m_words.isEmpty(); }
    [[nodiscard]] bool contains(Day day) const
    {
        return (getWord(getWordIndex(day)) >> getBitIndex(day)) & 1U;
    }
    /// Returns the range from the first day in the set to the last; empty for an empty set.
    [[nodiscard]] DayRange getBounds() const
    {
        if (isEmpty())
            return {Day::getMaxDay(), Day::getMinDay()};
        const int lastWord = m_firstWord + static_cast<int>(m_words.size()) - 1;
        return {getDayAt(m_firstWord, std::countr_zero(m_words.first())),
                getDayAt(lastWord, bitsPerWord - 1 - std::countl_zero(m_words.last()))};
    }
    [[nodiscard]] int count() const { return count(getBounds()); }
    [[nodiscard]] int count(DayRange range) const;
    /// Returns the @p n-th day of the set within @p range, with @p n starting at 1.
    [[nodiscard]] std::optional<Day> findNthDay(DayRange range, int n) const;
    [[nodiscard]] QList<Day> toList() const;

    [[nodiscard]] quint64 getWord(int index) const
    {
        const qsizetype offset = index - m_firstWord;
        return offset >= 0 && offset < m_words.size() ? m_words.at(offset) : 0;
    }
    /// Returns the bits of the 64 days that start at @p first.
    [[nodiscard]] quint64 getWordStartingAt(Day first) const
    {
        const int index = getWordIndex(first);
        const int shift = getBitIndex(first);
        return shift == 0 ? getWord(index)
                          : getWord(index) >> shift | getWord(index + 1) << (bitsPerWord - shift);
    }

    /// Replaces the contents with @p words, the first of which has index @p firstWord. Reuses the
    /// allocated memory.
    void assignWords(int firstWord, std::span<const quint64> words);
    void insert(Day day) { insertWord(getWordIndex(day), quint64{1} << getBitIndex(day)); }
    void insert(DayRange range);
    void insertWord(int index, quint64 bits);
    void remove(Day day);

    [[nodiscard]] DaySet getIntersection(DayRange range) const;
    DaySet &operator|=(const DaySet &other);
    DaySet &operator-=(const DaySet &other);
    friend DaySet operator|(DaySet a, const DaySet &b) { return std::move(a |= b); }
    friend DaySet operator-(DaySet a, const DaySet &b) { return std::move(a -= b); }
    friend bool operator==(const DaySet &a, const DaySet &b)
    {
        // QList's operator== passes the null data pointer of an empty list to memcmp().
        return a.m_firstWord == b.m_firstWord && std::ranges::equal(a.m_words, b.m_words);
    }

private:
    void trimZeroWords();

    // Invariant: the first and last words are nonzero, so equal sets have equal fields.
    int m_firstWord = 0;
    QList<quint64> m_words;
};

} // namespace daymark

#include "models/core/DaySet.h"

#include <bit>

namespace daymark {

int DaySet::count(DayRange range) const
{
    range = range.getIntersection(getBounds());
    int total = 0;
    for (int index = getWordIndex(range.first); index <= getWordIndex(range.last); ++index)
        total += std::popcount(getWord(index) & makeRangeMask(index, range));
    return total;
}

std::optional<Day> DaySet::findNthDay(DayRange range, int n) const
{
    range = range.getIntersection(getBounds());
    for (int index = getWordIndex(range.first); index <= getWordIndex(range.last); ++index) {
        const quint64 bits = getWord(index) & makeRangeMask(index, range);
        if (std::popcount(bits) >= n)
            return getDayAt(index, findNthSetBit(bits, n));
        n -= std::popcount(bits);
    }
    return std::nullopt;
}

QList<Day> DaySet::toList() const
{
    QList<Day> days;
    days.reserve(count());
    for (int offset = 0; offset < m_words.size(); ++offset) {
        for (quint64 bits = m_words.at(offset); bits != 0; bits &= bits - 1)
            days.append(getDayAt(m_firstWord + offset, std::countr_zero(bits)));
    }
    return days;
}

void DaySet::assignWords(int firstWord, std::span<const quint64> words)
{
    while (!words.empty() && words.back() == 0)
        words = words.first(words.size() - 1);
    for (; !words.empty() && words.front() == 0; ++firstWord)
        words = words.subspan(1);
    m_firstWord = words.empty() ? 0 : firstWord;
    m_words.resize(std::ssize(words));
    std::ranges::copy(words, m_words.data());
}

void DaySet::insert(DayRange range)
{
    for (int index = getWordIndex(range.first); index <= getWordIndex(range.last); ++index)
        insertWord(index, makeRangeMask(index, range));
}

void DaySet::insertWord(int index, quint64 bits)
{
    if (bits == 0)
        return;
    if (isEmpty()) {
        m_firstWord = index;
    } else if (index < m_firstWord) {
        m_words.insert(0, m_firstWord - index, 0);
        m_firstWord = index;
    }
    const int offset = index - m_firstWord;
    if (offset >= m_words.size())
        m_words.insert(m_words.size(), offset + 1 - m_words.size(), 0);
    m_words[offset] |= bits;
}

void DaySet::remove(Day day)
{
    if (!contains(day))
        return;
    m_words[getWordIndex(day) - m_firstWord] &= ~(quint64{1} << getBitIndex(day));
    trimZeroWords();
}

DaySet DaySet::getIntersection(DayRange range) const
{
    if (range.getIntersection(getBounds()) == getBounds())
        return *this;
    DaySet result = *this;
    for (int offset = 0; offset < m_words.size(); ++offset)
        result.m_words[offset] &= makeRangeMask(m_firstWord + offset, range);
    result.trimZeroWords();
    return result;
}

DaySet &DaySet::operator|=(const DaySet &other)
{
    if (isEmpty())
        return *this = other;
    for (int offset = 0; offset < other.m_words.size(); ++offset)
        insertWord(other.m_firstWord + offset, other.m_words.at(offset));
    return *this;
}

DaySet &DaySet::operator-=(const DaySet &other)
{
    if (other.isEmpty())
        return *this;
    for (int offset = 0; offset < m_words.size(); ++offset)
        m_words[offset] &= ~other.getWord(m_firstWord + offset);
    trimZeroWords();
    return *this;
}

void DaySet::trimZeroWords()
{
    while (!m_words.isEmpty() && m_words.last() == 0)
        m_words.removeLast();
    for (; !m_words.isEmpty() && m_words.first() == 0; ++m_firstWord)
        m_words.removeFirst();
    if (m_words.isEmpty())
        m_firstWord = 0;
}

} // namespace daymark

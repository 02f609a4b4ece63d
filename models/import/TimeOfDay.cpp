#include "models/import/TimeOfDay.h"

#include <QDateTime>

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int secondsPerMinute = 60;
constexpr int secondsPerHour = 3600;
constexpr int secondsPerDay = 86'400;
constexpr int maxUtcOffsetSeconds = 14 * secondsPerHour;
constexpr int noon = 12;

bool isDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// Consumes tokens from the start of a string.
class TextCursor
{
public:
    explicit TextCursor(QStringView text)
        : m_remainder(text)
    {}

    [[nodiscard]] QStringView getRemainder() const { return m_remainder; }

    bool consumeAnyOf(QStringView characters)
    {
        return !m_remainder.isEmpty() && characters.contains(m_remainder.front())
               && skipCharacters(1);
    }

    /// Consumes @p word and the preceding spaces, unless a letter follows it.
    bool consumeWord(QStringView word)
    {
        const QStringView text = m_remainder.trimmed();
        if (!text.startsWith(word, Qt::CaseInsensitive)
            || (text.size() > word.size() && text.at(word.size()).isLetter()))
            return false;
        m_remainder = text.sliced(word.size());
        return true;
    }

    std::optional<int> consumeTwoDigits()
    {
        if (m_remainder.size() < 2 || !isDigit(m_remainder.at(0)) || !isDigit(m_remainder.at(1)))
            return std::nullopt;
        const int value =
            (m_remainder.at(0).unicode() - u'0') * 10 + m_remainder.at(1).unicode() - u'0';
        skipCharacters(2);
        return value;
    }

    void skipDigits()
    {
        skipCharacters(std::ranges::find_if_not(m_remainder, isDigit) - m_remainder.begin());
    }

private:
    bool skipCharacters(qsizetype count)
    {
        m_remainder = m_remainder.sliced(count);
        return true;
    }

    QStringView m_remainder;
};

enum class Meridiem { Unspecified, Morning, Afternoon };

Meridiem consumeMeridiem(TextCursor &cursor)
{
    for (const QStringView word : {QStringView(u"a.m."), {u"a. m."}, {u"am"}}) {
        if (cursor.consumeWord(word))
            return Meridiem::Morning;
    }
    for (const QStringView word : {QStringView(u"p.m."), {u"p. m."}, {u"pm"}}) {
        if (cursor.consumeWord(word))
            return Meridiem::Afternoon;
    }
    return Meridiem::Unspecified;
}

/// In Chinese the AM/PM marker precedes the time.
Meridiem consumeChineseMeridiem(QStringView &prefix)
{
    const auto endsWith = [&](std::initializer_list<QStringView> words) {
        return std::ranges::any_of(words, [&](QStringView word) { return prefix.endsWith(word); });
    };
    if (prefix.isEmpty() || prefix.back().unicode() < 0x80)
        return Meridiem::Unspecified;
    const bool isMorning = endsWith({u"上午", u"凌晨", u"早上"});
    if (!isMorning && !endsWith({u"下午", u"晚上", u"中午"}))
        return Meridiem::Unspecified;
    prefix.chop(2);
    return isMorning ? Meridiem::Morning : Meridiem::Afternoon;
}

std::optional<int> consumeUtcOffset(TextCursor &cursor)
{
    const bool isUtc =
        cursor.consumeWord(u"Z") || cursor.consumeWord(u"UTC") || cursor.consumeWord(u"GMT");
    TextCursor lookahead(cursor.getRemainder().trimmed());
    const int sign = lookahead.getRemainder().startsWith(u'+') ? 1 : -1;
    if (!lookahead.consumeAnyOf(u"+-−") || lookahead.getRemainder().isEmpty()
        || !isDigit(lookahead.getRemainder().front()))
        return isUtc ? std::optional(0) : std::nullopt;
    const int firstDigit = lookahead.getRemainder().front().digitValue();
    const int hours = lookahead.consumeTwoDigits().value_or(firstDigit);
    lookahead.consumeAnyOf(u":");
    const int minutes = lookahead.consumeTwoDigits().value_or(0);
    lookahead.skipDigits();
    const int offset = hours * secondsPerHour + minutes * secondsPerMinute;
    if (offset > maxUtcOffsetSeconds)
        return std::nullopt;
    cursor = lookahead;
    return sign * offset;
}

/// @p separatorIndex is the index of the character after the hour.
std::optional<DateAndTime> parseClockTimeAt(QStringView cell, qsizetype separatorIndex)
{
    const qsizetype start = separatorIndex > 1 && isDigit(cell.at(separatorIndex - 2))
                                ? separatorIndex - 2
                                : separatorIndex - 1;
    int hour = cell.sliced(start, separatorIndex - start).toInt();
    TextCursor cursor(cell.sliced(separatorIndex + 1));
    const std::optional<int> minute = cursor.consumeTwoDigits();
    if (!minute)
        return std::nullopt;
    const bool hasSeconds = cursor.consumeAnyOf(u":分");
    const int second = hasSeconds ? cursor.consumeTwoDigits().value_or(0) : 0;
    if (cursor.consumeAnyOf(u".,秒"))
        cursor.skipDigits();

    QStringView prefix = cell.first(start).trimmed();
    const bool hasRemainder = !cursor.getRemainder().isEmpty();
    const Meridiem meridiem =
        std::max(consumeChineseMeridiem(prefix),
                 hasRemainder ? consumeMeridiem(cursor) : Meridiem::Unspecified);
    if (meridiem != Meridiem::Unspecified && hour <= noon)
        hour = hour % noon + (meridiem == Meridiem::Afternoon ? noon : 0);
    const int seconds = hour * secondsPerHour + *minute * secondsPerMinute + second;
    if (seconds > secondsPerDay || *minute >= secondsPerMinute)
        return std::nullopt;
    // "11:00-12:00" is a time range, not a UTC offset, unless the time has seconds or follows a
    // "T".
    const bool isTimeRange = !hasSeconds && !prefix.endsWith(u'T')
                             && cursor.getRemainder().contains(u':')
                             && cursor.getRemainder().trimmed().startsWith(u'-');
    const std::optional<int> offset =
        hasRemainder && !isTimeRange ? consumeUtcOffset(cursor) : std::nullopt;
    // The end of a time range and a zone name in parentheses are not part of the date.
    const QStringView remainder =
        cursor.getRemainder().left(cursor.getRemainder().indexOf(u'(')).trimmed();
    const QStringView suffix = remainder.contains(u':') ? QStringView() : remainder;
    return DateAndTime{suffix.isEmpty() ? prefix.toString()
                                        : (prefix.toString() + u' ' + suffix.toString()).trimmed(),
                       TimeOfDay{seconds, offset}};
}

/// Parses 46090.32, 1773042120, 1773042120000, 20260309074200 and 20260309T074200Z.
std::optional<DateAndTime> parseNumericTimestamp(const QString &cell)
{
    const qsizetype digitCount = std::ranges::find_if_not(cell, isDigit) - cell.begin();
    const bool hasFraction = digitCount < cell.size()
                             && (cell.at(digitCount) == u'.' || cell.at(digitCount) == u',')
                             && std::all_of(cell.begin() + digitCount + 1, cell.end(), isDigit);
    if (digitCount == 5 && hasFraction) {
        const double fraction = QString("0."_L1 + cell.sliced(digitCount + 1)).toDouble();
        return DateAndTime{cell.first(digitCount), TimeOfDay{qRound(fraction * secondsPerDay)}};
    }
    if ((digitCount == 10 || digitCount == 13) && (digitCount == cell.size() || hasFraction)) {
        const qint64 unixTime = QStringView(cell).first(10).toLongLong();
        return DateAndTime{
            QDate(1970, 1, 1).addDays(unixTime / secondsPerDay).toString(Qt::ISODate),
            TimeOfDay{static_cast<int>(unixTime % secondsPerDay), 0}};
    }
    if (digitCount != 8 && digitCount != 14)
        return std::nullopt;
    TextCursor cursor(QStringView(cell).sliced(8));
    cursor.consumeAnyOf(u"T ");
    const std::array parts{cursor.consumeTwoDigits(), cursor.consumeTwoDigits(),
                           cursor.consumeTwoDigits()};
    const QTime time(parts[0].value_or(-1), parts[1].value_or(-1), parts[2].value_or(0));
    if (!time.isValid())
        return std::nullopt;
    return DateAndTime{cell.first(8),
                       TimeOfDay{time.msecsSinceStartOfDay() / 1000, consumeUtcOffset(cursor)}};
}

} // namespace

DateAndTime splitDateAndTime(const QString &cell)
{
    if (cell.size() > maxDateLength)
        return {cell};
    const QString text = cell.normalized(QString::NormalizationForm_KC).trimmed();
    for (qsizetype separatorIndex = 1; separatorIndex < text.size(); ++separatorIndex) {
        const char16_t code = text.at(separatorIndex).unicode();
        const bool isHourSeparator = code == u':' || code == u'h' || code == u'H' || code == u'时'
                                     || code == u'時' || code == u'点' || code == u'點';
        if (isHourSeparator && isDigit(text.at(separatorIndex - 1)))
            return parseClockTimeAt(text, separatorIndex).value_or(DateAndTime{text});
    }
    return parseNumericTimestamp(text).value_or(DateAndTime{text});
}

} // namespace daymark

#include "models/import/DateColumn.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/core/Words.h"
#include "models/import/TimeOfDay.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int monthsPerYear = 12;

/// Returns 0 if @p word is not a month name.
int findMonthByName(const QString &word)
{
    static const QHash<QString, int> months = [] {
        QHash<QString, int> names{{u"sept"_s, 9}};
        for (const auto language :
             {QLocale::English, QLocale::German, QLocale::French, QLocale::Spanish}) {
            for (int month = 1; month <= monthsPerYear; ++month) {
                for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat})
                    names.insert(
                        splitNormalizedWords(QLocale(language).monthName(month, format)).value(0),
                        month);
            }
        }
        return names;
    }();
    return months.value(word);
}

QDate makeDateFromText(const QString &year, int month, const QString &day)
{
    if (year.size() != 2 && year.size() != 4)
        return {};
    constexpr int pivot = 70;
    const int parsedYear = year.toInt();
    const int century = parsedYear < pivot ? 2000 : 1900;
    return {year.size() == 2 ? century + parsedYear : parsedYear, month, day.toInt()};
}

QDate makeDateFromTokens(const QStringList &numbers, int namedMonth, DateOrder order)
{
    const QString first = numbers.value(0);
    if (namedMonth != 0 && numbers.size() == 2) {
        return first.size() == 4 ? makeDateFromText(first, namedMonth, numbers.at(1))
                                 : makeDateFromText(numbers.at(1), namedMonth, first);
    }
    if (namedMonth != 0)
        return {};
    if (numbers.size() == 1 && first.size() == 8)
        return QDate::fromString(first, u"yyyyMMdd");
    if (numbers.size() == 1 && first.size() == 5) // A spreadsheet's serial day number.
        return QDate(1899, 12, 30).addDays(first.toInt());
    if (numbers.size() != 3)
        return {};
    if (first.size() == 4)
        return makeDateFromText(first, numbers.at(1).toInt(), numbers.at(2));
    const bool isDayFirst = order == DateOrder::DayFirst;
    return makeDateFromText(numbers.at(2), numbers.at(isDayFirst ? 1 : 0).toInt(),
                            numbers.at(isDayFirst ? 0 : 1));
}

struct DateTokens
{
    QStringList numbers;
    int month = 0; ///< Set only if the text contains a month name.
};

DateTokens tokenizeDate(const QString &text)
{
    static const QRegularExpression tokenPattern(uR"([0-9]+|\p{L}+)"_s);
    DateTokens tokens;
    for (const QRegularExpressionMatch &match : tokenPattern.globalMatch(text)) {
        if (match.capturedView().front().isDigit())
            tokens.numbers.append(match.captured());
        else if (const int monthNumber =
                     findMonthByName(splitNormalizedWords(match.captured()).value(0)))
            tokens.month = monthNumber;
    }
    return tokens;
}

} // namespace

std::optional<QDate> parseDateCell(const QString &cell, DateOrder order)
{
    if (cell.size() > maxDateLength)
        return std::nullopt;
    const QString text = splitDateAndTime(cell).date;
    auto [numbers, month] = tokenizeDate(text);
    if (text.contains(u'年') && numbers.size() == 3 && numbers.first().size() == 2)
        numbers.first().prepend("20"_L1);
    const QDate date = makeDateFromTokens(numbers, month, order);
    return date.isValid() ? std::optional(date) : std::nullopt;
}

bool isDate(const QString &cell)
{
    return parseDateCell(cell, DateOrder::DayFirst) || parseDateCell(cell, DateOrder::MonthFirst);
}

std::optional<QDate> parseMonthFromTitle(const QString &title)
{
    static const QRegularExpression numericPattern(
        uR"((?<![\d./-])(?:(20\d\d)\s*[-/.年]\s*(\d\d?)(?!\d)|(\d\d?)[-/.](20\d\d)))"_s);
    const QString text = title.left(maxTextLength);
    const QRegularExpressionMatch match = numericPattern.match(text);
    QDate date(match.captured(1).toInt() + match.captured(4).toInt(),
               match.captured(2).toInt() + match.captured(3).toInt(), 1);
    if (const auto [numbers, month] = tokenizeDate(text); month != 0) {
        const auto isYear = [](const QString &number) { return number.size() == 4; };
        if (std::ranges::count_if(numbers, isYear) == 1)
            date = QDate(std::ranges::find_if(numbers, isYear)->toInt(), month, 1);
    }
    return date.isValid() ? std::optional(date) : std::nullopt;
}

void DateOrderDetector::addSample(const QString &cell)
{
    const std::optional<QDate> dmy = parseDateCell(cell, DateOrder::DayFirst);
    const std::optional<QDate> mdy = parseDateCell(cell, DateOrder::MonthFirst);
    if (dmy && mdy && dmy != mdy)
        m_ambiguousSample = cell;
    else if (dmy != mdy)
        (dmy ? m_dayFirstSample : m_monthFirstSample) = cell;
}

Result<DateOrder> DateOrderDetector::getDateOrder() const
{
    if (!m_dayFirstSample.isEmpty() && !m_monthFirstSample.isEmpty()) {
        return makeFailure(
            Error::Kind::Ambiguous,
            Tr::tr("“%1” has the day first, but “%2” the month. Say which order is right.")
                .arg(m_dayFirstSample, m_monthFirstSample),
            ErrorField::DateOrder);
    }
    if (!isConclusive() && !m_ambiguousSample.isEmpty()) {
        return makeFailure(
            Error::Kind::Ambiguous,
            Tr::tr("Dates such as “%1” can be read with the day or the month first. Say "
                   "which order is right.")
                .arg(m_ambiguousSample),
            ErrorField::DateOrder);
    }
    return m_monthFirstSample.isEmpty() ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

Result<DateOrder> detectDateOrder(const QStringList &cells)
{
    DateOrderDetector detector;
    for (const QString &cell : cells)
        detector.addSample(cell);
    return detector.getDateOrder();
}

} // namespace daymark

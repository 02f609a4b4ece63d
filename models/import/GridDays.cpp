#include "models/import/GridDays.h"

#include "models/core/Tr.h"
#include "models/core/Words.h"
#include "models/import/TimeOfDay.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// The date components that a heading contains.
enum class HeadingPrecision { None, Day, DayAndMonth, FullDate };

QString addYearToHeading(const QString &heading, int year)
{
    return heading.contains(u'月') ? QString::number(year) + u'年' + heading
                                   : heading + u' ' + QString::number(year);
}

/// Parses "9", "9th", "Mon 9" and "9日", but not "Week 9". Returns 0 on failure.
int parseDayOfMonth(const QString &heading)
{
    static const QStringList weekdays = [] {
        QStringList names;
        for (const auto language : {QLocale::English, QLocale::German, QLocale::French,
                                    QLocale::Spanish, QLocale::Chinese}) {
            for (int day = Qt::Monday; day <= Qt::Sunday; ++day) {
                for (const auto format :
                     {QLocale::LongFormat, QLocale::ShortFormat, QLocale::NarrowFormat})
                    names += splitNormalizedWords(QLocale(language).dayName(day, format));
            }
        }
        return names;
    }();
    static const QRegularExpression dayPattern(uR"(^([0-3]?\d)(?:st|nd|rd|th|er|日|号|號)?$)"_s);
    QStringList words = splitNormalizedWords(heading);
    words.removeIf([](const QString &word) { return weekdays.contains(word); });
    const int number = dayPattern.match(words.join(u' ')).captured(1).toInt();
    return number <= 31 ? number : 0;
}

HeadingPrecision getHeadingPrecision(const QString &heading)
{
    constexpr int leapYear = 2024;
    if (heading.size() > maxDateLength)
        return HeadingPrecision::None;
    if (isDate(heading))
        return HeadingPrecision::FullDate;
    if (isDate(addYearToHeading(heading, leapYear)))
        return HeadingPrecision::DayAndMonth;
    return parseDayOfMonth(heading) > 0 ? HeadingPrecision::Day : HeadingPrecision::None;
}

Result<QDate> resolveFirstGridMonth(const QString &heading, const QStringList &titles,
                                    const ImportOptions &options)
{
    QSet<QDate> titleMonths;
    for (const QString &title : titles) {
        // A full date in a title is more likely the print date.
        if (const std::optional month = parseMonthFromTitle(title); month && !isDate(title))
            titleMonths.insert(*month);
    }
    if (options.month || titleMonths.size() == 1)
        return options.month ? *options.month : *titleMonths.cbegin();
    return makeFailure(
        Error::Kind::Ambiguous,
        Tr::tr("The heading “%1” is not a whole date. Say which month that column is in.")
            .arg(heading),
        ErrorField::Month);
}

/// A @p heading that would be earlier than @p previous starts the next month or year.
QDate computeNextGridDate(QDate previous, const QString &heading, DateOrder order)
{
    if (getHeadingPrecision(heading) == HeadingPrecision::Day) {
        const int day = parseDayOfMonth(heading);
        const QDate month = previous.addMonths(day < previous.day() ? 1 : 0);
        return {month.year(), month.month(), day};
    }
    const QDate date =
        parseDateCell(addYearToHeading(heading, previous.year()), order).value_or(QDate());
    return date.isValid() && date.month() < previous.month() ? date.addYears(1) : date;
}

} // namespace

QList<qsizetype> findDayColumns(const TableRow &header)
{
    QMap<HeadingPrecision, QList<qsizetype>> columns;
    for (qsizetype column = 0; column < header.cells.size(); ++column)
        columns[getHeadingPrecision(header.cells.at(column))].append(column);
    QList<qsizetype> partialDateColumns =
        columns.value(HeadingPrecision::DayAndMonth) + columns.value(HeadingPrecision::Day);
    QList<qsizetype> dayColumns = columns.value(HeadingPrecision::FullDate);
    if (partialDateColumns.size() > 1)
        dayColumns += partialDateColumns;
    std::ranges::sort(dayColumns);
    return dayColumns;
}

Result<QList<Day>> readGridDays(const QStringList &headings, const QStringList &titles,
                                const ImportOptions &options)
{
    QDate previous;
    if (getHeadingPrecision(headings.first()) != HeadingPrecision::FullDate) {
        const Result<QDate> month = resolveFirstGridMonth(headings.first(), titles, options);
        DAYMARK_CHECK(month);
        previous = *month;
    }
    QStringList headingsWithYear;
    for (const QString &heading : headings) {
        const bool lacksYear = getHeadingPrecision(heading) == HeadingPrecision::DayAndMonth;
        headingsWithYear.append(
            lacksYear ? addYearToHeading(heading, previous.isValid() ? previous.year() : 2024)
                      : heading);
    }
    const Result<DateOrder> order =
        options.dateOrder ? *options.dateOrder : detectDateOrder(headingsWithYear);
    DAYMARK_CHECK(order);

    QList<Day> days;
    for (const QString &heading : headings) {
        const QDate date = getHeadingPrecision(heading) == HeadingPrecision::FullDate
                               ? parseDateCell(heading, *order).value_or(QDate())
                               : computeNextGridDate(previous, heading, *order);
        // A form has 31 columns for any month. A mark in a column with an invalid date is reported.
        days.append(date.isValid() ? Day(date) : Day::getMinDay() - 1);
        previous = date.isValid() ? date : previous;
    }
    return days;
}

} // namespace daymark

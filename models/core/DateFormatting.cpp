#include "models/core/DateFormatting.h"

#include "models/core/Tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

QString formatDate(QDate date, DateFormat dateFormat)
{
    static constexpr std::array formats{
        //: This and the next six are date formats, as QLocale reads them.
        QT_TRANSLATE_NOOP("daymark::Tr", "d MMM"),
        QT_TRANSLATE_NOOP("daymark::Tr", "d MMM yyyy"),
        QT_TRANSLATE_NOOP("daymark::Tr", "ddd d MMM"),
        QT_TRANSLATE_NOOP("daymark::Tr", "ddd d MMM yyyy"),
        QT_TRANSLATE_NOOP("daymark::Tr", "dddd d MMMM"),
        QT_TRANSLATE_NOOP("daymark::Tr", "MMM"),
        QT_TRANSLATE_NOOP("daymark::Tr", "MMM yyyy")};
    QString format = Tr::tr(formats.at(static_cast<size_t>(dateFormat)));
    // English locales share one translation catalogue, but use two field orders.
    const QLocale locale;
    static const QRegularExpression dayFirstPattern(uR"(\bd (M+))"_s);
    if (locale.dateFormat().contains("MMMM d"_L1))
        format.replace(dayFirstPattern, uR"(\1 d)"_s).replace("d yyyy"_L1, "d, yyyy"_L1);
    return locale.toString(date, format);
}

QString formatDays(Day day, Day today)
{
    return formatDate(day.toDate(), day.toDate().year() == today.toDate().year()
                                        ? DateFormat::Weekday
                                        : DateFormat::WeekdayYear);
}

QString formatDays(DayRange days, Day today)
{
    if (days.first == days.last)
        return formatDays(days.first, today);
    return Tr::tr("%1 to %2").arg(formatDays(days.first, today), formatDays(days.last, today));
}

QString formatDays(const DaySet &days, Day today)
{
    constexpr qsizetype maxRangeCount = 3;
    QStringList parts;
    QList<Day> remainingDays = days.toList();
    while (!remainingDays.isEmpty() && parts.size() < maxRangeCount) {
        DayRange range{remainingDays.last(), remainingDays.last()};
        remainingDays.removeLast();
        while (!remainingDays.isEmpty() && remainingDays.last() + 1 == range.first)
            range.first = remainingDays.takeLast();
        parts.prepend(formatDays(range, today));
    }
    QString joinedRanges = parts.join(", "_L1);
    if (remainingDays.isEmpty())
        return joinedRanges;
    return Tr::tr("%1 and %n earlier day(s)", nullptr, static_cast<int>(remainingDays.size()))
        .arg(joinedRanges);
}

QString formatSignedNumber(qint64 number)
{
    return (number > 0 ? QLocale().positiveSign() : QString()) + QLocale().toString(number);
}

} // namespace daymark

#include "models/core/MonthFormatting.h"

#include "models/core/Tr.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace daymark {

QString formatMonth(Day day)
{
    const QLocale locale;
    const QDate date = day.toDate();
    // QLocale would inflect the month name as if it followed a day number.
    const QString name = u"'%1'"_s.arg(locale.standaloneMonthName(date.month()));
    //: A date format, as QLocale reads it.
    return locale.toString(date, Tr::tr("MMMM yyyy").replace("MMMM"_L1, name));
}

} // namespace daymark

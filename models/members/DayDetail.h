#pragma once

#include "models/members/MemberView.h"
#include "models/rules/Calendar.h"

namespace daymark {

/// All data about one day of one member.
struct DayDetail
{
    struct Event
    {
        QDateTime timestamp; ///< In the site's zone.
        QString description;
        QString kioskName; ///< The kiosk's name.
        QString actor;     ///< Empty for the member's own scan.
    };

    CalendarDay day;
    QString summary;
    qint64 points = 0;
    QStringList rewards; ///< The names of the rewards earned on this day.
    QList<Event> events; ///< Earliest first.
};

Result<DayDetail> loadDayDetail(const Context &context, const MemberRef &memberRef, Day day);

/// Returns text such as "Visited, day 3 of a streak" or "Closed".
[[nodiscard]] QString describeDay(const CalendarDay &day, Day today);

} // namespace daymark

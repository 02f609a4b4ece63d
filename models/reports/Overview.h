#pragma once

#include "models/reports/ReportContext.h"

namespace daymark {

/// The reports that the dashboard displays.
struct Overview
{
    Site site;
    Day today;
    bool hasMembers = false;
    ReportTable daily;   ///< The last four weeks.
    ReportTable weekly;  ///< Last week and this one.
    ReportTable monthly; ///< Last month and this one.
    ReportTable hours;   ///< For today.
    ReportTable arrivals;
    ReportTable streaks;
    qint64 callListCount = 0;
};

Result<Overview> loadOverview(const Context &context, const QString &group);

/// The values that a report's filter controls offer.
struct ReportFilterChoices
{
    Day today;
    Qt::DayOfWeek firstWeekday = Qt::Monday;
    QStringList groups;
};

Result<ReportFilterChoices> loadReportFilterChoices(const Context &context);

} // namespace daymark

#pragma once

#include "models/core/DaySet.h"
#include "models/reports/ReportContext.h"

namespace daymark {

/// The parameters of the report that the Reports page shows.
struct ReportRequest
{
    /// In the order of buildReportCatalogue().
    enum class ReportType {
        Visitors,
        Year,
        Hours,
        Arrivals,
        Leaders,
        Attendance,
        Retention,
        Goal,
        CallList
    };

    ReportType reportType = ReportType::Visitors;
    int variant = 0;
    ReportFilter filter;
    int amount = 0;
    DaySet selectedDays; ///< For report types that allow selecting individual days.
};

/// One report type of the Reports page: its options, its query function and its display type.
struct ReportEntry
{
    enum class DisplayType { Bars, Year, Hours, Grid, List };

    struct Variant
    {
        QString name; ///< Empty if this is the only variant.
        QString title;
        RelativeRange defaultRange; ///< Used until the user selects another range.
    };

    struct NumericParameter
    {
        QString label;
        int defaultValue = 0;
        int maxValue = 0;
        QString zeroValueText; ///< Displayed for the value 0. Empty if 0 is not allowed.
    };

    QString name;
    DisplayType displayType = DisplayType::List;
    QList<Variant> variants;
    std::optional<NumericParameter> amount;
    QString note; ///< Help text that explains the report.
    QString emptyHeading;
    Result<ReportTable> (*buildReport)(const Context &, const ReportRequest &) = nullptr;
};

[[nodiscard]] QList<ReportEntry> buildReportCatalogue();

/// Returns the default request for @p reportType and @p variant.
[[nodiscard]] ReportRequest makeDefaultReportRequest(ReportRequest::ReportType reportType,
                                                     int variant = 0);

} // namespace daymark

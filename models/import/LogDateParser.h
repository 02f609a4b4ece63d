#pragma once

#include "models/import/DateColumn.h"
#include "models/import/TimeOfDay.h"
#include "models/rules/Site.h"

#include <QHash>

#include <functional>

namespace daymark {

/// Converts the dates and times of a log to site days. A long log has few distinct dates, so parsed
/// dates are cached.
class LogDateParser
{
public:
    /// Passes the column's dates to the detector, from the first row until it is conclusive. Called
    /// at most once, and only if an ambiguous date precedes every unambiguous one.
    using ColumnScanner = std::function<Result<>(DateOrderDetector &)>;

    LogDateParser(const Site &site, std::optional<DateOrder> order, ColumnScanner scanColumn);

    /// Returns nullopt if @p dateTime has no valid date. A failure applies to the whole column.
    Result<std::optional<Day>> parseDay(const DateAndTime &dateTime);

private:
    Result<std::optional<Day>> parseDate(const QString &date);
    [[nodiscard]] qint64 getSiteUtcOffset(qint64 unixTime);

    QTimeZone m_zone;
    int m_dayStartSeconds; ///< Since midnight.
    std::optional<DateOrder> m_order;
    ColumnScanner m_scanColumn;
    DateOrderDetector m_orderDetector;
    QHash<QString, std::optional<Day>> m_dateCache;
    /// Keyed by quarter hour, since all UTC offset transitions fall on one.
    QHash<qint64, int> m_offsetCache;
};

} // namespace daymark

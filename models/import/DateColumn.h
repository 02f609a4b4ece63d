#pragma once

#include "models/core/Day.h"

#include <QStringList>

#include <optional>

namespace daymark {

enum class DateOrder { DayFirst, MonthFirst };

/// Parses a date in the formats of spreadsheets and exports, ignoring any time. The date may be
/// outside the supported day range. Returns nullopt if @p cell is not a date.
[[nodiscard]] std::optional<QDate> parseDateCell(const QString &cell, DateOrder order);
/// Returns whether @p cell is a date in either DateOrder.
[[nodiscard]] bool isDate(const QString &cell);

/// Returns the first day of the month in a @p title such as "Attendance, March 2026".
[[nodiscard]] std::optional<QDate> parseMonthFromTitle(const QString &title);

/// Infers the order of day and month from the dates of a column.
class DateOrderDetector
{
public:
    void addSample(const QString &cell);

    /// Returns whether some sample is valid in only one order.
    [[nodiscard]] bool isConclusive() const
    {
        return !m_dayFirstSample.isEmpty() || !m_monthFirstSample.isEmpty();
    }
    /// Fails, with the field "dateOrder", if both orders are valid but give different dates, or if
    /// samples require conflicting orders.
    Result<DateOrder> getDateOrder() const;

private:
    QString m_dayFirstSample;
    QString m_monthFirstSample;
    QString m_ambiguousSample;
};

/// Returns the date order inferred from all of @p cells.
Result<DateOrder> detectDateOrder(const QStringList &cells);

} // namespace daymark

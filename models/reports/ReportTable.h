#pragma once

#include "models/core/Day.h"
#include "models/core/Ids.h"

#include <QList>
#include <QTime>

#include <variant>

namespace daymark {

/// The result type of every report, so that one item model, one printer and one exporter handle all
/// of them.
struct ReportTable
{
    /// std::monostate represents a value that is not yet known.
    using Cell = std::variant<std::monostate, QString, qint64, Day, QTime>;

    struct Column
    {
        enum class Type { Text, Number, Percent, Day, Month, Time };

        QString key; ///< For scripts: never translated.
        QString title;
        Type type = Type::Number;
        bool isContactDetail = false; ///< Restricts the export of the table: see exportReport().

        [[nodiscard]] bool isNumeric() const
        {
            return type == Type::Number || type == Type::Percent;
        }
        /// Formats @p cell for the command line, independent of locale: 2026-03-09, 2026-03, 07:42.
        [[nodiscard]] QString formatPlain(const Cell &cell) const;
        [[nodiscard]] QString formatLocalized(const Cell &cell) const;

        friend bool operator==(const Column &, const Column &) = default;
    };

    struct Row
    {
        QList<Cell> cells;
        std::optional<MemberId> member; ///< The member that the row describes.

        /// Returns 0 for a non-numeric cell.
        [[nodiscard]] qint64 getNumber(qsizetype column) const;
        [[nodiscard]] Day getDay(qsizetype column) const { return std::get<Day>(cells.at(column)); }

        friend bool operator==(const Row &, const Row &) = default;
    };

    DayRange days; ///< The range that the report covers.
    QList<Column> columns;
    QList<Row> rows;
    qint64 omittedRowCount = 0; ///< Rows omitted because of the limit.
    /// Set by a report of arrival times that lacks visits up to this day: see TimeCoverage.h.
    std::optional<Day> firstTimedDay;

    /// Returns whether the table has no rows, or only zeros.
    [[nodiscard]] bool isBlank() const;
    [[nodiscard]] bool hasContactDetails() const
    {
        return std::ranges::any_of(columns, &Column::isContactDetail);
    }

    friend bool operator==(const ReportTable &, const ReportTable &) = default;
};

} // namespace daymark

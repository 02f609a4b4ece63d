#include "models/import/Memberships.h"

#include "models/core/Tr.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

std::optional<MemberStatus> parseStatusCell(const QString &cell)
{
    using enum MemberStatus;
    for (const MemberStatus status : {Active, Expired, Suspended, Archived}) {
        if (isKnownWord(cell, getStatusKey(status)))
            return status;
    }
    return std::nullopt;
}

/// Parses each distinct cell once: even a million rows have few distinct statuses and dates.
class MembershipCellParser
{
public:
    explicit MembershipCellParser(const QList<RosterRow> &rows)
    {
        for (const RosterRow &row : rows) {
            if (!row.statusCell.isEmpty() && !m_statuses.contains(row.statusCell))
                m_statuses.insert(row.statusCell, parseStatusCell(row.statusCell));
            if (!row.expiryCell.isEmpty())
                m_dates.insert(row.expiryCell, {});
            for (const auto &[field, cell] : row.dateCells)
                m_dates.insert(cell, {});
        }
    }

    [[nodiscard]] bool hasOnlyUnknownStatuses() const
    {
        return !m_statuses.isEmpty() && std::ranges::none_of(m_statuses, &Status::has_value);
    }

    Result<> readDates(std::optional<DateOrder> explicitOrder)
    {
        QStringList cells = m_dates.keys();
        cells.sort();
        const Result<DateOrder> order = explicitOrder ? *explicitOrder : detectDateOrder(cells);
        DAYMARK_CHECK(order);
        for (const QString &cell : std::as_const(cells))
            m_dates[cell] = parseDateCell(cell, *order);
        return {};
    }

    Result<> readStatus(RosterRow &row) const
    {
        row.status = m_statuses.value(row.statusCell);
        if (row.status || row.statusCell.isEmpty())
            return {};
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("“%1” is not a status. Use active, expired, suspended or archived, or "
                   "leave that column out.")
                .arg(row.statusCell.left(40)));
    }

    Result<> readExpiry(RosterRow &row) const
    {
        const std::optional<QDate> date = m_dates.value(row.expiryCell);
        if (date && *date <= Day::getMaxDay().toDate()) {
            // Exports write 1899-12-30 or similar for a missing date.
            if (*date > Day::getMinDay().toDate())
                row.profile.expires = Day(*date);
        } else if (date || (!row.expiryCell.isEmpty() && isKnownWord(row.expiryCell, u"never"_s))) {
            row.neverExpires = true;
        } else if (!row.expiryCell.isEmpty()) {
            return makeFailure(Error::Kind::Invalid,
                               Tr::tr("The expiry “%1” is not a date. Write it like 2026-12-31.")
                                   .arg(row.expiryCell.left(40)));
        }
        return {};
    }

    Result<> readDetailDates(RosterRow &row) const
    {
        for (const auto &[field, cell] : std::as_const(row.dateCells)) {
            // The field rejects a cell that is not a date, with an error that quotes it.
            const std::optional<QDate> date = m_dates.value(cell);
            const Result<> result =
                field->parseValue(row.profile, date ? date->toString(Qt::ISODate) : cell.left(40));
            if (!result) {
                return makeFailure(Error::Kind::Invalid,
                                   Tr::tr("%1: %2").arg(field->getLabel(), result.error().message));
            }
        }
        return {};
    }

private:
    using Status = std::optional<MemberStatus>;

    QHash<QString, Status> m_statuses;
    QHash<QString, std::optional<QDate>> m_dates;
};

} // namespace

Result<> readMemberships(Roster &roster, const ImportOptions &options)
{
    MembershipCellParser parser(roster.rows);
    DAYMARK_CHECK(parser.readDates(options.dateOrder));
    // "Status" is also the heading of columns with "Student" and "Senior", or "Gold" and "Silver".
    if (parser.hasOnlyUnknownStatuses() && !options.mapping.contains(ImportField::Status))
        roster.columns.columnIndexes.remove(ImportField::Status);

    QList<RosterRow> validRows;
    for (RosterRow &row : roster.rows) {
        Result<> result = parser.readExpiry(row);
        if (result)
            result = parser.readDetailDates(row);
        if (result && roster.columns.hasField(ImportField::Status))
            result = parser.readStatus(row);
        if (result)
            validRows.append(std::move(row));
        else
            roster.skippedRows.append({row.line, result.error().message});
    }
    roster.rows = std::move(validRows);
    return {};
}

} // namespace daymark

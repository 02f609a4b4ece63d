#pragma once

#include "models/store/Changes.h"
#include "storage/sqlite/records/MemberRows.h"

#include <span>

namespace daymark::sqlite {

/// The folded scans. Each fold appends one row for each day and member block that it has scans for,
/// so a large batch costs few rows and nothing is rewritten. It may contain a scan twice.
class VisitLog
{
public:
    struct Entry
    {
        Row row{};
        Day day;
        Instant timestamp;
        KioskId kiosk{};
        ScanMethod method = ScanMethod::Badge;

        [[nodiscard]] Scan toScan(MemberId member) const
        {
            return {member, day, timestamp, kiosk, method};
        }
    };

    explicit VisitLog(Database &database);

    /// Appends @p entries, which must be sorted by row.
    void addEntries(std::span<const Entry> entries);

    [[nodiscard]] std::vector<Entry> readEntries(Day day);
    [[nodiscard]] std::vector<Entry> readEntries(Day day, Row row);
    /// Returns the first day from @p day on that has a scan.
    [[nodiscard]] std::optional<Day> findFirstDayFrom(Day day);

private:
    [[nodiscard]] std::vector<Entry> unpackEntries(Database::ResultSet resultSet, Day day,
                                                   std::optional<Row> rowFilter);

    Database &m_database;
};

} // namespace daymark::sqlite

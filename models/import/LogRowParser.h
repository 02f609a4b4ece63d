#pragma once

#include "models/import/AttendanceCellParser.h"
#include "models/import/ImportVisits.h"
#include "models/import/LogDateParser.h"
#include "models/import/LogLayout.h"
#include "models/import/Table.h"

namespace daymark {

/// Parses the rows of a file and streams them to a VisitSink. All constructor arguments must
/// outlive it.
class LogRowParser
{
public:
    LogRowParser(const Table &table, const LogLayout &layout, const ImportOptions &options,
                 VisitSink &sink);

    Result<> readRows(const Progress &progress);
    [[nodiscard]] const QStringList &getUnknownMarks() const
    {
        return m_cellParser.getUnknownMarks();
    }

private:
    Result<> readGridHeader();
    Result<> processRow(const TableRow &row);
    Result<> processVisitRow(const TableRow &row, const Attendee &attendee);
    Result<> processGridRow(const TableRow &row, const Attendee &attendee);
    Result<Attendee> parseAttendee(const TableRow &row) const;
    [[nodiscard]] bool isVisit(const TableRow &row);
    [[nodiscard]] DateAndTime parseDateAndTime(const TableRow &row) const;
    [[nodiscard]] bool hasKnownHeading(ImportField field, const QString &key) const;
    [[nodiscard]] bool hasDecimalZeros(ImportField field) const;
    Result<> scanDateColumn(DateOrderDetector &detector) const;

    const Table &m_table;
    const LogLayout &m_layout;
    const Columns &m_columns;
    const ImportOptions &m_options;
    VisitSink &m_sink;
    /// The heading is "Present" or similar, so a blank cell means absent.
    bool m_isStatusCheckbox;
    /// The heading is "Check-in" or similar, so a blank cell means absent.
    bool m_isArrivalTimeColumn;
    bool m_hasDecimalNumbers;
    bool m_hasDecimalBadges;
    AttendanceCellParser m_cellParser;
    LogDateParser m_dateParser;
    QList<Day> m_gridDays;
    int m_rowCount = 0;
};

} // namespace daymark

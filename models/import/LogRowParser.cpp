#include "models/import/LogRowParser.h"

#include "models/core/Tr.h"
#include "models/import/CellParsing.h"
#include "models/import/GridDays.h"
#include "models/import/Limits.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace daymark {

LogRowParser::LogRowParser(const Table &table, const LogLayout &layout,
                           const ImportOptions &options, VisitSink &sink)
    : m_table(table)
    , m_layout(layout)
    , m_columns(layout.columns)
    , m_options(options)
    , m_sink(sink)
    , m_isStatusCheckbox(hasKnownHeading(ImportField::Attendance, u"tick"_s))
    , m_isArrivalTimeColumn(hasKnownHeading(ImportField::Time, u"arrival"_s))
    , m_hasDecimalNumbers(hasDecimalZeros(ImportField::Number))
    , m_hasDecimalBadges(hasDecimalZeros(ImportField::Badges))
    , m_cellParser(options.marks, layout.isGrid() || m_isStatusCheckbox
                                      || !m_columns.hasField(ImportField::Attendance))
    , m_dateParser(sink.getSite(), options.dateOrder,
                   [this](DateOrderDetector &detector) { return scanDateColumn(detector); })
{}

Result<> LogRowParser::readRows(const Progress &progress)
{
    if (m_layout.isGrid())
        DAYMARK_CHECK(readGridHeader());
    DAYMARK_CHECK(m_table.forEachRow(
        m_columns.header, [this](const TableRow &row) { return processRow(row); }, progress));
    return m_cellParser.requireAllMarksKnown();
}

Result<> LogRowParser::readGridHeader()
{
    QStringList headings;
    for (const qsizetype column : m_layout.dayColumns)
        headings.append(m_columns.header.cells.at(column));
    QStringList titles{m_table.getSheetName()};
    for (const TableRow &row : m_table.getLeadingRows()) {
        if (row.line < m_columns.header.line)
            titles += row.cells;
    }
    return readGridDays(headings, titles, m_options).map([this](const QList<Day> &days) {
        m_gridDays = days;
    });
}

Result<> LogRowParser::processRow(const TableRow &row)
{
    if (++m_rowCount > limits::maxLogRows)
        return makeFailure(makeTooManyRowsError(m_options.path, limits::maxLogRows));
    if (m_cellParser.isUnknownLimitReached())
        return m_cellParser.requireAllMarksKnown();
    const Result<Attendee> attendee = parseAttendee(row);
    if (!attendee) {
        m_sink.skipRow(row.line, attendee.error().message);
        return {};
    }
    return m_layout.isGrid() ? processGridRow(row, *attendee) : processVisitRow(row, *attendee);
}

Result<> LogRowParser::processVisitRow(const TableRow &row, const Attendee &attendee)
{
    // The dates of absences also count towards detecting the date order.
    const Result<std::optional<Day>> day = m_dateParser.parseDay(parseDateAndTime(row));
    DAYMARK_CHECK(day);
    if (!*day) {
        const QString cell = m_columns.getCell(row, ImportField::Date);
        m_sink.skipRow(
            row.line,
            cell.isEmpty()
                ? Tr::tr("This row has no date.")
                : Tr::tr("“%1” is not a date. Write it like 2026-12-31.").arg(cell.left(40)));
        return {};
    }
    if (isVisit(row))
        return m_sink.addVisits(row.line, attendee, **day);
    m_sink.recordNonVisit();
    return {};
}

Result<> LogRowParser::processGridRow(const TableRow &row, const Attendee &attendee)
{
    DaySet days;
    for (qsizetype index = 0; index < m_gridDays.size(); ++index) {
        const qsizetype column = m_layout.dayColumns.at(index);
        const QString cell = row.cells.value(column).trimmed();
        if (cell.isEmpty())
            continue;
        if (m_cellParser.classifyCell(cell) != AttendanceCellParser::Attendance::Visit) {
            m_sink.recordNonVisit();
        } else if (m_gridDays.at(index).isSupported()) {
            days.insert(m_gridDays.at(index));
        } else {
            m_sink.skipRow(row.line, Tr::tr("The column “%1” is marked, but there is no such day.")
                                         .arg(m_columns.header.cells.at(column)));
        }
    }
    return m_sink.addVisits(row.line, attendee, days);
}

Result<Attendee> LogRowParser::parseAttendee(const TableRow &row) const
{
    if (m_columns.header.line > 0)
        DAYMARK_CHECK(validateRowWidth(row, m_columns));
    if (m_layout.isGrid())
        DAYMARK_CHECK(rejectTotalRow(row));
    const Result<QString> number = parseCodeCell(m_columns.getCell(row, ImportField::Number));
    DAYMARK_CHECK(number);
    const Result<QString> badge = parseCodeCell(m_columns.getCell(row, ImportField::Badges));
    DAYMARK_CHECK(badge);
    Attendee attendee{m_hasDecimalNumbers ? stripDecimalZeros(*number) : *number,
                      getFirstListItem(m_hasDecimalBadges ? stripDecimalZeros(*badge) : *badge),
                      getFirstListItem(m_columns.getCell(row, ImportField::Email)),
                      readFullName(row, m_columns)};
    if (attendee == Attendee())
        return makeFailure(Error::Kind::Invalid, Tr::tr("This row does not say who came."));
    return attendee;
}

bool LogRowParser::isVisit(const TableRow &row)
{
    if (m_layout.punchStateColumn && row.cells.value(*m_layout.punchStateColumn) == u'1')
        return false;
    bool hasStatus = false;
    bool isPresent = true;
    for (const QList columns = m_columns.columnIndexes.value(ImportField::Attendance);
         const qsizetype column : columns) {
        if (const QString cell = row.cells.value(column).trimmed(); !cell.isEmpty()) {
            hasStatus = true;
            isPresent = m_cellParser.classifyCell(cell) == AttendanceCellParser::Attendance::Visit
                        && isPresent;
        }
    }
    if (hasStatus || m_isStatusCheckbox)
        return hasStatus && isPresent;
    if (!m_isArrivalTimeColumn)
        return true;
    const QString arrival = m_columns.getCell(row, ImportField::Time);
    return !arrival.isEmpty()
           && (splitDateAndTime(arrival).time
               || m_cellParser.classifyCell(arrival) == AttendanceCellParser::Attendance::Visit);
}

DateAndTime LogRowParser::parseDateAndTime(const TableRow &row) const
{
    DateAndTime dateCell = splitDateAndTime(m_columns.getCell(row, ImportField::Date));
    if (!m_columns.hasField(ImportField::Time))
        return dateCell;
    const DateAndTime timeCell = splitDateAndTime(m_columns.getCell(row, ImportField::Time));
    if (!timeCell.time)
        return dateCell;
    // If the time cell contains a date, that date is used.
    constexpr qsizetype minDateLength = 5;
    const bool hasOwnDate =
        timeCell.date.size() >= minDateLength && !timeCell.date.startsWith("1899"_L1);
    return {hasOwnDate ? timeCell.date : dateCell.date, timeCell.time};
}

bool LogRowParser::hasKnownHeading(ImportField field, const QString &key) const
{
    return m_columns.hasField(field) && isKnownWord(m_columns.getMapping().value(field), key);
}

bool LogRowParser::hasDecimalZeros(ImportField field) const
{
    bool hasMatch = false;
    for (const TableRow &row : m_table.getLeadingRows()) {
        const QString cell = m_columns.getCell(row, field);
        if (row.line <= m_columns.header.line || cell.isEmpty() || !cell.front().isDigit())
            continue;
        if (stripDecimalZeros(cell) == cell)
            return false;
        hasMatch = true;
    }
    return hasMatch;
}

Result<> LogRowParser::scanDateColumn(DateOrderDetector &detector) const
{
    constexpr qsizetype maxSeenDates = 100'000;
    QSet<QString> seen;
    const auto sampleRow = [&](const TableRow &row) {
        const QString date = parseDateAndTime(row).date;
        if (row.line > m_columns.header.line && !seen.contains(date)) {
            detector.addSample(date);
            if (seen.size() < maxSeenDates)
                seen.insert(date);
        }
        return detector.isConclusive();
    };
    return m_table.readUntil(sampleRow, m_options.progress.makeSubrange(0, 0));
}

} // namespace daymark

#pragma once

#include "models/import/ImportOptions.h"
#include "models/import/ImportReport.h"

namespace daymark {

/// One table of a file: a whole text file, or a sheet of a workbook.
class Table
{
public:
    using Predicate = std::function<bool(const QList<TableRow> &leadingRows)>;

    /// Opens the sheet named in @p options, else the first whose leading rows satisfy @p isMatch,
    /// else the first sheet.
    static Result<Table> openTable(const TableReader &reader, const ImportOptions &options,
                                   const Predicate &isMatch);

    /// Fails, with the field "sheet", if other sheets also match and would be ignored.
    Result<> requireSingleMatchingSheet() const;

    /// Returns the first rows, which are searched for the header.
    [[nodiscard]] const QList<TableRow> &getLeadingRows() const { return m_leadingRows; }
    [[nodiscard]] const QString &getSheetName() const { return m_source.sheet; }
    [[nodiscard]] const QStringList &getSheetNames() const { return m_sheets; }

    /// Calls @p handleRow with each row below @p header. Skips copies of the header, which printed
    /// reports repeat on every page.
    Result<> forEachRow(const TableRow &header, const TableReader::RowHandler &handleRow,
                        const Progress &progress) const;
    /// Reads rows until @p shouldStop returns true.
    Result<> readUntil(const std::function<bool(const TableRow &)> &shouldStop,
                       const Progress &progress) const;

    /// Stores the column mapping and the sheet names in @p report.
    void populateReportSource(const Columns &columns, ImportReport &report) const;

private:
    Table(const TableReader &reader, TableSource source, QStringList sheets);

    const TableReader *m_reader;
    TableSource m_source;
    QStringList m_sheets;
    QStringList m_matchingSheets;
    QList<TableRow> m_leadingRows;
};

} // namespace daymark

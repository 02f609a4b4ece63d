#pragma once

#include "models/import/TableReader.h"

#include <memory>

struct csv_parser; // NOLINT(readability-identifier-naming): libcsv names it.

namespace daymark::files {

/// Splits UTF-8 text into rows with libcsv, and tracks line numbers.
class CsvParser
{
public:
    CsvParser(char separator, TableReader::RowHandler handleRow);
    ~CsvParser();
    Q_DISABLE_COPY_MOVE(CsvParser)

    /// Returns the separator (comma, semicolon or tab) that splits @p sample into the most regular
    /// table.
    [[nodiscard]] static char detectSeparator(QByteArrayView sample);

    /// @p text may be split at any byte.
    Result<> feedText(QByteArrayView text);
    Result<> finishParsing();

private:
    static void handleCellEnd(void *text, size_t size, void *self);
    static void handleRowEnd(int terminator, void *self);

    Result<> feedLine(QByteArrayView line);
    [[nodiscard]] Error makeUnclosedQuoteError() const;

    std::unique_ptr<csv_parser> m_parser;
    TableReader::RowHandler m_handleRow;
    TableRow m_row;
    qsizetype m_rowBytes = 0;
    int m_line = 1;
    char m_lastByte = 0;
    bool m_hasRowEnded = false;
};

} // namespace daymark::files

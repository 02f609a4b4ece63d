#include "storage/files/CsvParser.h"

#include "models/core/Tr.h"
#include "models/import/Limits.h"
#include "storage/files/FormulaGuard.h"
#include "storage/files/Rows.h"

#include <QMap>

#include <csv.h>

namespace daymark::files {

namespace {

constexpr unsigned char lenientCsvOptions = CSV_REPALL_NL;
constexpr unsigned char strictCsvOptions = lenientCsvOptions | CSV_STRICT;
constexpr int maxSampleRows = 100;

bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

/// Returns the number of rows that @p separator splits, the number of them with the most common
/// width, and that width.
std::tuple<int, int, qsizetype> computeSeparatorScore(QByteArrayView sample, char separator)
{
    QMap<qsizetype, int> rowCountByWidth;
    int sampledRowCount = 0;
    int splitRowCount = 0;
    CsvParser parser(separator, [&](const TableRow &row) -> Result<> {
        if (row.cells.size() > 1) {
            ++splitRowCount;
            ++rowCountByWidth[row.cells.size()];
        }
        return ++sampledRowCount < maxSampleRows ? Result<>() : makeFailure(Error());
    });
    // The rows before a syntax error suffice as a sample; the actual parse reports the error.
    if (parser.feedText(sample))
        std::ignore = parser.finishParsing();

    std::tuple<int, int, qsizetype> bestScore;
    for (const auto &[width, rowCount] : rowCountByWidth.asKeyValueRange())
        bestScore = std::max(bestScore, {splitRowCount, rowCount, width});
    return bestScore;
}

} // namespace

CsvParser::CsvParser(char separator, TableReader::RowHandler handleRow)
    : m_parser(std::make_unique<csv_parser>())
    , m_handleRow(std::move(handleRow))
{
    csv_init(m_parser.get(), lenientCsvOptions);
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
    csv_set_blk_size(m_parser.get(), 1 << 16);
}

CsvParser::~CsvParser()
{
    csv_free(m_parser.get());
}

char CsvParser::detectSeparator(QByteArrayView sample)
{
    // On a tie, the separator that is rarer in ordinary text is chosen.
    return std::ranges::max({'\t', ';', ','}, {}, [&](char separator) {
        return computeSeparatorScore(sample, separator);
    });
}

Result<> CsvParser::feedText(QByteArrayView text)
{
    while (!text.isEmpty()) {
        const qsizetype length = std::min<qsizetype>(
            std::ranges::find_if(text, isLineEnd) - text.begin() + 1, text.size());
        DAYMARK_CHECK(feedLine(text.first(length)));
        text = text.sliced(length);
    }
    return {};
}

Result<> CsvParser::feedLine(QByteArrayView line)
{
    if (m_rowBytes == 0)
        m_row.line = m_line;
    m_rowBytes += line.size();
    if (m_rowBytes > limits::maxRowBytes) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The row on line %1 is longer than 1 MiB. Check it for a quote that is "
                   "never closed.")
                .arg(m_row.line));
    }
    const auto size = static_cast<size_t>(line.size());
    if (csv_parse(m_parser.get(), line.data(), size, handleCellEnd, handleRowEnd, this) != size)
        return makeFailure(makeUnclosedQuoteError());

    const bool completesCrLf = m_lastByte == '\r' && line.front() == '\n';
    m_lastByte = line.back();
    if (isLineEnd(m_lastByte) && !completesCrLf)
        ++m_line;

    if (!std::exchange(m_hasRowEnded, false)) {
        // Robert "Bob" Lee needs no escaping. But a cell that spans a line break must be closed
        // properly, or a stray quote would consume every row up to the next quote.
        if (isLineEnd(m_lastByte))
            csv_set_opts(m_parser.get(), strictCsvOptions);
        return {};
    }
    m_rowBytes = 0;
    Result<> result = dispatchRow(m_row, m_handleRow);
    m_row.cells.clear();
    return result;
}

Result<> CsvParser::finishParsing()
{
    DAYMARK_CHECK(feedLine("\n"));
    return m_rowBytes == 0 ? Result<>() : makeFailure(makeUnclosedQuoteError());
}

void CsvParser::handleCellEnd(void *text, size_t size, void *self)
{
    auto *parser = static_cast<CsvParser *>(self);
    parser->m_row.cells.append(unescapeFormula(
        QString::fromUtf8(static_cast<const char *>(text), static_cast<qsizetype>(size))));
    csv_set_opts(parser->m_parser.get(), lenientCsvOptions);
}

void CsvParser::handleRowEnd(int, void *self)
{
    static_cast<CsvParser *>(self)->m_hasRowEnded = true;
}

Error CsvParser::makeUnclosedQuoteError() const
{
    return {Error::Kind::Invalid,
            Tr::tr("A quote on line %1 is never closed. Close it, or remove it.").arg(m_row.line)};
}

} // namespace daymark::files

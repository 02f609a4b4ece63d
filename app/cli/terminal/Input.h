#pragma once

#include "models/core/Result.h"

#include <QByteArrayList>

namespace daymark::cli {

/// Reads lines from standard input, and strips line terminators and byte order marks.
class LineReader
{
public:
    /// A longer line is truncated to this length plus one byte, so that the caller can detect it.
    /// It is returned without waiting for its terminator.
    static constexpr qsizetype maxLineBytes = 1024;

    /// Buffers up to @p readAheadCount lines in advance, if they are available without blocking.
    explicit LineReader(qsizetype readAheadCount = 0, qsizetype lineLimitBytes = maxLineBytes)
        : m_readAheadCount(readAheadCount)
        , m_lineLimitBytes(lineLimitBytes)
    {}

    [[nodiscard]] qsizetype getLineLimitBytes() const { return m_lineLimitBytes; }

    /// Returns the number of lines read but not yet taken.
    [[nodiscard]] qsizetype getBufferedLineCount() const { return m_lines.size(); }

    /// Blocks until one line is available, and returns up to @p limit available lines. Returns an
    /// empty list at the end of the input.
    Result<QByteArrayList> takeLines(qsizetype limit);

private:
    Result<> readChunk();
    void endLine();

    qsizetype m_readAheadCount;
    qsizetype m_lineLimitBytes;
    QByteArrayList m_lines;
    QByteArray m_partialLine;
    bool m_isAfterCarriageReturn = false;
    bool m_isDiscardingLine = false; ///< The current line exceeded the limit and was returned.
    bool m_isAtEnd = false;
};

/// Reads DAYMARK_STAFF_PASSWORD if set, else prompts twice without echo on a terminal, else reads a
/// line of standard input.
Result<QString> readNewPassword();
/// Prompts twice without echo on a terminal, or else reads a line of standard input.
Result<QString> readNewPin();
/// Reads a server URL as one line of standard input.
Result<QString> readUrlLine();

} // namespace daymark::cli

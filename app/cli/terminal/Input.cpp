#include "app/cli/terminal/Input.h"

#include "models/core/Tr.h"
#include "models/platform/Terminal.h"

#include <array>
#include <cstdio>

namespace daymark::cli {

namespace {

constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF");

Result<QString> readLine(LineReader &input, const QString &missingInputMessage)
{
    const Result<QByteArrayList> lines = input.takeLines(1);
    DAYMARK_CHECK(lines);
    const QByteArray line = lines->value(0);
    if (line.size() > input.getLineLimitBytes() || !line.isValidUtf8())
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("The line is too long, or is not UTF-8 text."));
    if (lines->isEmpty())
        return makeFailure(Error::Kind::Invalid, missingInputMessage);
    return QString::fromUtf8(line);
}

Result<QString> promptWithConfirmation(LineReader &input, const QString &firstPrompt,
                                       const QString &missingInputMessage)
{
    const auto promptForLine = [&](const QString &prompt) {
        std::fputs(qUtf8Printable(prompt), stderr);
        return readLine(input, missingInputMessage);
    };
    Result<QString> secret = promptForLine(firstPrompt);
    DAYMARK_CHECK(secret);
    const Result<QString> confirmation = promptForLine(Tr::tr("The same again: "));
    DAYMARK_CHECK(confirmation);
    if (*secret != *confirmation)
        return makeFailure(Error::Kind::Invalid, Tr::tr("The two differ. Try again."));
    return secret;
}

Result<QString> readSecret(const QString &prompt, const QString &missingInputMessage)
{
    LineReader input;
    if (!platform::isStandardInputTerminal())
        return readLine(input, missingInputMessage);
    Result<QString> secret;
    platform::runWithoutEcho(
        [&] { secret = promptWithConfirmation(input, prompt, missingInputMessage); });
    return secret;
}

} // namespace

Result<QByteArrayList> LineReader::takeLines(qsizetype limit)
{
    while (!m_isAtEnd && m_lines.size() < std::max(limit, m_readAheadCount)) {
        if (platform::pollStandardInput(m_lines.isEmpty() ? -1 : 0))
            DAYMARK_CHECK(readChunk());
        else if (!m_lines.isEmpty())
            break;
    }
    QByteArrayList taken = m_lines.mid(0, limit);
    m_lines.remove(0, taken.size());
    return taken;
}

Result<> LineReader::readChunk()
{
    std::array<char, 1 << 16> buffer{};
    const tl::expected<qsizetype, QString> byteCount = platform::readStandardInput(buffer);
    if (!byteCount) {
        return makeFailure(Error::Kind::Io,
                           Tr::tr("Standard input cannot be read: %1.").arg(byteCount.error()));
    }
    const auto isLineTerminator = [](char byte) { return byte == '\n' || byte == '\r'; };
    for (QByteArrayView remaining(buffer.data(), *byteCount); !remaining.isEmpty();) {
        const qsizetype length =
            std::ranges::find_if(remaining, isLineTerminator) - remaining.begin();
        if (!m_isDiscardingLine)
            m_partialLine +=
                remaining.first(std::min(length, m_lineLimitBytes + 1 - m_partialLine.size()));
        if (m_partialLine.size() > m_lineLimitBytes) {
            endLine();
            m_isDiscardingLine = true;
        }
        const char terminator = length < remaining.size() ? remaining.at(length) : '\0';
        // Serial badge readers end a line with only CR, which must be processed without waiting for
        // LF.
        const bool isCrLfTail = std::exchange(m_isAfterCarriageReturn, terminator == '\r')
                                && length == 0 && terminator == '\n';
        if (terminator != '\0' && !isCrLfTail && !std::exchange(m_isDiscardingLine, false))
            endLine();
        remaining = remaining.sliced(std::min(length + 1, remaining.size()));
    }
    m_isAtEnd = *byteCount == 0;
    if (m_isAtEnd && !m_partialLine.isEmpty())
        endLine();
    return {};
}

void LineReader::endLine()
{
    // Checked on every line, since each file concatenated with cat may start with a byte order
    // mark.
    if (m_partialLine.startsWith(byteOrderMark) && m_partialLine.size() <= m_lineLimitBytes)
        m_partialLine.remove(0, byteOrderMark.size());
    m_lines.append(std::exchange(m_partialLine, {}));
}

Result<QString> readNewPassword()
{
    if (QString password = qEnvironmentVariable("DAYMARK_STAFF_PASSWORD"); !password.isEmpty())
        return password;
    return readSecret(Tr::tr("Password: "),
                      Tr::tr("No password was given. Send it as a line of standard input, or set "
                             "DAYMARK_STAFF_PASSWORD."));
}

Result<QString> readNewPin()
{
    return readSecret(Tr::tr("PIN: "),
                      Tr::tr("No PIN was given. Send it as a line of standard input."));
}

Result<QString> readUrlLine()
{
    constexpr qsizetype maxUrlBytes = 16 << 10; // An access token may serve as the password.
    LineReader input(0, maxUrlBytes);
    return readLine(input, Tr::tr("No address was given. Send it as a line of standard input."));
}

} // namespace daymark::cli

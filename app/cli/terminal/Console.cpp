#include "app/cli/terminal/Console.h"

#include "app/cli/terminal/TextWidth.h"
#include "models/core/ErrorKey.h"
#include "models/core/Tr.h"

#include <QJsonDocument>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

/// Returns true for control characters, line separators and bidirectional formatting characters.
bool isTerminalControl(QChar character)
{
    const char16_t code = character.unicode();
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e)
           || (code >= 0x2066 && code <= 0x2069);
}

/// Encodes @p text as a UTF-8 line, with terminal control characters as JSON escapes, so JSON text
/// keeps its value.
QByteArray escapeTerminalLine(const QString &text)
{
    if (std::ranges::none_of(text, isTerminalControl))
        return text.toUtf8() + '\n';
    QString escaped;
    for (const QChar character : text) {
        if (isTerminalControl(character))
            escaped += "\\u"_L1 + QString::number(character.unicode(), 16).rightJustified(4, u'0');
        else
            escaped += character;
    }
    return escaped.toUtf8() + '\n';
}

bool writeToStream(std::FILE *stream, const QByteArray &bytes)
{
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

/// Appends the relevant command or option to the message of @p error. Use cases omit it, as the GUI
/// shares their messages.
QString formatErrorWithHint(const Error &error)
{
    QString hint;
    if (error.kind == Error::Kind::WrongClock)
        hint = Tr::tr("If the clock is right, run “daymarkctl clock confirm”.");
    else if (error.field == ErrorField::Encoding)
        hint = Tr::tr("The option is --encoding NAME.");
    else if (error.field == ErrorField::DateOrder)
        hint = Tr::tr("The option is --date-order dmy or --date-order mdy.");
    else if (error.field == ErrorField::Marks)
        hint = Tr::tr("The options are --present MARK and --absent MARK.");
    else if (error.field == ErrorField::Sheet)
        hint = Tr::tr("The option is --sheet NAME.");
    else if (error.field == ErrorField::Month)
        hint = Tr::tr("The option is --month YYYY-MM.");
    else if (error.field == ErrorField::DaysFromOne)
        hint = Tr::tr("The option is --days-from-1.");
    else if (error.field == ErrorField::Mapping)
        hint = Tr::tr("The option is --map FIELD=HEADER, as in --map name=Pupil.");
    return hint.isEmpty() ? error.message : error.message + u' ' + hint;
}

} // namespace

QByteArray Console::formatReply(const Reply &reply, bool isJson)
{
    QByteArray bytes;
    if (isJson && !reply.json.isNull()) {
        const QJsonDocument document = reply.json.isArray() ? QJsonDocument(reply.json.toArray())
                                                            : QJsonDocument(reply.json.toObject());
        bytes = escapeTerminalLine(QString::fromUtf8(document.toJson(QJsonDocument::Compact)));
    } else if (!isJson) {
        for (const QString &line : reply.lines)
            bytes += escapeTerminalLine(line);
    }
    return bytes;
}

void Console::printReply(const Reply &reply)
{
    queueOutput(formatReply(reply, m_isJsonOutput));
    if (reply.error)
        printDiagnostic("daymarkctl: "_L1 + formatErrorWithHint(*reply.error));
}

void Console::printReply(const Error &error)
{
    printReply({.json = QJsonObject{{u"error"_s, getErrorKey(error.kind)},
                                    {u"message"_s, formatErrorWithHint(error)}},
                .error = error});
}

bool Console::flushOutput()
{
    return writeToStream(stdout, std::exchange(m_outputBuffer, {}));
}

void Console::printDiagnostic(const QString &text)
{
    writeToStream(stderr, escapeTerminalLine(text));
}

QStringList formatTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths.at(column), computeDisplayWidth(row.at(column)));
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row.at(column)
                    + QString(widths.at(column) - computeDisplayWidth(row.at(column)) + 2, u' ');
        while (line.endsWith(u' '))
            line.chop(1);
        lines.append(line);
    }
    return lines;
}

} // namespace daymark::cli

#pragma once

#include "models/core/Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace daymark::cli {

/// The output of a command, as both JSON and text.
struct Reply
{
    QJsonValue json; ///< An object or an array. Null if the command has already printed its output.
    QStringList lines;
    /// Set for a failure that has its own output: the JSON is printed, and then this error.
    std::optional<Error> error;
};

/// Writes the program's output. Escapes all text, so that no control sequence reaches the terminal.
class Console
{
public:
    explicit Console(bool isJson)
        : m_isJsonOutput(isJson)
    {}

    /// Lets a command with a large reply build only the format that will be printed.
    [[nodiscard]] bool isJsonOutput() const { return m_isJsonOutput; }

    /// Queues @p reply for standard output.
    void printReply(const Reply &reply);
    /// Writes the message of @p error and a hint to standard error. With JSON output, also queues
    /// them as an error object.
    void printReply(const Error &error);
    /// Returns the bytes that printReply() queues for @p reply.
    [[nodiscard]] static QByteArray formatReply(const Reply &reply, bool isJson);
    /// Queues @p lines, which must already be escaped as by formatReply().
    void queueOutput(const QByteArray &lines) { m_outputBuffer += lines; }
    /// Writes the queued bytes to standard output. Returns false if the write fails or is
    /// incomplete.
    [[nodiscard]] bool flushOutput();

    /// Writes @p text as one line to standard error.
    static void printDiagnostic(const QString &text);

private:
    bool m_isJsonOutput;
    QByteArray m_outputBuffer;
};

/// Formats @p rows as lines with aligned columns.
[[nodiscard]] QStringList formatTable(const QList<QStringList> &rows);

} // namespace daymark::cli

#pragma once

#include <QByteArrayList>

#include <memory>
#include <optional>
#include <vector>

struct redisReader; // NOLINT(readability-identifier-naming): hiredis names it.

namespace daymark::redis {

/// A command's name, then its arguments. They are never parsed, so they may hold any bytes.
using Command = QByteArrayList;

struct Reply
{
    enum class Type { Nil, Text, Integer, Array, Error };

    Type type = Type::Nil;
    QByteArray text;
    qint64 integer = 0;
    std::vector<Reply> items;

    /// Returns a Nil reply if @p index is out of range, so that a malformed reply reads as empty.
    [[nodiscard]] const Reply &operator[](size_t index) const;
    [[nodiscard]] bool isError(const char *code) const
    {
        return type == Type::Error && text.startsWith(code);
    }
};

[[nodiscard]] QByteArray encodeCommand(const Command &command);

/// Parses a byte stream into replies.
class ReplyParser
{
public:
    ReplyParser();

    void appendBytes(const QByteArray &bytes);
    /// Returns std::nullopt until a complete reply is buffered, and after a failure.
    [[nodiscard]] std::optional<Reply> takeNextReply();
    /// Returns whether the bytes violated the Redis protocol.
    [[nodiscard]] bool hasFailed() const;

private:
    std::unique_ptr<redisReader, void (*)(redisReader *)> m_reader;
};

} // namespace daymark::redis

#include "storage/redis/Protocol.h"

#include <hiredis/hiredis.h>

namespace daymark::redis {

namespace {

Reply convertHiredisReply(const redisReply &source)
{
    Reply reply;
    switch (source.type) {
    case REDIS_REPLY_STRING:
    case REDIS_REPLY_STATUS:
    case REDIS_REPLY_ERROR:
        reply.type = source.type == REDIS_REPLY_ERROR ? Reply::Type::Error : Reply::Type::Text;
        reply.text = QByteArray(source.str, static_cast<qsizetype>(source.len));
        break;
    case REDIS_REPLY_INTEGER:
        reply.type = Reply::Type::Integer;
        reply.integer = source.integer;
        break;
    case REDIS_REPLY_ARRAY:
        reply.type = Reply::Type::Array;
        reply.items.reserve(source.elements);
        for (size_t index = 0; index < source.elements; ++index)
            reply.items.push_back(convertHiredisReply(*source.element[index]));
        break;
    default:
        break;
    }
    return reply;
}

} // namespace

const Reply &Reply::operator[](size_t index) const
{
    static const Reply nil;
    return index < items.size() ? items[index] : nil;
}

QByteArray encodeCommand(const Command &command)
{
    std::vector<const char *> arguments;
    std::vector<size_t> lengths;
    for (const QByteArray &argument : command) {
        arguments.push_back(argument.constData());
        lengths.push_back(argument.size());
    }
    char *formatted = nullptr;
    const auto length = redisFormatCommandArgv(&formatted, static_cast<int>(arguments.size()),
                                               arguments.data(), lengths.data());
    Q_CHECK_PTR(formatted);
    QByteArray bytes(formatted, length);
    redisFreeCommand(formatted);
    return bytes;
}

ReplyParser::ReplyParser()
    : m_reader(redisReaderCreate(), redisReaderFree)
{
    Q_CHECK_PTR(m_reader);
}

void ReplyParser::appendBytes(const QByteArray &bytes)
{
    redisReaderFeed(m_reader.get(), bytes.constData(), bytes.size());
}

std::optional<Reply> ReplyParser::takeNextReply()
{
    void *parsed = nullptr;
    if (redisReaderGetReply(m_reader.get(), &parsed) != REDIS_OK || !parsed)
        return std::nullopt;
    const std::unique_ptr<void, void (*)(void *)> owner(parsed, freeReplyObject);
    return convertHiredisReply(*static_cast<redisReply *>(parsed));
}

bool ReplyParser::hasFailed() const
{
    return m_reader->err != 0;
}

} // namespace daymark::redis

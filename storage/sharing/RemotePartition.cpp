#include "storage/sharing/RemotePartition.h"

#include "models/core/Tr.h"
#include "models/store/RecordValidation.h"
#include "storage/sharing/ScriptKeys.h"
#include "storage/sharing/WireFormat.h"

using namespace Qt::StringLiterals;

namespace daymark::sync {

namespace {

using redis::Script;

struct PartitionScripts
{
    Script open{Script::Access::ReadWrite, {u"common"_s, u"open"_s}};
    Script read{Script::Access::ReadOnly, {u"common"_s, u"read"_s}};
    Script send{Script::Access::ReadWrite, {u"common"_s, u"store"_s, u"send"_s}};
    Script refill{Script::Access::ReadWrite, {u"common"_s, u"store"_s, u"refill"_s}};
};

const PartitionScripts &getPartitionScripts()
{
    static const PartitionScripts instance;
    return instance;
}

} // namespace

QByteArray makeKeyPrefix(const QString &siteId, int partition)
{
    return "daymark:{" + siteId.toUtf8() + ':' + QByteArray::number(partition) + "}:";
}

QByteArray generateBatchId()
{
    return formatId(generateRandomId<EntryId>()).toLatin1();
}

RemotePartition::RemotePartition(redis::Client &client, const QString &siteId,
                                 Partitioning partitioning, int partitionIndex, qint64 maxFeedBytes)
    : m_client(client)
    , m_partitioning(partitioning)
    , m_partitionIndex(partitionIndex)
    , m_prefix(makeKeyPrefix(siteId, partitionIndex))
    , m_maxFeedBytes(QByteArray::number(maxFeedBytes))
{}

redis::Request RemotePartition::buildScriptRequest(const Script &script,
                                                   const QByteArrayList &arguments,
                                                   const QByteArrayList &keyNames) const
{
    return script.buildRequest(
        buildScriptKeys(m_prefix, keyNames),
        arguments + QByteArrayList{QByteArray::number(m_partitioning.getPartitionCount())});
}

Result<redis::Reply> RemotePartition::runScript(const Script &script,
                                                const QByteArrayList &arguments,
                                                QByteArrayList keyNames)
{
    // A call is repeated more than once only while other kiosks create keys between the calls.
    constexpr int maxAttemptCount = 100;
    for (int attemptCount = 1;; ++attemptCount) {
        Result<Reply> reply =
            m_client.executeCommand(buildScriptRequest(script, arguments, keyNames));
        const QByteArrayList undeclaredNames = getUndeclaredKeyNames(reply);
        if (undeclaredNames.isEmpty() || attemptCount == maxAttemptCount)
            return reply;
        keyNames += undeclaredNames;
    }
}

Result<redis::Reply> RemotePartition::unwrapReply(Result<Reply> reply, FeedPosition &newest)
{
    DAYMARK_CHECK(reply);
    const QByteArray status = (*reply)[0].text;
    if (status == "ok" && reply->items.size() == 4) {
        newest = {(*reply)[1].text, (*reply)[2].text};
        return std::move(reply->items.back());
    }
    if (status == "newer") {
        return makeFailure(
            Error::Kind::NewerFormat,
            Tr::tr("A newer Daymark has changed the format of this site in Redis. Upgrade "
                   "Daymark on this machine; its check-ins wait until then."));
    }
    if (status == "repartitioned") {
        return makeFailure(
            Error::Kind::Offline,
            Tr::tr("The site has been shared anew with another number of partitions. Give "
                   "this machine the server's address again; its check-ins wait until then."));
    }
    m_isDamaged = m_isDamaged || status == "damaged";
    return makeFailure(markInterrupted());
}

Error RemotePartition::markInterrupted()
{
    m_isInterrupted = true;
    return {Error::Kind::Interrupted,
            Tr::tr("Redis keeps losing this site's data. Check its eviction policy and who else "
                   "writes to it.")};
}

Result<redis::Reply> RemotePartition::runReadScript(const QByteArrayList &query,
                                                    const QByteArrayList &keyNames)
{
    return unwrapReply(runScript(getPartitionScripts().read, m_cursor.toList() + query, keyNames),
                       m_cursor.newest);
}

Result<> RemotePartition::restartFeed()
{
    // A read is sufficient after a rollback, and works when the server is out of memory.
    if (!m_isDamaged && m_malformedFields.isEmpty()) {
        if (const Result<Reply> feedEnd = runReadScript({"tip"}); !m_isDamaged)
            DAYMARK_CHECK(feedEnd);
    }
    if (m_isDamaged || !m_malformedFields.isEmpty()) {
        QByteArrayList keyNames;
        for (qsizetype index = 0; index < m_malformedFields.size(); index += 2)
            keyNames.append(m_malformedFields.at(index));
        const Result<Reply> repairedKeys =
            unwrapReply(runScript(getPartitionScripts().open,
                                  QByteArrayList{generateBatchId()} + m_malformedFields, keyNames),
                        m_cursor.newest);
        DAYMARK_CHECK(repairedKeys);
        m_isDamaged = false;
        m_malformedFields.clear();
        for (const Reply &name : repairedKeys->items) {
            const QString key = QString::fromUtf8(m_prefix + name.text.left(40));
            if (!m_dataWarnings.contains(key)) {
                m_dataWarnings.insert(
                    key, Tr::tr("The Redis key %1 was evicted, deleted or overwritten. "
                                "The kiosks refill it.")
                             .arg(key));
            }
        }
    }
    m_cursor.lastApplied = m_cursor.newest;
    m_ownRefillBatchIds.clear();
    m_isInterrupted = false;
    return {};
}

void RemotePartition::reportMalformed(const QByteArray &name)
{
    const QString key = QString::fromUtf8(m_prefix + name.left(40));
    m_dataWarnings.insert(key,
                          Tr::tr("The Redis key %1 held a malformed value. It was not used, and "
                                 "the kiosks replace it.")
                              .arg(key));
}

QList<Record> RemotePartition::readRecords(const Reply &fieldsAndValues, const QByteArray &hash)
{
    QList<Record> records;
    for (size_t index = 0; index + 1 < fieldsAndValues.items.size(); index += 2) {
        const QByteArray &field = fieldsAndValues[index].text;
        const QByteArray expectedHash = wire::getHashNameForField(field);
        const std::optional record = wire::parseRecord(field, fieldsAndValues[index + 1].text);
        const bool isWellFormed = record && (hash.isEmpty() || hash == expectedHash);
        const Result<> validation = isWellFormed ? validateRecord(*record) : makeFailure(Error{});
        if (validation) {
            records.append(*record);
        } else if (validation.error().kind == Error::Kind::Io) {
            m_dataWarnings.insert(QString::fromUtf8(m_prefix + expectedHash),
                                  validation.error().message);
        } else {
            const QByteArray &hashName = hash.isEmpty() ? expectedHash : hash;
            reportMalformed(hashName);
            m_malformedFields << hashName << field;
        }
    }
    return records;
}

RemotePartition::FeedPage RemotePartition::readEntries(const Reply &entries,
                                                       const QByteArray &ownBatchId)
{
    FeedPage page{.entryCount = std::ssize(entries.items)};
    for (const Reply &entry : entries.items) {
        const QByteArray &batchId = entry[1].text;
        m_cursor.lastApplied = {entry[0].text, batchId};
        page.hasOwnBatch = page.hasOwnBatch || batchId == ownBatchId;
        page.changes.records += readRecords(entry[3]);
        const std::optional scans = wire::parseScans(entry[4].text);
        const std::optional visits = wire::parseVisits(entry[5].text);
        const bool isWellFormed = scans && visits && !batchId.isEmpty();
        if (isWellFormed) {
            page.changes.scans += *scans;
            page.changes.visits += *visits;
        } else {
            reportMalformed("feed");
        }
        if (!m_ownRefillBatchIds.remove(batchId) && (!isWellFormed || !entry[2].text.isEmpty()))
            page.requiresFullMerge = true;
    }
    page.changes.records.removeIf(
        [this](const Record &record) { return !isAuthoritativeFor(record); });
    return page;
}

redis::Request RemotePartition::buildSendRequest(const Cursor &cursor, const QByteArray &batchId,
                                                 const QByteArray &spenderIds,
                                                 const Changes &changes) const
{
    return buildScriptRequest(getPartitionScripts().send,
                              cursor.toList()
                                  + QByteArrayList{batchId, m_maxFeedBytes, spenderIds,
                                                   wire::serializeLines(changes.scans),
                                                   wire::serializeLines(changes.visits),
                                                   wire::serializeVisitorsByDay(changes)}
                                  + wire::serializeRecords(changes.records),
                              listWrittenKeyNames(changes));
}

QList<redis::Request> RemotePartition::buildExchangeRequests(const QByteArray &batchId,
                                                             const Changes &changes) const
{
    const redis::Request readRequest = buildScriptRequest(
        getPartitionScripts().read, m_cursor.toList() + QByteArrayList{"feed", batchId},
        listWrittenKeyNames({.records = changes.records}));
    if (changes.isEmpty())
        return {readRequest};
    return {buildSendRequest({}, batchId, {}, changes), readRequest};
}

Result<RemotePartition::FeedPage>
RemotePartition::handleExchangeReplies(const QByteArray &batchId, std::span<Result<Reply>> replies)
{
    std::optional<FeedPosition> sentPosition;
    if (replies.size() > 1)
        DAYMARK_CHECK(unwrapReply(std::move(replies.front()), sentPosition.emplace()));
    if (const QByteArrayList keyNames = getUndeclaredKeyNames(replies.back()); !keyNames.isEmpty())
        replies.back() = runScript(getPartitionScripts().read,
                                   m_cursor.toList() + QByteArrayList{"feed", batchId}, keyNames);
    const Result<Reply> entries = unwrapReply(std::move(replies.back()), m_cursor.newest);
    DAYMARK_CHECK(entries);
    FeedPage page = readEntries(*entries, batchId);
    // A batch that was resent follows the entries that were read.
    if (sentPosition && m_cursor.isAtEnd() && !page.hasOwnBatch)
        m_cursor.newest = *sentPosition;
    return page;
}

Result<RemotePartition::SpendOutcome> RemotePartition::sendSpend(const Record &entry,
                                                                 const QList<MemberId> &spenderIds,
                                                                 const FeedPosition &validatedAt)
{
    QByteArrayList ids;
    for (const MemberId id : spenderIds)
        ids.append(wire::formatValue(id));
    redis::Request spendRequest = buildSendRequest(
        {validatedAt, m_cursor.newest}, generateBatchId(), ids.join(' '), {.records = {entry}});
    // A retry would conflict with the first attempt, and be mistaken for a rejection.
    spendRequest.isRepeatable = false;
    Result<Reply> reply = m_client.executeCommand(spendRequest);
    if (reply && (*reply)[0].text == "retry")
        return SpendOutcome::Conflicted;
    FeedPosition newest;
    DAYMARK_CHECK(unwrapReply(std::move(reply), newest));
    return SpendOutcome::Accepted;
}

Result<RemotePartition::Contents> RemotePartition::readContents()
{
    return runReadScript({"index"}).map([](const Reply &reply) {
        Contents index{.isFilled = reply[0].integer == 1, .retiredYear = reply[3].integer};
        for (const Reply &name : reply[2].items) {
            if (name.text.startsWith("records:") || name.text.startsWith("corrections:"))
                index.recordHashes.append(name.text);
            else if (const std::optional day = wire::parseDay(name.text.mid(4)))
                index.days.insert(*day);
        }
        std::ranges::sort(index.recordHashes);
        return index;
    });
}

Result<> RemotePartition::scanHash(const QByteArray &hash,
                                   const std::function<Result<>(const Reply &)> &handlePage)
{
    QByteArray position = "0";
    do {
        const Result<Reply> scanReply = runReadScript({"hash", hash, position}, {hash});
        DAYMARK_CHECK(scanReply);
        DAYMARK_CHECK(handlePage((*scanReply)[1]));
        position = (*scanReply)[0].text;
    } while (position != "0");
    return {};
}

Result<>
RemotePartition::scanRecords(const QByteArray &hash,
                             const std::function<Result<>(const QList<Record> &)> &handlePage)
{
    return scanHash(hash, [&](const Reply &page) { return handlePage(readRecords(page, hash)); });
}

Result<QList<MemberId>> RemotePartition::readMemberIds()
{
    QList<std::pair<quint32, MemberId>> found;
    bool isWellFormed = true;
    DAYMARK_CHECK(scanHash("rows", [&](const Reply &page) -> Result<> {
        for (size_t index = 0; isWellFormed && index + 1 < page.items.size(); index += 2) {
            const std::optional id = wire::parseMemberId(page[index].text);
            const quint32 row = page[index + 1].text.toUInt();
            isWellFormed = id && QByteArray::number(row) == page[index + 1].text;
            found.append({row, id.value_or(siteOwner)});
        }
        return {};
    }));
    const Result<Reply> index = runReadScript({"index"});
    DAYMARK_CHECK(index);

    QList<MemberId> ids((*index)[1].integer, siteOwner);
    for (const auto &[row, id] : std::as_const(found)) {
        // HSCAN may repeat a field, but two members on one row would share their visits.
        isWellFormed =
            isWellFormed && row < ids.size() && (ids.at(row) == siteOwner || ids.at(row) == id);
        if (!isWellFormed) {
            reportMalformed("rows");
            m_malformedFields << "rows" << "";
            return makeFailure(markInterrupted());
        }
        ids[row] = id;
    }
    return ids;
}

Result<QByteArrayList> RemotePartition::readBitmaps(const QList<Day> &days)
{
    QByteArrayList query{"days"};
    for (const Day day : days)
        query.append("day:" + wire::formatValue(day));
    return runReadScript(query, query.sliced(1)).map([&](const Reply &reply) {
        QByteArrayList dayBitmaps;
        for (qsizetype index = 0; index < days.size(); ++index)
            dayBitmaps.append(reply[index].text);
        return dayBitmaps;
    });
}

Result<redis::Reply> RemotePartition::runRefillScript(const QByteArrayList &arguments,
                                                      const QByteArrayList &keyNames)
{
    const QByteArray batchId = *m_ownRefillBatchIds.insert(generateBatchId());
    return unwrapReply(
        runScript(getPartitionScripts().refill,
                  m_cursor.toList() + QByteArrayList{batchId, m_maxFeedBytes} + arguments,
                  keyNames),
        m_cursor.newest);
}

Result<> RemotePartition::putRecords(const QList<Record> &records)
{
    DAYMARK_CHECK(runRefillScript(QByteArrayList{"records"} + wire::serializeRecords(records),
                                  listWrittenKeyNames({.records = records})));
    return {};
}

Result<QList<quint32>> RemotePartition::assignRows(const QList<MemberId> &members)
{
    QByteArrayList arguments{"rows"};
    for (const MemberId id : members)
        arguments.append(wire::formatValue(id));
    return runRefillScript(arguments).map([&](const Reply &reply) {
        QList<quint32> rows;
        for (qsizetype index = 0; index < members.size(); ++index)
            rows.append(static_cast<quint32>(reply[index].integer));
        return rows;
    });
}

Result<> RemotePartition::addBitmaps(const QMap<Day, QByteArray> &bitmaps)
{
    QByteArrayList arguments{"days"};
    for (auto it = bitmaps.begin(); it != bitmaps.end(); ++it)
        arguments << wire::formatValue(it.key()) << it.value();
    DAYMARK_CHECK(runRefillScript(arguments, listDayKeyNames(bitmaps.keys()) << "scratch"));
    return {};
}

Result<> RemotePartition::markFilled()
{
    DAYMARK_CHECK(runRefillScript({"filled"}));
    return {};
}

Result<> RemotePartition::retireYears(int year)
{
    DAYMARK_CHECK(runRefillScript({"retire", QByteArray::number(year)}));
    return {};
}

Result<bool> RemotePartition::auditNextKeys()
{
    return runReadScript({"audit", std::exchange(m_auditPosition, "0")})
        .map([this](const Reply &nextPosition) {
            m_auditPosition = nextPosition.text;
            return m_auditPosition == "0";
        });
}

} // namespace daymark::sync

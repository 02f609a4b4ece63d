#include "tests/support/sites/TestKiosk.h"

#include "storage/sharing/WireFormat.h"
#include "storage/sqlite/store/SqliteTransaction.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

TestKiosk::TestKiosk(const RedisDeployment &redis, InitialState initialState)
    : TestSite(initialState == InitialState::WithSite ? std::optional(makeDefaultSiteConfig())
                                                      : std::nullopt)
    , proxy(redis.getPort())
    , login{redis.getUrl(proxy.getPort())}
{}

void TestKiosk::shareSite() const
{
    requireSuccess(services.sharing.publishSite(login));
}

void TestKiosk::joinSite()
{
    requireSuccess(services.sharing.joinSite(login, {}));
    reopenStore();
}

sync::Replicator::Options TestKiosk::makeLongTimeoutOptions()
{
    return {.timeouts = {.connectTimeout = 60s, .replyTimeout = 60s}};
}

Result<> TestKiosk::trySync(const sync::Replicator::Options &options) const
{
    return requireSuccess(dataDirectory.openSharedStore())
        ->createReplicator(options)
        ->exchangeChanges({.auditMode = sync::Replicator::ExchangeOptions::AuditMode::Full});
}

void TestKiosk::runSync() const
{
    requireSuccess(trySync());
}

SharingStatus TestKiosk::getStatus() const
{
    return requireSuccess(services.sharing.getStatus());
}

QByteArray TestKiosk::makeKey(const QByteArray &name, int partition) const
{
    return getStatus().keyPrefix.toUtf8().replace(":0}", ':' + QByteArray::number(partition) + '}')
           + name;
}

QStringList TestKiosk::dumpData() const
{
    return requireSuccess(
        requireSuccess(dataDirectory.openSharedStore())
            ->writeAs<sqlite::SqliteTransaction>([](sqlite::SqliteTransaction &transaction)
                                                     -> Result<QStringList> {
                transaction.foldJournal();
                QStringList lines;
                const QList<MemberId> ids = transaction.getIdsByRow();
                for (const MemberId id : ids) {
                    for (const QList records = transaction.getRecords(id, {});
                         const Record &record : records)
                        lines.append(
                            QString::fromUtf8(sync::wire::serializeRecords({record}).join(' ')));
                }
                for (const QList words = transaction.getVisitedWordIndexes();
                     const int word : words) {
                    for (qsizetype row = 0;
                         const quint64 bits : transaction.readVisitWords(word, ids.size())) {
                        if (const MemberId id = ids.at(row++); bits != 0)
                            lines.append(
                                u"%1 word %2: %3"_s.arg(formatId(id)).arg(word).arg(bits, 0, 2));
                    }
                }
                lines.sort();
                return lines;
            }));
}

void syncUntilConverged(std::initializer_list<const TestKiosk *> kiosks)
{
    // Three rounds: one sends a change, one sends the writes that it triggers, and one receives
    // those.
    for (int round = 0; round < 3; ++round) {
        for (const TestKiosk *kiosk : kiosks)
            kiosk->runSync();
    }
}

bool isInBitmap(const RedisDeployment &redis, const TestKiosk &kiosk, MemberId member, Day day)
{
    const int partition = sync::wire::formatValue(member).right(4).toInt(nullptr, 16)
                          % kiosk.getStatus().partitionCount;
    const redis::Reply row = redis.executeCommand(
        {"HGET", kiosk.makeKey("rows", partition), sync::wire::formatValue(member)});
    return row.type != redis::Reply::Type::Nil
           && redis.executeCommand({"GETBIT",
                                    kiosk.makeKey("day:" + sync::wire::formatValue(day), partition),
                                    row.text})
                      .integer
                  == 1;
}

} // namespace daymark::test

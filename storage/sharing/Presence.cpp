#include "storage/sharing/Presence.h"

#include "models/context/ClockTrust.h"
#include "models/core/Names.h"
#include "models/sharing/KioskNames.h"
#include "storage/sharing/RemotePartition.h"
#include "storage/sharing/Server.h"
#include "storage/sharing/Settings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSysInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono;

namespace daymark::sync {

namespace {

constexpr auto presenceReportInterval = 30s;

QByteArray makeKiosksKey(const QString &siteId)
{
    return makeKeyPrefix(siteId) + "kiosks";
}

QByteArray serializePresenceJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject loadLastContactJson(Reader &reader)
{
    return QJsonDocument::fromJson(reader.getLocalValue(local::contact).toUtf8()).object();
}

} // namespace

QString getPresenceId(Reader &reader)
{
    return formatId(reader.getKioskId()).left(8) + u'@' + QSysInfo::machineHostName();
}

bool isReportDue(Reader &reader, const Clock &clock)
{
    const Instant lastReportTime =
        fromEpochMilliseconds(loadLastContactJson(reader)["at"_L1].toInteger());
    return abs(clock.getCurrentTime() - lastReportTime) >= presenceReportInterval;
}

Result<> reportPresence(redis::Client &client, sqlite::SqliteStore &store, const Clock &clock,
                        const QString &siteId)
{
    const Result<QStringList> warnings = readServerWarnings(client);
    DAYMARK_CHECK(warnings);
    const Result<QList<redis::Endpoint>> peers = client.discoverPeers();
    const Instant requestTime = clock.getCurrentTime();
    const Result<redis::Reply> timeReply = client.executeCommand({"TIME"});
    DAYMARK_CHECK(timeReply);
    const Instant now = requestTime + (clock.getCurrentTime() - requestTime) / 2;
    const qint64 serverNow =
        (*timeReply)[0].text.toLongLong() * 1000 + (*timeReply)[1].text.toLongLong() / 1000;
    const ClockReading serverReading{fromEpochMilliseconds(serverNow), clock.getUptime(),
                                     clock.getBootId()};

    QString id;
    QJsonObject report{{u"name"_s, QSysInfo::machineHostName()},
                       {u"at"_s, serverNow},
                       {u"offset"_s, toMilliseconds(now) - serverNow}};
    const Result<QString> siteName = store.readAs<sqlite::SyncTransaction>(
        [&](sqlite::SyncTransaction &transaction) -> Result<QString> {
            id = getPresenceId(transaction);
            report.insert("pending"_L1, transaction.getOutbox().countPendingChanges());
            return transaction.getSite().settings.name;
        });
    DAYMARK_CHECK(siteName);
    DAYMARK_CHECK(registerSite(client, {siteId, *siteName}));
    DAYMARK_CHECK(
        setHashField(client, makeKiosksKey(siteId), id.toUtf8(), serializePresenceJson(report)));

    const Result<redis::Reply> kiosksReply =
        client.executeCommand({"HGETALL", makeKiosksKey(siteId)});
    DAYMARK_CHECK(kiosksReply);
    QJsonObject kiosks;
    for (size_t index = 0; index + 1 < kiosksReply->items.size(); index += 2) {
        if (const QJsonDocument kiosk = QJsonDocument::fromJson((*kiosksReply)[index + 1].text);
            kiosk.isObject())
            kiosks.insert(QString::fromUtf8((*kiosksReply)[index].text), kiosk.object());
    }
    return store.runWrite([&](Writer &writer) -> Result<> {
        if (clock.isRealTime())
            ClockTrust(writer, clock).recordServerTime(writer, serverReading);
        if (peers && !peers->isEmpty())
            savePeers(writer, *peers);
        for (auto it = kiosks.constBegin(); it != kiosks.constEnd(); ++it)
            saveKioskName(writer, it.key(), it.value()["name"_L1].toString());
        writer.setLocalValue(local::contact,
                             QString::fromUtf8(serializePresenceJson(
                                 {{u"at"_s, toMilliseconds(now)},
                                  {u"kiosks"_s, kiosks},
                                  {u"warnings"_s, QJsonArray::fromStringList(*warnings)}})));
        return {};
    });
}

Result<> removePresence(redis::Client &client, const QString &siteId, const QString &kioskId)
{
    DAYMARK_CHECK(client.executeCommand({"HDEL", makeKiosksKey(siteId), kioskId.toUtf8()}));
    return {};
}

void readLastContact(Reader &reader, SharingStatus &status)
{
    const QJsonObject contact = loadLastContactJson(reader);
    for (const QJsonArray warnings = contact["warnings"_L1].toArray();
         const QJsonValue warning : warnings)
        status.warnings.append(warning.toString());
    const QJsonObject kiosks = contact["kiosks"_L1].toObject();
    for (auto it = kiosks.begin(); it != kiosks.end(); ++it) {
        const QJsonObject kiosk = it.value().toObject();
        status.kiosks.append({.id = it.key(),
                              .name = kiosk["name"_L1].toString().left(maxTextLength),
                              .isLocal = it.key() == getPresenceId(reader),
                              .lastContact = fromEpochMilliseconds(kiosk["at"_L1].toInteger()),
                              .pendingCount = kiosk["pending"_L1].toInteger(),
                              .clockOffset = milliseconds(kiosk["offset"_L1].toInteger())});
    }
    std::ranges::stable_sort(status.kiosks, {}, &KioskStatus::name);
}

std::optional<Instant> findNearestPeerTime(Reader &reader)
{
    SharingStatus status;
    readLastContact(reader, status);
    const auto self = std::ranges::find(status.kiosks, true, &KioskStatus::isLocal);
    if (self == status.kiosks.end() || status.kiosks.size() == 1)
        return std::nullopt;
    const KioskStatus nearest = std::ranges::min(status.kiosks, {}, [&](const KioskStatus &kiosk) {
        return kiosk.isLocal ? milliseconds::max() : abs(kiosk.clockOffset - self->clockOffset);
    });
    return self->lastContact + nearest.clockOffset;
}

} // namespace daymark::sync

#include "storage/sharing/Settings.h"

#include "models/core/Tr.h"
#include "storage/redis/Fingerprint.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSslCertificate>

using namespace Qt::StringLiterals;

namespace daymark::sync {

namespace {

constexpr qint64 maxCaFileBytes = 1 << 20;

QString getRedisPasswordPath(const QString &dataDirectory)
{
    return dataDirectory + "/redis-password"_L1;
}

QString readEnvironmentPassword()
{
    return qEnvironmentVariable("DAYMARK_REDIS_PASSWORD");
}

int readPartitionCount(Reader &reader)
{
    return std::max(reader.getLocalValue(local::partitions).toInt(), 1);
}

Result<> savePassword(const QString &dataDirectory, const QString &password)
{
    if (password.isEmpty() || password == readEnvironmentPassword()) {
        Settings::removePassword(dataDirectory);
        return {};
    }
    QSaveFile file(getRedisPasswordPath(dataDirectory));
    if (!file.open(QIODevice::WriteOnly)
        || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        || file.write(password.toUtf8()) < 0 || !file.flush() || !file.commit()) {
        return makeFailure(Error::Kind::Io,
                           Tr::tr("%1 cannot be written: %2.")
                               .arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    }
    return {};
}

} // namespace

Result<redis::Address> resolveServerAddress(const ServerLogin &login)
{
    static const QRegularExpression fingerprintPattern(uR"(^\s*(rediss.*)#([^#@]*)$)"_s,
                                                       QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch fingerprintMatch = fingerprintPattern.match(login.url);
    Result<redis::Address> address = redis::Address::parseUrl(
        fingerprintMatch.hasMatch() ? fingerprintMatch.captured(1) : login.url);
    DAYMARK_CHECK(address);
    if (!login.password.isEmpty())
        address->password = login.password;
    else if (address->password.isEmpty())
        address->password = readEnvironmentPassword();
    if (fingerprintMatch.hasMatch())
        return redis::resolveCertificateByFingerprint(*address,
                                                      fingerprintMatch.captured(2).trimmed());
    if (login.caCertificateFile.isEmpty())
        return address;

    if (!address->usesTls) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("A certificate is used only with TLS. Start the address with rediss://."),
            ErrorField::Url);
    }
    // Only the certificates are kept: the same file may hold a private key.
    if (QFile file(login.caCertificateFile); file.open(QIODevice::ReadOnly)) {
        for (const QList certificates = QSslCertificate::fromData(file.read(maxCaFileBytes));
             const QSslCertificate &certificate : certificates) {
            address->caCertificates += certificate.toPem();
        }
    }
    if (address->caCertificates.isEmpty()) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("No certificate could be read from %1. It must be a PEM file.")
                               .arg(QDir::toNativeSeparators(login.caCertificateFile)),
                           ErrorField::Certificate);
    }
    return address;
}

Result<std::optional<Settings>> Settings::loadSettings(sqlite::ReplicaTransaction &transaction,
                                                       const QString &dataDirectory)
{
    if (!transaction.isShared())
        return std::optional<Settings>();
    Result<redis::Address> address =
        redis::Address::parseUrl(transaction.getLocalValue(local::url));
    DAYMARK_CHECK(address);
    address->caCertificates = transaction.getLocalValue(local::caCertificates).toLatin1();
    if (QFile file(getRedisPasswordPath(dataDirectory)); file.open(QIODevice::ReadOnly))
        address->password = QString::fromUtf8(file.readAll());
    else
        address->password = readEnvironmentPassword();
    return std::optional(Settings{*address, transaction.getLocalValue(local::siteId),
                                  readPartitionCount(transaction)});
}

Result<> Settings::saveSettings(sqlite::ReplicaTransaction &transaction,
                                const QString &dataDirectory) const
{
    // A cursor can be validated on any server, so a new password or host name needs no full merge.
    if (!transaction.isShared() || partitionCount != readPartitionCount(transaction)) {
        transaction.setLocalValue(local::partitions, QString::number(partitionCount));
        transaction.setLocalValue(local::cursor, {});
        removeLocalValues(transaction, local::mergeDue);
        scheduleFullMerge(transaction);
    }
    savePeers(transaction, {});
    transaction.setShared(true);
    transaction.setLocalValue(local::url, address.toUrl());
    transaction.setLocalValue(local::caCertificates, QString::fromLatin1(address.caCertificates));
    transaction.setLocalValue(local::siteId, siteId);
    transaction.setLocalValue(local::lastTimeoutAt, {});
    return savePassword(dataDirectory, address.password);
}

void Settings::clearSettings(sqlite::ReplicaTransaction &transaction)
{
    transaction.setShared(false);
    removeLocalValues(transaction, local::keyPrefix);
}

void Settings::removePassword(const QString &dataDirectory)
{
    QFile::remove(getRedisPasswordPath(dataDirectory));
}

void removeLocalValues(Writer &writer, const QString &prefix)
{
    for (const QStringList names = writer.getLocalValues(prefix).keys();
         const QString &name : names)
        writer.setLocalValue(name, {});
}

Error makeNotSharedError()
{
    return {Error::Kind::Refused,
            Tr::tr("This site is not shared. Share it through a Redis server first.")};
}

void scheduleFullMerge(Writer &writer)
{
    for (int partition = readPartitionCount(writer); partition-- > 0;)
        schedulePartitionMerge(writer, partition);
}

void schedulePartitionMerge(Writer &writer, int partition)
{
    writer.setLocalValue(local::mergeDue + QString::number(partition),
                         formatId(generateRandomId<EntryId>()));
}

bool isMergeDue(Reader &reader)
{
    return !reader.getLocalValues(local::mergeDue).isEmpty();
}

QList<redis::Endpoint> loadPeers(Reader &reader)
{
    QList<redis::Endpoint> peers;
    for (const QStringList endpointTexts = reader.getLocalValue(local::peers).split(u' ');
         const QString &endpointText : endpointTexts) {
        if (const std::optional peer = redis::Endpoint::parseEndpoint(endpointText))
            peers.append(*peer);
    }
    return peers;
}

void savePeers(Writer &writer, const QList<redis::Endpoint> &peers)
{
    QStringList endpointTexts;
    for (const redis::Endpoint &peer : peers)
        endpointTexts.append(peer.toString());
    writer.setLocalValue(local::peers, endpointTexts.join(u' '));
}

} // namespace daymark::sync

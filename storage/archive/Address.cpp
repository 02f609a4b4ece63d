#include "storage/archive/Address.h"

#include "models/core/Tr.h"

#include <QDir>
#include <QSslCertificate>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace daymark::archive {

namespace {

constexpr qint64 maxCaFileBytes = 1 << 20;

Result<> validateCaFile(const Address &address)
{
    if (!address.useTls) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("A certificate is used only with TLS. Start the address with mysqls://."),
            ErrorField::Url);
    }
    if (QFile file(address.caFile);
        file.open(QIODevice::ReadOnly)
        && !QSslCertificate::fromData(file.read(maxCaFileBytes)).isEmpty()) {
        return {};
    }
    return makeFailure(Error::Kind::Invalid,
                       Tr::tr("No certificate could be read from %1. It must be a PEM file.")
                           .arg(QDir::toNativeSeparators(address.caFile)),
                       ErrorField::Certificate);
}

} // namespace

Result<Address> Address::parseUrl(const QString &url, const QString &caFile)
{
    const QUrl parsedUrl(url.trimmed(), QUrl::StrictMode);
    Address address{.host = parsedUrl.host(),
                    .database = parsedUrl.path().mid(1),
                    .user = parsedUrl.userName(),
                    .password = parsedUrl.password(),
                    .useTls = parsedUrl.scheme() == "mysqls"_L1,
                    .caFile = caFile};
    // A slash in a password ends the host early, and the remainder would be parsed as the database
    // name.
    if (!parsedUrl.isValid() || (!address.useTls && parsedUrl.scheme() != "mysql"_L1)
        || address.host.isEmpty() || address.user.isEmpty() || address.database.isEmpty()
        || address.database.contains(u'@') || parsedUrl.hasQuery()
        || (parsedUrl.hasFragment() && (!address.useTls || parsedUrl.fragment().contains(u'@')))
        || parsedUrl.port() == 0) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("That is not a MySQL address. Write it as "
                   "mysql://user@host:3306/database, or with mysqls:// for TLS. In a "
                   "password that is part of it, write signs such as @ / ? # in percent "
                   "form."),
            ErrorField::Url);
    }
    address.port = static_cast<quint16>(parsedUrl.port(address.port));
    if (address.password.isEmpty())
        address.password = qEnvironmentVariable("DAYMARK_MYSQL_PASSWORD");
    if (parsedUrl.hasFragment()) {
        const auto pin = network::CertificatePin::parsePin(parsedUrl.fragment());
        DAYMARK_CHECK(pin);
        address.pin = *pin;
        address.caFile.clear();
    } else if (!caFile.isEmpty()) {
        DAYMARK_CHECK(validateCaFile(address));
    }
    return address;
}

QString Address::formatHostPort() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

} // namespace daymark::archive

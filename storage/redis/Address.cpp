#include "storage/redis/Address.h"

#include "models/core/Tr.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace daymark::redis {

namespace {

constexpr quint16 defaultServerPort = 6379;
constexpr quint16 defaultSentinelPort = 26379;

bool isLoopback(const QString &host)
{
    return host == "localhost"_L1 || QHostAddress(host).isLoopback();
}

Error makeInvalidAddressError()
{
    return {Error::Kind::Invalid,
            Tr::tr("That is not a Redis address. Write it as redis://user@host:6379/0, with "
                   "rediss:// for TLS, or as redis+sentinel://user@host:26379/master. In a "
                   "password that is part of it, write signs such as @ / ? # in percent form."),
            ErrorField::Url};
}

} // namespace

std::optional<Endpoint> Endpoint::parseEndpoint(const QString &text, const QString &defaultHost)
{
    const qsizetype colon = text.lastIndexOf(u':');
    const QString host = text.left(std::max<qsizetype>(colon, 0)).remove(u'[').remove(u']');
    const Endpoint endpoint{host.isEmpty() ? defaultHost : host, text.mid(colon + 1).toUShort()};
    return endpoint.host.isEmpty() || endpoint.port == 0 ? std::nullopt : std::optional(endpoint);
}

QString Endpoint::toString() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

Result<Address> Address::parseUrl(const QString &url)
{
    // QUrl accepts only one host, so each host is parsed separately.
    static const QRegularExpression urlPattern(
        uR"(^redis(?<tls>s)?(?<sentinel>\+sentinel)?://(?<user>[^/?#]*@)?(?<hosts>[^/?#]+)(?<path>[^?#]*)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = urlPattern.match(url.trimmed());
    Address address{.usesTls = match.hasCaptured(u"tls"),
                    .isSentinel = match.hasCaptured(u"sentinel")};
    QStringList path;
    for (const QStringList hosts = match.captured(u"hosts").split(u',');
         const QString &hostText : hosts) {
        const QUrl parts("redis://"_L1 + match.captured(u"user") + hostText
                             + match.captured(u"path"),
                         QUrl::StrictMode);
        if (!parts.isValid() || parts.host().isEmpty() || parts.port() == 0)
            return makeFailure(makeInvalidAddressError());
        address.user = parts.userName();
        address.password = parts.password();
        address.otherHosts.append(
            {parts.host(), static_cast<quint16>(parts.port(
                               address.isSentinel ? defaultSentinelPort : defaultServerPort))});
        path = parts.path().split(u'/', Qt::SkipEmptyParts);
    }
    const Endpoint firstEndpoint = address.otherHosts.takeFirst();
    address.host = firstEndpoint.host;
    address.port = firstEndpoint.port;
    address.requiresAuthentication = !isLoopback(firstEndpoint.host);

    if (address.isSentinel && !path.isEmpty())
        address.masterName = path.takeFirst();
    bool isNumber = true;
    if (!path.isEmpty())
        address.database = path.join(u'/').toUShort(&isNumber);
    if (!isNumber) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The end of a Redis address must be a database number, such as /0."),
            ErrorField::Url);
    }
    return address;
}

QString Address::toUrl() const
{
    QString url = usesTls ? u"rediss"_s : u"redis"_s;
    url += isSentinel ? "+sentinel://"_L1 : "://"_L1;
    if (!user.isEmpty())
        url += QString::fromLatin1(QUrl::toPercentEncoding(user)) + u'@';
    url += formatEndpoint();
    for (const Endpoint &other : otherHosts)
        url += u',' + other.toString();
    if (!masterName.isEmpty())
        url += u'/' + QString::fromLatin1(QUrl::toPercentEncoding(masterName));
    if (database != 0)
        url += u'/' + QString::number(database);
    return url;
}

Address Address::withEndpoint(const Endpoint &endpoint) const
{
    const bool requiresPassword =
        !allowsOpenServers && (requiresAuthentication || !isLoopback(endpoint.host));
    return {endpoint.host, endpoint.port, database,       usesTls,
            user,          password,      caCertificates, requiresPassword};
}

} // namespace daymark::redis

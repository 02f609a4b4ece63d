#include "storage/network/CertificatePin.h"

#include "models/core/Tr.h"

#include <QRegularExpression>
#include <QSslCertificate>

using namespace Qt::StringLiterals;

namespace daymark::network {

CertificatePin::CertificatePin(QByteArray digestPrefix)
    : m_digestPrefix(std::move(digestPrefix))
{}

Result<CertificatePin> CertificatePin::parsePin(const QString &fingerprint)
{
    // A prefix of fewer than 128 bits could be matched by brute force.
    static const QRegularExpression pattern(u"^([0-9a-fA-F]{2}:?){16,32}$"_s);
    if (!pattern.match(fingerprint).hasMatch()) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The fingerprint after # must have 32 to 64 hexadecimal digits. Check "
                   "the end of the address."),
            ErrorField::Url);
    }
    return CertificatePin(QByteArray::fromHex(fingerprint.toLatin1()));
}

bool CertificatePin::matchesCertificate(const QSslCertificate &certificate) const
{
    return certificate.digest(QCryptographicHash::Sha256).startsWith(m_digestPrefix);
}

Error makePinMismatchError(const QString &endpoint)
{
    return {Error::Kind::Denied,
            Tr::tr("The certificate of %1 does not have the fingerprint after #. Check the end "
                   "of the address; if that is right, this is another server.")
                .arg(endpoint),
            ErrorField::Url};
}

} // namespace daymark::network

#pragma once

#include "models/core/Result.h"

class QSslCertificate;

namespace daymark::network {

/// The SHA-256 digest of a certificate, or a prefix of it, as given after # in a URL.
class CertificatePin
{
public:
    /// Accepts 32 to 64 hexadecimal digits. Colons between them, as OpenSSL prints, are ignored.
    static Result<CertificatePin> parsePin(const QString &fingerprint);

    [[nodiscard]] bool matchesCertificate(const QSslCertificate &certificate) const;

private:
    explicit CertificatePin(QByteArray digestPrefix);

    QByteArray m_digestPrefix;
};

/// The error for a server at @p endpoint ("host:port") whose certificate does not match the pin.
[[nodiscard]] Error makePinMismatchError(const QString &endpoint);

} // namespace daymark::network

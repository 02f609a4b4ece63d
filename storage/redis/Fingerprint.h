#pragma once

#include "storage/redis/Address.h"

namespace daymark::redis {

/// Returns @p address with `caCertificates` set to the certificate in the server's chain whose
/// SHA-256 starts with @p fingerprint, in hex. This lets a kiosk trust a site's own CA without a
/// certificate file.
Result<Address> resolveCertificateByFingerprint(Address address, const QString &fingerprint);

} // namespace daymark::redis

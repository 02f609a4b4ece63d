#pragma once

#include "storage/archive/Address.h"

#include <chrono>

namespace daymark::archive {

/// Performs a TLS handshake with the server at the numeric @p hostAddress, without sending
/// credentials, and checks its certificate against `address.pin`. Returns the certificate's SHA-1
/// digest in hexadecimal, the only kind that MariaDB Connector/C 3.3 can pin.
Result<QByteArray> fetchPinnedCertificateSha1(const Address &address, const QString &hostAddress,
                                              std::chrono::milliseconds timeout);

} // namespace daymark::archive

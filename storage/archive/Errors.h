#pragma once

#include "storage/archive/Address.h"

/// Converts MySQL server and client error codes to Errors. Error::Kind::Offline, Locked and
/// DiskFull are transient.
namespace daymark::archive {

/// Returns the error for a failed connection attempt.
[[nodiscard]] Error makeConnectError(const Address &address, unsigned code, const QString &detail);
/// Returns the error for a failed statement.
[[nodiscard]] Error makeStatementError(const Address &address, unsigned code,
                                       const QString &detail);

[[nodiscard]] bool isTransientError(const Error &makeError);

} // namespace daymark::archive

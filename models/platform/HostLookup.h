#pragma once

#include <QStringList>

namespace daymark::platform {

/// Returns the numeric addresses of @p hostName in the system's order of preference, or an empty
/// list if it does not resolve. Blocks without a timeout. Unlike QHostInfo it uses no global Qt
/// state, so the process may exit while a thread is inside it.
[[nodiscard]] QStringList lookUpHostAddresses(const QString &hostName);

} // namespace daymark::platform

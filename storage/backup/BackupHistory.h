#pragma once

#include "models/sharing/MarkedDaysSource.h"

namespace daymark::backup {

/// Calls @p visit for each member in the backup at @p path. Fails if its site is not @p siteId.
Result<> readMarkedDays(const QString &path, const QString &siteId, const MarkedDaysVisitor &visit);

} // namespace daymark::backup

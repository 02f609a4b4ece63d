#pragma once

#include <QTimeZone>

#include <functional>

namespace daymark {

/// Returns an invalid zone if the system's time zone data lacks @p zoneId.
using ZoneLoader = std::function<QTimeZone(const QByteArray &zoneId)>;

/// Loads @p zoneId or, if the system lacks that name, the same zone under another: Asia/Kolkata for
/// Asia/Calcutta, or Europe/Kiev for Europe/Kyiv. Returns an invalid zone if it has none of them.
[[nodiscard]] QTimeZone loadZoneOrAlias(const QByteArray &zoneId);

/// Replaces the lookup in the system's data. An empty @p loader restores it. Not thread-safe.
void setZoneLoader(ZoneLoader loader);

} // namespace daymark

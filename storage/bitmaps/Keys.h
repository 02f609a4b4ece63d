#pragma once

#include "models/import/Bitmaps.h"

namespace daymark::bitmaps {

/// The member and days that a key's name encodes.
struct Key
{
    QString memberNumber; ///< Empty in the layout with a key for each day.
    DayRange days;

    /// Returns the key that holds the visit of @p memberNumber on @p day.
    [[nodiscard]] static Key forVisit(BitmapLayout layout, const QString &memberNumber, Day day);
    /// Returns std::nullopt if @p name does not match the layout of @p config.
    [[nodiscard]] static std::optional<Key> parseName(const BitmapServerConfig &config,
                                                      const QByteArray &name);

    [[nodiscard]] QByteArray formatName(const BitmapServerConfig &config) const;
};

/// Returns the key template, such as "sign:USER:yyyyMM".
[[nodiscard]] QString formatKeyTemplate(const BitmapServerConfig &config);
/// Returns the SCAN pattern that matches every key with the prefix.
[[nodiscard]] QByteArray buildScanPattern(const BitmapServerConfig &config);

} // namespace daymark::bitmaps

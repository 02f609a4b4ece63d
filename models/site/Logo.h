#pragma once

#include "models/context/UndoableChange.h"

namespace daymark {

/// Every kiosk stores a copy of the logo, and it is synced as one record.
constexpr qsizetype maxLogoBytes = qsizetype{128} * 1024;

/// Returns the PNG data, or an empty array. SiteSettings::logoDigest changes whenever the data
/// does.
Result<QByteArray> loadLogo(const Context &context);
/// An empty @p png removes the logo.
Result<UndoableChange> setLogo(const Context &context, const QByteArray &png);

} // namespace daymark

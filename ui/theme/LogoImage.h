#pragma once

#include "models/core/Result.h"

#include <QImage>

namespace daymark::theme {

/// Reads the PNG or JPEG file @p path and re-encodes its pixels as a small PNG, so that no other
/// data from the file is stored. Blocks on disk I/O. On failure, Error::field is "logo".
Result<QByteArray> encodeLogo(const QString &path);

/// Decodes @p png. Returns a null image for data that encodeLogo() could not have produced.
[[nodiscard]] QImage decodeLogo(const QByteArray &png);

} // namespace daymark::theme

#pragma once

#include "models/core/Result.h"

#include <QJsonObject>

namespace daymark::cli {

/// Runs @p job in daymark-paint. That is a separate executable, so that no other command loads Qt's
/// graphics libraries.
Result<QJsonObject> runPaintJob(const QJsonObject &job);

} // namespace daymark::cli

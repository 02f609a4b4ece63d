#pragma once

#include "models/core/Result.h"

#include <functional>

class QIODevice;

namespace daymark {

/// Atomically replaces @p path with the output of @p writeContent, which need not check its writes.
/// Only the file's owner can read it.
Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &writeContent);
Result<> saveFile(const QString &path, const QByteArray &content);
/// As saveFile(), with the content of the file @p source.
Result<> saveCopy(const QString &source, const QString &path);

[[nodiscard]] Error makeFileWriteError(const QString &path, const QString &cause);

} // namespace daymark

#pragma once

#include "models/core/Result.h"

namespace daymark {

/// Hashes @p password with Argon2id and a random salt, and returns a self-describing string.
Result<QString> hashPassword(const QString &password);
[[nodiscard]] bool verifyPassword(const QString &hash, const QString &password);

} // namespace daymark

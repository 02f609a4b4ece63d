#pragma once

#include "storage/sqlite/visits/DeferredWriteQueue.h"

#include <span>

/// Binary serialization of changes for blob columns. A decoder returns std::nullopt for malformed
/// bytes.
namespace daymark::sqlite {

[[nodiscard]] QByteArray encodeChanges(std::span<const Scan> scans);
[[nodiscard]] std::optional<QList<Scan>> decodeScans(const QByteArray &bytes);

[[nodiscard]] QByteArray encodeChanges(const DeferredWrite &deferred);
[[nodiscard]] std::optional<DeferredWrite> decodeDeferredWrite(const QByteArray &bytes);

} // namespace daymark::sqlite

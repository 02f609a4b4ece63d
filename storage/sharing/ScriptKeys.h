#pragma once

#include "models/store/Changes.h"
#include "storage/redis/Protocol.h"

/// Builds the KEYS of the scripts in resources/lua. A key name is a key without its prefix.
namespace daymark::sync {

/// Returns the four keys at fixed indexes that common.lua describes, then each of @p keyNames once.
[[nodiscard]] QByteArrayList buildScriptKeys(const QByteArray &prefix, QByteArrayList keyNames);

/// The bitmap and the corrections hash of each of @p days.
[[nodiscard]] QByteArrayList listDayKeyNames(const QList<Day> &days);
/// The keys that a script accesses to store @p changes. May contain duplicates.
[[nodiscard]] QByteArrayList listWrittenKeyNames(const Changes &changes);

/// The names in an 'undeclared' @p reply. Empty for any other reply, and for an error.
[[nodiscard]] QByteArrayList getUndeclaredKeyNames(const Result<redis::Reply> &reply);

} // namespace daymark::sync

#pragma once

#include "models/store/DataDirectory.h"

#include <functional>

namespace daymark::sync {

class SharedStore;

/// A data directory, as synchronization uses it.
class StoreProvider : public DataDirectory
{
public:
    [[nodiscard]] virtual const Clock &getClock() const = 0;
    /// As openStore(), but returns the concrete store.
    virtual Result<std::unique_ptr<SharedStore>> openSharedStore() const = 0;
    /// Atomically creates the site from an empty store that @p fill populates.
    virtual Result<> buildSite(const std::function<Result<>(SharedStore &)> &fill) const = 0;
    /// Fails if the directory contains a database or its write-ahead log.
    virtual Result<> requireEmpty() const = 0;
};

} // namespace daymark::sync

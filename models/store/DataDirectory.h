#pragma once

#include "models/store/Store.h"

#include <memory>

namespace daymark {

/// The directory in which one machine stores one site. Thread-safe.
class DataDirectory
{
public:
    virtual ~DataDirectory() = default;

    [[nodiscard]] virtual QString getPath() const = 0;

    /// Opens a store for the calling thread. Fails with Error::Kind::NoSite before set-up, and
    /// never modifies a file that it cannot use.
    virtual Result<std::unique_ptr<Store>> openStore() const = 0;

    /// Atomically creates a site from @p initialRecords, the result of buildInitialRecords(). Fails
    /// with Error::Kind::Refused if a site exists.
    virtual Result<> createSite(const QList<Record> &initialRecords) const = 0;
};

} // namespace daymark

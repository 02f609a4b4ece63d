#pragma once

#include "models/backend/Services.h"
#include "storage/site/LocalDataDirectory.h"

namespace daymark {

/// Constructs and owns a data directory and the implementations of its services. Only main() and
/// test fixtures create one; other code receives what it needs from them.
class ServiceContainer
{
public:
    /// Opens no file. @p clock must outlive this object.
    ServiceContainer(const QString &directoryPath, const Clock &clock);
    ~ServiceContainer();
    Q_DISABLE_COPY_MOVE(ServiceContainer)

    [[nodiscard]] LocalDataDirectory &getDirectory() const;
    [[nodiscard]] const Services &getServices() const;

private:
    struct Implementations;

    std::unique_ptr<Implementations> m_implementations;
};

} // namespace daymark

#include "models/core/RandomSource.h"

#include <QRandomGenerator>

#include <mutex>
#include <random>
#include <utility>

namespace daymark {

namespace {

class SystemRandomSource final : public RandomSource
{
public:
    quint64 generate64() override { return QRandomGenerator::system()->generate64(); }
};

struct InstalledRandomSource
{
    std::mutex mutex;
    std::shared_ptr<RandomSource> source = std::make_shared<SystemRandomSource>();
};

InstalledRandomSource &getInstalledRandomSource()
{
    static InstalledRandomSource installed;
    return installed;
}

} // namespace

qint64 RandomSource::generateInRange(qint64 minimum, qint64 maximum)
{
    return std::uniform_int_distribution<qint64>(minimum, maximum)(*this);
}

std::shared_ptr<RandomSource> getRandomSource()
{
    InstalledRandomSource &installed = getInstalledRandomSource();
    const std::scoped_lock lock(installed.mutex);
    return installed.source;
}

std::shared_ptr<RandomSource> exchangeRandomSource(std::shared_ptr<RandomSource> source)
{
    InstalledRandomSource &installed = getInstalledRandomSource();
    const std::scoped_lock lock(installed.mutex);
    return std::exchange(installed.source, std::move(source));
}

} // namespace daymark

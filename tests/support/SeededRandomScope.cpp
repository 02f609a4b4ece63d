#include "tests/support/SeededRandomScope.h"

#include <QHashFunctions>
#include <QRandomGenerator>

#include <mutex>
#include <thread>

namespace daymark::test {

namespace {

/// Other threads draw from a second sequence, so that their timing does not shift the values that
/// the test's thread receives.
class SeededRandomSource final : public RandomSource
{
public:
    explicit SeededRandomSource(quint32 seed)
        : m_testThreadGenerator(seed ^ 0x5555'5555U)
        , m_workerGenerator(seed ^ 0xAAAA'AAAAU)
    {}

    quint64 generate64() override
    {
        const std::scoped_lock lock(m_mutex);
        const bool isTestThread = std::this_thread::get_id() == m_testThreadId;
        return (isTestThread ? m_testThreadGenerator : m_workerGenerator).generate64();
    }

private:
    std::mutex m_mutex;
    std::thread::id m_testThreadId = std::this_thread::get_id();
    QRandomGenerator m_testThreadGenerator;
    QRandomGenerator m_workerGenerator;
};

} // namespace

SeededRandomScope::SeededRandomScope(quint32 seed)
    : m_previousSource(exchangeRandomSource(std::make_shared<SeededRandomSource>(seed)))
{
    QHashSeed::setDeterministicGlobalSeed();
}

SeededRandomScope::~SeededRandomScope()
{
    QHashSeed::resetRandomGlobalSeed();
    exchangeRandomSource(m_previousSource);
}

} // namespace daymark::test

#include "storage/site/ErasurePurger.h"

#include "storage/site/LocalDataDirectory.h"
#include "storage/sqlite/records/ErasurePurge.h"

using namespace std::chrono_literals;

namespace daymark {

ErasurePurger::Attempt ErasurePurger::attemptPurge()
{
    using std::chrono::milliseconds;
    constexpr milliseconds pollInterval = 500ms;
    // Other writers wait this long for each attempt; check-ins are deferred instead.
    constexpr milliseconds readerTimeout = 1s;
    constexpr milliseconds maxDelayAfterContention = 8s;
    constexpr milliseconds maxDelayAfterError =
        5min; // A failed VACUUM may have written a large amount of data.

    if (!m_database || !m_database->verifyFiles()) {
        m_database.reset();
        Result<std::unique_ptr<sqlite::Database>> opened = m_dataDirectory.openDatabase();
        if (!opened)
            return {false, pollInterval};
        m_database = std::move(*opened);
    }
    const Result<bool> isComplete = sqlite::purgeErasedPages(*m_database, readerTimeout);
    if (isComplete.value_or(false)) {
        m_retryDelay = {};
        return {false, pollInterval};
    }
    const bool isContention = isComplete || isComplete.error().kind == Error::Kind::Locked;
    if (!isContention)
        m_database.reset(); // An idle connection would keep deleted or damaged files open.
    m_retryDelay = std::clamp(m_retryDelay * 2, pollInterval,
                              isContention ? maxDelayAfterContention : maxDelayAfterError);
    return {true, m_retryDelay};
}

} // namespace daymark

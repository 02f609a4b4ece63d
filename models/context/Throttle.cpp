#include "models/context/Throttle.h"

#include "models/core/Tr.h"

#include <QHash>
#include <QMutex>

using namespace Qt::StringLiterals;
using namespace std::chrono;

namespace daymark {

namespace {

constexpr auto failedAttemptsKeyPrefix = "guesses/"_L1;
constexpr int maxUnthrottledAttempts = 3;
constexpr seconds initialThrottleDelay = 5s;
constexpr seconds maxThrottleDelay = 5min;

struct FailedAttempts
{
    int failureCount = 0;
    Instant lastFailureTime;

    static FailedAttempts fromText(const QString &text)
    {
        return {text.section(u' ', 0, 0).toInt(),
                fromEpochMilliseconds(text.section(u' ', 1, 1).toLongLong())};
    }
    [[nodiscard]] QString toText() const
    {
        return failureCount == 0
                   ? QString()
                   : u"%1 %2"_s.arg(failureCount).arg(toMilliseconds(lastFailureTime));
    }
    [[nodiscard]] seconds getRemainingDelay(Instant now) const
    {
        // A clock that was set back must not lock out the staff who can correct it.
        if (failureCount < maxUnthrottledAttempts || now < lastFailureTime)
            return 0s;
        const seconds delay = std::min(
            initialThrottleDelay * (1 << std::min(failureCount - maxUnthrottledAttempts, 8)),
            maxThrottleDelay);
        return ceil<seconds>(lastFailureTime + delay - now);
    }
};

/// Attempt counts that could not be saved. Staff must be able to sign in to fix a full disk, but
/// attempts must still be throttled then.
class UnsavedAttemptCache
{
public:
    std::optional<FailedAttempts> takeAttempts(const QString &key)
    {
        const QMutexLocker lock(&m_mutex);
        return m_attemptsByKey.contains(key) ? std::optional(m_attemptsByKey.take(key))
                                             : std::nullopt;
    }
    void storeAttempts(const QString &key, FailedAttempts attempts)
    {
        const QMutexLocker lock(&m_mutex);
        m_attemptsByKey.insert(key, attempts);
    }

private:
    QMutex m_mutex;
    QHash<QString, FailedAttempts> m_attemptsByKey;
};

} // namespace

Result<bool> verifyWithThrottle(const Context &context, const QString &credentialKey,
                                const std::function<bool()> &isCredentialValid)
{
    static UnsavedAttemptCache unsavedAttempts;
    const QString name = failedAttemptsKeyPrefix + credentialKey;
    QString key;
    const Result<QString> savedText = context.store.runRead([&](Reader &reader) -> Result<QString> {
        key = formatId(reader.getKioskId()) + name;
        return reader.getLocalValue(name);
    });
    DAYMARK_CHECK(savedText);

    FailedAttempts attempts =
        unsavedAttempts.takeAttempts(key).value_or(FailedAttempts::fromText(*savedText));
    const Instant now = context.clock.getCurrentTime();
    const seconds delay = attempts.getRemainingDelay(now);
    const bool isValid = delay <= 0s && isCredentialValid();
    if (delay <= 0s)
        attempts = isValid ? FailedAttempts{} : FailedAttempts{attempts.failureCount + 1, now};

    const auto saveAttempts = [&](Writer &writer) -> Result<> {
        writer.setLocalValue(name, attempts.toText());
        return {};
    };
    if (attempts.toText() != *savedText && !context.store.runWrite(saveAttempts))
        unsavedAttempts.storeAttempts(key, attempts);

    if (delay > 0s) {
        return makeFailure(Error::Kind::Denied,
                           Tr::tr("Too many wrong guesses. Try again in %n second(s).", nullptr,
                                  static_cast<int>(delay.count())),
                           ErrorField::Password);
    }
    return isValid;
}

void resetFailedAttempts(Writer &writer, const QString &credentialKey)
{
    writer.setLocalValue(failedAttemptsKeyPrefix + credentialKey, {});
}

} // namespace daymark

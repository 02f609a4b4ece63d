#include "models/checkin/GuessLimiter.h"

#include "models/core/Names.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr qsizetype guessThreshold = 3;
constexpr qint64 maxGuessDistance = 10;
constexpr std::chrono::minutes guessWindow{1};
constexpr std::chrono::minutes guessLimitDuration{5};

} // namespace

void GuessLimiter::recordTypedNumber(const QString &text, bool isKnown,
                                     std::chrono::milliseconds uptime)
{
    // At most 18 digits, which fit a qint64.
    static const QRegularExpression lastDigits(u"([0-9]{1,18})([^0-9]*)$"_s);
    const QString key = normalizeCode(text);
    Entry latest{.uptime = uptime, .isKnown = isKnown, .textHash = qHash(key)};
    if (const QRegularExpressionMatch match = lastDigits.match(key); match.hasMatch()) {
        latest.number = match.captured(1).toLongLong();
        latest.patternHash = qHashMulti(0, key.first(match.capturedStart()), match.captured(2));
    }

    m_entries.removeIf([&](const Entry &entry) {
        return uptime - entry.uptime > guessWindow || entry.textHash == latest.textHash;
    });
    m_entries.append(latest);
    if (isThresholdReached(latest))
        m_activeUntil = uptime + guessLimitDuration;
}

bool GuessLimiter::isThresholdReached(const Entry &latest) const
{
    if (!latest.isKnown && std::ranges::count(m_entries, false, &Entry::isKnown) >= guessThreshold)
        return true;
    if (!latest.number)
        return false;
    // Every range of maxGuessDistance that contains the latest number.
    for (qint64 lowest = *latest.number - maxGuessDistance; lowest <= *latest.number; ++lowest) {
        const auto isInRange = [&](const Entry &entry) {
            return entry.number && entry.patternHash == latest.patternHash
                   && *entry.number >= lowest && *entry.number <= lowest + maxGuessDistance;
        };
        if (std::ranges::count_if(m_entries, isInRange) >= guessThreshold)
            return true;
    }
    return false;
}

} // namespace daymark

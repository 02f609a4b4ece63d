#pragma once

#include <QList>
#include <QString>

#include <chrono>
#include <optional>

namespace daymark {

/// Detects enumeration of member numbers at one kiosk. Three different typed numbers within a
/// minute that are all unknown, or all within 10 of each other, activate the limit for five
/// minutes. The state is in memory only, since typed text must not be stored. Times are
/// Clock::getUptime(), so setting the wall clock has no effect.
class GuessLimiter
{
public:
    void recordTypedNumber(const QString &text, bool isKnown, std::chrono::milliseconds uptime);
    [[nodiscard]] bool isActive(std::chrono::milliseconds uptime) const
    {
        return m_activeUntil && uptime < *m_activeUntil;
    }

private:
    struct Entry
    {
        std::chrono::milliseconds uptime{};
        bool isKnown = false;
        size_t textHash = 0;
        size_t patternHash = 0;       ///< Of the text around `number`: "A-" for "A-1001".
        std::optional<qint64> number; ///< The last run of digits.
    };

    [[nodiscard]] bool isThresholdReached(const Entry &latest) const;

    QList<Entry> m_entries; ///< Of the last minute, one for each distinct text.
    std::optional<std::chrono::milliseconds> m_activeUntil;
};

} // namespace daymark

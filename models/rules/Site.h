#pragma once

#include "models/core/Clock.h"
#include "models/core/DaySet.h"
#include "models/core/Ids.h"
#include "models/rules/VersionedRules.h"

#include <QTimeZone>

namespace daymark {

/// A closure of the site, or a member's hold.
struct Absence
{
    EntryId id{};
    DayRange days;

    friend bool operator==(const Absence &, const Absence &) = default;
};

struct SiteSettings
{
    QString name;
    QTimeZone zone;
    QTime dayStart{0, 0};
    Qt::DayOfWeek firstWeekday = Qt::Monday;
    Day rewardsFrom;
    bool isNameSearchEnabled = true; ///< Whether the kiosk offers name search.
    QString accentColor;             ///< "#1d5fd1", or empty for the default colour.
    QString logoDigest;              ///< A digest of what loadLogo() returns, or empty.
    bool isKeypadEnabled = true;     ///< Whether the kiosk accepts typed numbers.
};

/// All site data that the rules take as input. Cheap to copy.
struct Site
{
    SiteSettings settings;
    VersionedRules rules;
    QList<Absence> closures;

    [[nodiscard]] QDateTime toLocalTime(Instant instant) const;
    [[nodiscard]] Day toDay(Instant instant) const;
    /// Returns the days in @p range that are closed weekdays or in a closure.
    [[nodiscard]] DaySet getClosedDays(DayRange range) const;

    /// Parses ISO 8601. A time without an offset is the site's wall-clock time.
    Result<Instant> parseInstant(const QString &text) const;
};

[[nodiscard]] DaySet collectAbsenceDays(const QList<Absence> &absences, DayRange range);

/// Returns true if @p text has the form "#1d5fd1".
[[nodiscard]] bool isColorCode(const QString &text);

/// Accepts IANA names only.
Result<QTimeZone> parseZone(const QString &name);

} // namespace daymark

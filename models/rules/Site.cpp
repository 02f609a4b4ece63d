#include "models/rules/Site.h"

#include "models/core/Tr.h"
#include "models/rules/ZoneAliases.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

QDateTime Site::toLocalTime(Instant instant) const
{
    return QDateTime::fromMSecsSinceEpoch(toMilliseconds(instant), settings.zone);
}

Day Site::toDay(Instant instant) const
{
    const QDateTime local = toLocalTime(instant);
    return Day(local.date()) - (local.time() < settings.dayStart ? 1 : 0);
}

DaySet Site::getClosedDays(DayRange range) const
{
    DaySet closed;
    for (const VersionedRules::Version &version : rules.getVersions()) {
        const DayRange days = version.days.getIntersection(range);
        for (int wordIndex = DaySet::getWordIndex(days.first);
             wordIndex <= DaySet::getWordIndex(days.last); ++wordIndex)
            closed.insertWord(wordIndex, version.rules.closedWeekdays.getWordMask(wordIndex)
                                             & DaySet::makeRangeMask(wordIndex, days));
    }
    return closed |= collectAbsenceDays(closures, range);
}

Result<Instant> Site::parseInstant(const QString &text) const
{
    static const QRegularExpression pattern(
        uR"(^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(Z|[+-]\d\d(?::?\d\d)?)?$)"_s);
    const QRegularExpressionMatch match = pattern.match(text);
    // Parse as UTC first: this wall-clock time may not exist in the system time zone.
    const bool hasOffset = match.hasCaptured(1);
    QDateTime time = QDateTime::fromString(hasOffset ? text : text + u'Z', Qt::ISODateWithMs);
    if (!match.hasMatch() || !time.isValid()) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("“%1” is not a date and time. Write it as 2026-03-09T07:42:00, with Z "
                   "or an offset unless it is the site's local time.")
                .arg(text));
    }
    if (!hasOffset) {
        const QTime wallClock = time.time();
        time = QDateTime(time.date(), wallClock, settings.zone);
        if (!time.isValid() || time.time() != wallClock) {
            return makeFailure(
                Error::Kind::Invalid,
                Tr::tr("The site's clocks skipped %1. Add an offset to it.").arg(text));
        }
    }
    return fromEpochMilliseconds(time.toMSecsSinceEpoch());
}

DaySet collectAbsenceDays(const QList<Absence> &absences, DayRange range)
{
    DaySet days;
    for (const Absence &absence : absences)
        days.insert(absence.days.getIntersection(range));
    return days;
}

bool isColorCode(const QString &text)
{
    static const QRegularExpression pattern(uR"(^#[0-9a-f]{6}\z)"_s);
    return pattern.match(text).hasMatch();
}

Result<QTimeZone> parseZone(const QString &name)
{
    // QTimeZone's constructor also accepts POSIX rules and offsets, which have no transition data.
    for (const QList ids = QTimeZone::availableTimeZoneIds(); const QByteArray &id : ids) {
        const bool isOffset = id.startsWith("UTC") && id != "UTC";
        if (!isOffset && name.compare(QLatin1StringView(id), Qt::CaseInsensitive) == 0)
            return QTimeZone(id);
    }
    // Older names such as Asia/Calcutta are aliases that the list omits.
    if (QTimeZone aliasZone = loadZoneOrAlias(name.toUtf8());
        name.contains(u'/') && aliasZone.isValid())
        return aliasZone;
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("“%1” is not a time zone. Use an IANA name such as America/New_York or "
               "Asia/Shanghai.")
            .arg(name),
        ErrorField::Zone);
}

} // namespace daymark

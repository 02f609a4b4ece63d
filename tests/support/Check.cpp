#include "tests/support/Check.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

char *toString(Day day)
{
    return QTest::toString(day.toString());
}

char *toString(const DaySet &days)
{
    QStringList dates;
    for (const QList list = days.toList(); const Day day : list)
        dates.append(day.toString());
    return QTest::toString(dates.join(u' '));
}

namespace test {

Day makeDay(const char *iso)
{
    return requireSuccess(Day::parseDay(QString::fromUtf8(iso)));
}

DayRange makeDayRange(const char *text)
{
    return requireSuccess(DayRange::parseRange(QString::fromUtf8(text)));
}

DaySet makeDaySet(const QString &text)
{
    static const QRegularExpression dateWithoutYear(uR"((?<![\d-])(\d\d-\d\d))"_s);
    DaySet set;
    const QString fullText = QString(text).replace(dateWithoutYear, uR"(2026-\1)"_s);
    for (const QString &part : fullText.split(u' ', Qt::SkipEmptyParts))
        set.insert(requireSuccess(DayRange::parseRange(part)));
    return set;
}

Instant makeInstant(const char *iso)
{
    const QDateTime time = QDateTime::fromString(QString::fromUtf8(iso), Qt::ISODateWithMs);
    Q_ASSERT(time.isValid() && time.timeSpec() != Qt::LocalTime);
    return fromEpochMilliseconds(time.toMSecsSinceEpoch());
}

} // namespace test
} // namespace daymark

#include "storage/archive/Literals.h"

#include <QHash>

using namespace Qt::StringLiterals;

namespace daymark::archive {

QByteArray formatLiteral(const QByteArray &bytes)
{
    return "x'" + bytes.toHex() + '\'';
}

QByteArray formatLiteral(const QString &text)
{
    return formatLiteral(text.toUtf8());
}

QByteArray formatLiteral(Day day)
{
    // Millions of rows share a few thousand dates.
    thread_local QHash<int, QByteArray> cache;
    QByteArray &text = cache[day.getIndex()];
    if (text.isEmpty())
        text = '\'' + day.toString().toLatin1() + '\'';
    return text;
}

QByteArray formatLiteral(Instant instant)
{
    using namespace std::chrono;
    // One out-of-range time must not make the server reject the whole statement.
    instant = std::clamp<Instant>(instant, Instant(), sys_days(year(9999) / December / 31));
    const sys_days midnight = floor<days>(instant);
    const QTime time =
        QTime::fromMSecsSinceStartOfDay(static_cast<int>((instant - midnight).count()));
    return formatLiteral(Day(static_cast<int>(midnight.time_since_epoch().count()))).chopped(1)
           + ' ' + time.toString(Qt::ISODateWithMs).toLatin1() + '\'';
}

QByteArray quoteIdentifier(QString name)
{
    return '`' + name.replace(u'`', "``"_L1).toUtf8() + '`';
}

} // namespace daymark::archive

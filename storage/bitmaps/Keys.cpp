#include "storage/bitmaps/Keys.h"

#include <array>

using namespace Qt::StringLiterals;

namespace daymark::bitmaps {

namespace {

QLatin1StringView getKeyDateFormat(BitmapLayout layout)
{
    // In the order of BitmapLayout.
    constexpr std::array formats{"yyyyMM"_L1, "yyyy"_L1, "yyyyMMdd"_L1};
    return formats.at(static_cast<size_t>(layout));
}

} // namespace

Key Key::forVisit(BitmapLayout layout, const QString &memberNumber, Day day)
{
    if (layout == BitmapLayout::Day)
        return {{}, {day, day}};
    if (layout == BitmapLayout::Month)
        return {memberNumber, DayRange::getMonthRange(day)};
    const int year = day.toDate().year();
    return {memberNumber, {Day(QDate(year, 1, 1)), Day(QDate(year, 12, 31))}};
}

std::optional<Key> Key::parseName(const BitmapServerConfig &config, const QByteArray &name)
{
    const QString suffix = QString::fromUtf8(name).mid(config.prefix.size());
    const qsizetype colon = suffix.lastIndexOf(u':');
    const QStringView digits = QStringView(suffix).sliced(colon + 1);
    const auto parseDatePart = [&](qsizetype offset, qsizetype size) {
        return digits.size() > offset ? digits.mid(offset, size).toInt() : 1;
    };
    const QDate date(parseDatePart(0, 4), parseDatePart(4, 2), parseDatePart(6, 2));
    if (!date.isValid() || !Day(date).isSupported() || colon == 0)
        return std::nullopt;
    const Key key = forVisit(config.layout, suffix.left(std::max<qsizetype>(colon, 0)), Day(date));
    return key.formatName(config) == name ? std::optional(key) : std::nullopt;
}

QByteArray Key::formatName(const BitmapServerConfig &config) const
{
    const QDate date = days.first.toDate();
    return (config.layout == BitmapLayout::Day ? config.prefix
                                               : config.prefix + memberNumber + u':')
               .toUtf8()
           + QByteArray::number(date.year() * 10'000 + date.month() * 100 + date.day())
                 .first(getKeyDateFormat(config.layout).size());
}

QString formatKeyTemplate(const BitmapServerConfig &config)
{
    return config.prefix + (config.layout == BitmapLayout::Day ? ""_L1 : "USER:"_L1)
           + getKeyDateFormat(config.layout);
}

QByteArray buildScanPattern(const BitmapServerConfig &config)
{
    QByteArray pattern;
    for (const QByteArray prefix = config.prefix.toUtf8(); const char byte : prefix) {
        if (QByteArrayView("*?[]\\").contains(byte))
            pattern += '\\';
        pattern += byte;
    }
    return pattern + '*';
}

} // namespace daymark::bitmaps

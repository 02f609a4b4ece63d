#include "models/reports/ReportTable.h"

#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"

#include <QLocale>

namespace daymark {

QString ReportTable::Column::formatPlain(const Cell &cell) const
{
    if (const auto *number = std::get_if<qint64>(&cell))
        return QString::number(*number);
    if (const auto *day = std::get_if<Day>(&cell))
        return type == Type::Month ? day->toDate().toString(u"yyyy-MM") : day->toString();
    if (const auto *time = std::get_if<QTime>(&cell))
        return time->toString(u"HH:mm");
    const auto *text = std::get_if<QString>(&cell);
    return text ? *text : QString();
}

QString ReportTable::Column::formatLocalized(const Cell &cell) const
{
    const QLocale locale;
    if (const auto *number = std::get_if<qint64>(&cell)) {
        const QString digits = locale.toString(*number);
        return type == Type::Percent ? Tr::tr("%1%").arg(digits) : digits;
    }
    if (const auto *day = std::get_if<Day>(&cell))
        return formatDate(day->toDate(),
                          type == Type::Month ? DateFormat::MonthYear : DateFormat::WeekdayYear);
    // The C locale's short time has seconds.
    if (const auto *time = std::get_if<QTime>(&cell); time && locale != QLocale::c())
        return locale.toString(*time, QLocale::ShortFormat);
    return formatPlain(cell);
}

qint64 ReportTable::Row::getNumber(qsizetype column) const
{
    const auto *value = std::get_if<qint64>(&cells.at(column));
    return value ? *value : 0;
}

bool ReportTable::isBlank() const
{
    return std::ranges::none_of(rows, [](const Row &row) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (row.getNumber(column) != 0)
                return true;
        }
        return row.member.has_value();
    });
}

} // namespace daymark

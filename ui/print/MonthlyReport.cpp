#include "models/core/MonthFormatting.h"
#include "models/core/Tr.h"
#include "ui/print/PdfDocument.h"
#include "ui/print/Print.h"

using namespace Qt::StringLiterals;

namespace daymark::print {

namespace {

using theme::Colors;

constexpr qreal lineHeight = 16;

struct Bar
{
    QString label;
    qint64 value = 0;
};

qreal drawBars(PdfDocument &document, qreal top, qreal height, const QString &title,
               const QList<Bar> &bars)
{
    const qreal width = document.getBodyRect().width();
    top = document.drawHeading({PdfDocument::margin, top, width, 0}, title);
    const qreal baseline = top + height;
    const qint64 maxValue = std::max<qint64>(std::ranges::max(bars, {}, &Bar::value).value, 1);
    const qreal step = width / static_cast<qreal>(bars.size());
    document.fillRect({PdfDocument::margin, baseline, width, 0.5}, document.getColors().line);
    for (qreal left = PdfDocument::margin; const Bar &bar : bars) {
        const qreal barHeight =
            (height - 12) * static_cast<qreal>(bar.value) / static_cast<qreal>(maxValue);
        if (bar.value > 0) {
            const QString value = QLocale().toString(bar.value);
            document.fillRect({left + step * 0.16, baseline - barHeight, step * 0.68, barHeight},
                              document.getColors().accent, std::min(2.0, barHeight / 2));
            document.drawText(
                {left - 4, baseline - barHeight - 11, step + 8, 10}, value,
                document.shrinkToFit(
                    value, {7, QFont::Medium, &Colors::textColor, Qt::AlignHCenter}, step + 1, 3));
        }
        document.drawText({left, baseline + 3, step, 10}, bar.label,
                          {7, QFont::Normal, &Colors::muted, Qt::AlignHCenter});
        left += step;
    }
    return baseline + 30;
}

void drawLeaders(PdfDocument &document, const QRectF &column, const QString &title,
                 const ReportTable &table)
{
    QRectF line(column.left(), document.drawHeading(column, title) - 2, column.width(), lineHeight);
    if (table.rows.isEmpty())
        document.drawText(line, Tr::tr("Nobody."), {9, QFont::Normal, &Colors::muted});
    for (const ReportTable::Row &row : table.rows) {
        const auto formatCell = [&](qsizetype index) {
            return table.columns.at(index).formatLocalized(row.cells.at(index));
        };
        document.drawText(line.adjusted(0, 0, -96, 0), formatCell(1), {9});
        document.drawText(line.adjusted(line.width() - 92, 0, -34, 0), formatCell(0),
                          {8, QFont::Normal, &Colors::muted, Qt::AlignRight});
        document.drawText(line, formatCell(2),
                          {9, QFont::DemiBold, &Colors::textColor, Qt::AlignRight});
        document.fillRect({line.left(), line.bottom() - 0.25, line.width(), 0.5},
                          document.getColors().line);
        line.translate(0, lineHeight);
    }
}

QList<std::pair<QString, QString>> buildMonthlyMetrics(const MonthlyReport &report,
                                                       const QList<Bar> &days)
{
    const QLocale locale;
    qint64 visitCount = 0;
    for (const Bar &day : days)
        visitCount += day.value;
    const qint64 visitorCount = report.monthly.rows.last().getNumber(1);
    const qint64 previousVisitorCount = report.monthly.rows.first().getNumber(1);
    const double visitsPerVisitor =
        visitorCount == 0 ? 0 : static_cast<double>(visitCount) / static_cast<double>(visitorCount);
    return {{locale.toString(visitCount), Tr::tr("Visits")},
            {locale.toString(visitorCount), Tr::tr("People who came")},
            {locale.toString(previousVisitorCount), Tr::tr("The month before")},
            {locale.toString(visitsPerVisitor, 'f', 1), Tr::tr("Visits a person")},
            {locale.toString(report.joinedCount), Tr::tr("New members")}};
}

void drawMonthlyReport(PdfDocument &document, const MonthlyReport &report)
{
    QList<Bar> days;
    for (const DayRange month = DayRange::getMonthRange(report.days.first);
         days.size() < month.getLength();)
        days.append({QLocale().toString(days.size() + 1)});
    for (const ReportTable::Row &row : report.daily.rows)
        days[row.getDay(0) - report.days.first].value = row.getNumber(1);
    QList<Bar> hours;
    for (const ReportTable::Row &row : report.hours.rows) {
        hours.append({report.hours.columns.first().formatPlain(row.cells.first()).left(2),
                      row.getNumber(1)});
    }

    QString subtitle =
        Tr::tr("Monthly report for %1 to %2")
            .arg(formatDocumentDay(report.days.first), formatDocumentDay(report.days.last));
    if (!report.group.isEmpty())
        subtitle += u" · "_s + report.group;
    qreal top = document.drawHeader(formatMonth(report.days.first), subtitle);
    top = document.drawMetrics(top, buildMonthlyMetrics(report, days));
    top = drawBars(document, top, 140, Tr::tr("Visitors each day"), days);
    if (!report.hours.isBlank()) {
        const std::optional<Day> firstTimedDay = report.hours.firstTimedDay;
        top = drawBars(
            document, top, 100,
            firstTimedDay
                ? Tr::tr("Arrivals by hour, from %1").arg(formatDocumentDay(*firstTimedDay))
                : Tr::tr("Arrivals by hour"),
            hours);
    }

    const QRectF left(PdfDocument::margin, top, document.getBodyRect().width() / 2 - 12, 0);
    drawLeaders(document, left, Tr::tr("Most visits"), report.mostVisits);
    drawLeaders(document, left.translated(left.width() + 24, 0), Tr::tr("Longest streaks"),
                report.longestStreaks);
    document.drawFooter();
}

} // namespace

Result<int> writeMonthlyReport(const Context &context, const QString &path,
                               std::optional<Day> month, const QString &group)
{
    const Result<MonthlyReport> report = loadMonthlyReport(context, month, group);
    DAYMARK_CHECK(report);
    return PdfDocument::writeFile(
        path, Tr::tr("Monthly report, %1").arg(formatMonth(report->days.first)), report->letterhead,
        [&](PdfDocument &document) { drawMonthlyReport(document, *report); });
}

} // namespace daymark::print

#include "ui/admin/reports/ReportDisplay.h"

#include "ui/admin/reports/Charts.h"
#include "ui/admin/reports/ReportView.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/YearHeatmap.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using DisplayType = ReportEntry::DisplayType;

constexpr QSize minSizeForTwoViews(960, 440);
constexpr int firstGridColumn = 2;

/// Returns the mean visitor count of each weekday, over the days with at least one visit.
QList<BarChart::Bar> buildWeekdayBars(const ReportTable &daily, Qt::DayOfWeek firstWeekday)
{
    QList<BarChart::Bar> bars(daysPerWeek);
    std::array<qint64, daysPerWeek> activeDayCounts{};
    const Day weekStart = daily.days.first.getWeekStart(firstWeekday);
    for (const ReportTable::Row &row : daily.rows) {
        const int index = (row.getDay(0) - weekStart) % daysPerWeek;
        bars[index].value += row.getNumber(1);
        activeDayCounts.at(index) += row.getNumber(1) > 0 ? 1 : 0;
    }
    for (int index = 0; BarChart::Bar & bar : bars) {
        const qint64 dayCount = std::max<qint64>(activeDayCounts.at(index), 1);
        const QString name = QLocale().dayName((weekStart + index++).getWeekday());
        bar = {(bar.value + dayCount / 2) / dayCount, name,
               ReportDisplay::tr("An average %1").arg(name)};
    }
    return bars;
}

} // namespace

ReportDisplay::ReportDisplay(QWidget *parent)
    : QWidget(parent)
    , m_layout(new QVBoxLayout(this))
    , m_year(new YearHeatmap)
    , m_chart(new BarChart)
    , m_chartCard(wrapInCard(m_chart))
    , m_view(new ReportView(u"report"_s))
    , m_viewCard(wrapInCard(m_view))
{
    m_year->setObjectName(u"siteYear"_s);
    m_year->setSelectable(true);
    m_chart->setObjectName(u"chart"_s);
    m_chart->setAccessibleName(tr("Chart"));
    connect(m_view, &ReportView::memberSelected, this, &ReportDisplay::memberSelected);
    connect(m_year, &YearHeatmap::dayClicked, this,
            [this](Day day) { emit daysSelected({day, day}); });

    m_layout->setContentsMargins({});
    m_layout->setSpacing(14);
    m_layout->addWidget(m_year, 0, Qt::AlignTop);
    m_layout->addWidget(m_chartCard, 3);
    m_layout->addWidget(m_viewCard, 5);
    m_layout->addStretch();
    updateLayout();
}

void ReportDisplay::showReport(const ReportTable &table, DisplayType displayType,
                               const ReportFilterChoices &choices)
{
    m_table = table;
    m_displayType = displayType;
    m_chart->disconnect(this);
    m_chart->setCaption(displayType == DisplayType::Year ? tr("An average week") : QString());
    switch (displayType) {
    case DisplayType::Bars:
        m_chart->setBars(buildActiveMemberBars(table, choices.today));
        connect(m_chart, &BarChart::barActivated, this,
                [this](qsizetype bar) { emit daysSelected(getRowPeriod(m_table, bar)); });
        break;
    case DisplayType::Year:
        showYear(choices.firstWeekday);
        m_chart->setBars(buildWeekdayBars(table, choices.firstWeekday));
        break;
    case DisplayType::Hours:
        m_chart->setBars(buildHourBars(table));
        [[fallthrough]];
    case DisplayType::Grid:
        m_view->setTable(table, firstGridColumn);
        break;
    case DisplayType::List:
        m_view->setTable(table);
        break;
    }
    updateLayout();
}

void ReportDisplay::showYear(Qt::DayOfWeek firstWeekday)
{
    // Shade by quartile, so that seasonal variation is visible even if attendance varies little.
    QList<qint64> counts;
    for (const ReportTable::Row &row : std::as_const(m_table.rows)) {
        if (row.getNumber(1) > 0)
            counts.append(row.getNumber(1));
    }
    std::ranges::sort(counts);
    m_year->setDays(m_table.days, firstWeekday, [table = m_table, counts](Day day) {
        if (!table.days.contains(day))
            return YearHeatmap::Cell();
        const qint64 visitorCount = table.rows.at(day - table.days.first).getNumber(1);
        const QString text = tr("%Ln visitor(s)", nullptr, static_cast<int>(visitorCount));
        if (visitorCount == 0)
            return YearHeatmap::Cell{0, text, CalendarDay::Kind::Missed};
        const qsizetype countRank = std::ranges::lower_bound(counts, visitorCount) - counts.begin();
        return YearHeatmap::Cell{1 + static_cast<int>(4 * countRank / counts.size()), text,
                                 CalendarDay::Kind::Visited};
    });
}

void ReportDisplay::resizeEvent(QResizeEvent *)
{
    updateLayout();
}

void ReportDisplay::updateLayout()
{
    const bool isSideBySide = m_displayType == DisplayType::Hours
                              && width() >= std::max(minSizeForTwoViews.width(), height());
    const bool canShowTwoViews = isSideBySide || height() >= minSizeForTwoViews.height();
    m_layout->setDirection(isSideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_chartCard->setMaximumHeight(height() > width() ? width() * 2 / 3 : QWIDGETSIZE_MAX);
    m_year->setVisible(m_displayType == DisplayType::Year);
    m_chartCard->setVisible(m_displayType == DisplayType::Bars
                            || m_displayType == DisplayType::Hours
                            || (m_displayType == DisplayType::Year && canShowTwoViews));
    m_viewCard->setVisible(m_displayType == DisplayType::List || m_displayType == DisplayType::Grid
                           || (m_displayType == DisplayType::Hours && canShowTwoViews));
}

} // namespace daymark

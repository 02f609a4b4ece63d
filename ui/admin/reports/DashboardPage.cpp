#include "ui/admin/reports/DashboardPage.h"

#include "models/core/DateFormatting.h"
#include "ui/admin/common/GroupFilter.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/reports/Charts.h"
#include "ui/admin/reports/ReportView.h"
#include "ui/admin/reports/Tile.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Placeholder.h"

#include <QBoxLayout>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using ReportType = ReportRequest::ReportType;

constexpr int dashboardSpacing = 14;
constexpr int minHeightForTwoRows = 600;
constexpr int minWidthForFourWeeks = 960;

/// Returns the count in the row @p offsetFromEnd rows before the last, or 0 if there is no such
/// row.
qint64 getRecentPeriodCount(const ReportTable &activeMembers, qsizetype offsetFromEnd = 0)
{
    const qsizetype row = activeMembers.rows.size() - 1 - offsetFromEnd;
    return row >= 0 ? activeMembers.rows.at(row).getNumber(1) : 0;
}

} // namespace

/// A card with a heading above either its content or an empty-state message.
class DashboardPage::Panel final : public Card
{
public:
    Panel(const QString &heading, QWidget *content, const QString &emptyText)
        : m_states(new QStackedWidget)
        , m_defaultEmptyText(emptyText)
        , m_emptyLabel(new Label(emptyText, Label::Role::Muted))
    {
        auto *title = new Label(heading, Label::Role::Strong);
        title->setFont(theme::makeFont(17, QFont::Bold));
        title->setContentsMargins(10, 0, 0, 0);
        m_emptyLabel->setAlignment(Qt::AlignCenter);
        m_emptyLabel->setWordWrap(true);
        content->setAccessibleName(heading);
        m_states->addWidget(content);
        m_states->addWidget(m_emptyLabel);

        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(10, 16, 14, 12);
        layout->setSpacing(2);
        layout->addWidget(title);
        layout->addWidget(m_states, 1);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    /// @p emptyText, if given, replaces the default explanation.
    void setEmpty(bool empty, const QString &emptyText = {})
    {
        m_emptyLabel->setText(emptyText.isEmpty() ? m_defaultEmptyText : emptyText);
        m_states->setCurrentIndex(empty ? 1 : 0);
    }

private:
    QStackedWidget *m_states;
    QString m_defaultEmptyText;
    Label *m_emptyLabel;
};

DashboardPage::DashboardPage(Session &session, QWidget *parent)
    : Page(tr("Dashboard"), parent)
    , m_query(new WidgetQuery(session.getBackend(), this, WidgetQuery::getReportOptions()))
    , m_groupQuery(new WidgetQuery(session.getBackend(), this, WidgetQuery::getReportOptions()))
    , m_group(new GroupFilter)
    , m_placeholder(new Placeholder)
    , m_states(new QStackedWidget)
    , m_tiles(new QWidget)
    , m_panels(new QGridLayout)
    , m_todayTile(addTile(u"today"_s, tr("Today"),
                          {.reportType = ReportType::Attendance, .filter = {RelativeRange::Today}}))
    , m_weekTile(
          addTile(u"week"_s, tr("This week"), makeDefaultReportRequest(ReportType::Visitors, 1)))
    , m_monthTile(
          addTile(u"month"_s, tr("This month"), makeDefaultReportRequest(ReportType::Visitors, 2)))
    , m_callListTile(
          addTile(u"toCall"_s, tr("To call"), makeDefaultReportRequest(ReportType::CallList)))
    , m_dailyChart(new BarChart)
    , m_hourlyChart(new BarChart)
    , m_arrivals(new ReportView(u"arrivals"_s))
    , m_streaks(new ReportView(u"streaks"_s))
    , m_dailyPanel(
          new Panel(tr("Visitors a day"), m_dailyChart, tr("No visits in the last four weeks")))
    , m_hoursPanel(new Panel(tr("Today by the hour"), m_hourlyChart, tr("No scans yet today")))
    , m_arrivalsPanel(
          new Panel(tr("Arrivals"), m_arrivals, tr("People appear here as they check in")))
    , m_streaksPanel(new Panel(tr("Day streaks"), m_streaks, tr("Nobody is on a streak")))
{
    m_dailyChart->setObjectName(u"daily"_s);
    m_hourlyChart->setObjectName(u"hours"_s);
    m_arrivals->setCompactColumns({u"name"_s, u"time"_s});
    m_streaks->setCompactColumns({u"name"_s, u"value"_s});
    m_panels->setSpacing(dashboardSpacing);
    m_panels->addWidget(m_dailyPanel, 0, 0);
    m_panels->addWidget(m_arrivalsPanel, 0, 1);
    m_panels->addWidget(m_hoursPanel, 1, 0);
    m_panels->addWidget(m_streaksPanel, 1, 1);
    m_panels->setColumnStretch(1, 2);

    auto *container = new QWidget;
    // Without a limit the bars would be too tall and narrow on a portrait screen.
    container->setMaximumHeight(1200);
    auto *layout = new QVBoxLayout(container);
    layout->setContentsMargins({});
    layout->setSpacing(dashboardSpacing);
    layout->addWidget(m_tiles);
    layout->addLayout(m_panels, 1);
    m_states->addWidget(m_placeholder);
    m_states->addWidget(container);
    addToHeader(m_group);
    setBody(m_states);

    connect(m_arrivals, &ReportView::memberSelected, &session, &Session::openMember);
    connect(m_streaks, &ReportView::memberSelected, &session, &Session::openMember);
    connect(m_dailyChart, &BarChart::barActivated, this, [this](qsizetype bar) {
        const Day day =
            m_dailyTable.days.last - static_cast<int>(m_dailyChart->getBars().size() - 1 - bar);
        requestReport({.reportType = ReportType::Attendance, .filter = {DayRange{day, day}}});
    });
    connect(m_placeholder, &Placeholder::actionTriggered, this,
            [this] { m_hasLoadFailed ? m_query->refreshResult() : emit membersRequested(); });
    connect(m_query, &AsyncQuery::loadingDelayed, this, &DashboardPage::showLoading);
    connect(m_group, &GroupFilter::groupSelected, this, &DashboardPage::queryOverview);
    connect(&session, &Session::sessionStarted, this, [this] {
        m_group->setGroup({});
        showLoading();
        queryOverview();
    });
    m_groupQuery->setQuery(loadReportFilterChoices,
                           [this](const Result<ReportFilterChoices> &choices) {
                               if (choices) // The overview query reports any failure.
                                   m_group->setGroups(choices->groups);
                           });
    queryOverview();
}

Tile *DashboardPage::addTile(const QString &name, const QString &title, const ReportRequest &report)
{
    if (!m_tiles->layout()) {
        auto *row = new QHBoxLayout(m_tiles);
        row->setContentsMargins({});
        row->setSpacing(dashboardSpacing);
    }
    auto *tile = new Tile(name, title);
    m_tiles->layout()->addWidget(tile);
    connect(tile, &Tile::clicked, this, [this, report] { requestReport(report); });
    return tile;
}

void DashboardPage::requestReport(ReportRequest report)
{
    report.filter.group = m_group->getGroup();
    emit reportRequested(report);
}

void DashboardPage::queryOverview()
{
    m_query->setQuery([group = m_group->getGroup()](
                          const Context &context) { return loadOverview(context, group); },
                      [this](const Result<Overview> &overview) { handleOverviewResult(overview); });
}

void DashboardPage::showLoading()
{
    m_placeholder->setContent({.icon = u"clock"_s, .heading = tr("Counting…")});
    m_states->setCurrentWidget(m_placeholder);
}

void DashboardPage::handleOverviewResult(const Result<Overview> &overview)
{
    m_hasLoadFailed = !overview;
    setSubtitle(overview ? formatDate(overview->today.toDate(), DateFormat::LongWeekday)
                         : QString());
    if (!overview) {
        m_placeholder->setContent({u"warning"_s, tr("The figures could not be read"),
                                   overview.error().message, tr("Try again")});
    } else if (!overview->hasMembers) {
        m_placeholder->setContent(
            {u"dashboard"_s, tr("Nothing to show yet"),
             tr("Once you have members, their arrivals appear here as they check in."),
             tr("Add members")});
    } else {
        showOverview(*overview);
    }
    m_states->setCurrentIndex(overview && overview->hasMembers ? 1 : 0);
}

void DashboardPage::showOverview(const Overview &overview)
{
    m_dailyTable = overview.daily;
    m_todayTile->setMetric(
        getRecentPeriodCount(m_dailyTable),
        tr("%L1 a week ago").arg(getRecentPeriodCount(m_dailyTable, daysPerWeek)));
    m_weekTile->setMetric(getRecentPeriodCount(overview.weekly),
                          tr("%L1 last week").arg(getRecentPeriodCount(overview.weekly, 1)));
    m_monthTile->setMetric(getRecentPeriodCount(overview.monthly),
                           tr("%L1 last month").arg(getRecentPeriodCount(overview.monthly, 1)));
    m_callListTile->setMetric(overview.callListCount, tr("regulars who stopped"));

    updateDailyChart();
    m_dailyPanel->setEmpty(m_dailyTable.isBlank());
    m_hourlyChart->setBars(buildHourBars(trimEmptyHours(overview.hours)));
    QString coverageNote;
    if (overview.arrivals.firstTimedDay) {
        coverageNote = tr("Some of today's visits have no time on this kiosk");
        setSubtitle(formatDate(overview.today.toDate(), DateFormat::LongWeekday) + u" · "_s
                    + coverageNote);
    }
    m_hoursPanel->setEmpty(overview.hours.isBlank(), coverageNote);
    m_arrivals->setTable(overview.arrivals);
    m_arrivalsPanel->setEmpty(overview.arrivals.isBlank(), coverageNote);
    m_streaks->setTable(overview.streaks);
    m_streaksPanel->setEmpty(overview.streaks.isBlank());
}

void DashboardPage::updateDailyChart()
{
    if (m_dailyTable.rows.isEmpty())
        return;
    const QList<BarChart::Bar> bars = buildActiveMemberBars(m_dailyTable, m_dailyTable.days.last);
    m_dailyChart->setBars(width() >= minWidthForFourWeeks ? bars : bars.last(bars.size() / 2));
}

void DashboardPage::resizeEvent(QResizeEvent *)
{
    const bool hasTwoRows = height() >= minHeightForTwoRows;
    m_tiles->setFixedHeight(std::clamp(height() / 6, 92, 150));
    m_hoursPanel->setVisible(hasTwoRows);
    m_streaksPanel->setVisible(hasTwoRows);
    m_panels->setColumnStretch(0, width() >= minWidthForFourWeeks ? 4 : 3);
    m_panels->setRowStretch(0, 1);
    updateDailyChart();
    m_panels->setRowStretch(1, hasTwoRows ? 1 : 0);
}

} // namespace daymark

#include "ui/admin/reports/ReportsPage.h"

#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"
#include "models/export/Exports.h"
#include "models/reports/TimeCoverage.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/export/SaveAs.h"
#include "ui/admin/reports/ReportControls.h"
#include "ui/admin/reports/ReportDisplay.h"
#include "ui/widgets/Placeholder.h"

#include <QBoxLayout>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int maxDisplayedReportRows = 2000;

QString formatReportRange(DayRange days)
{
    const auto formatDay = [](Day day) {
        return formatDate(day.toDate(), DateFormat::DayMonthYear);
    };
    if (days.first == Day::getMinDay())
        return ReportsPage::tr("Up to %1").arg(formatDay(days.last));
    return days.getLength() == 1
               ? formatDay(days.last)
               : ReportsPage::tr("%1 to %2").arg(formatDay(days.first), formatDay(days.last));
}

} // namespace

struct ReportsPage::QueryResult
{
    ReportFilterChoices choices;
    Result<ReportTable> table;
};

ReportsPage::ReportsPage(Session &session, QWidget *parent)
    : Page(tr("Reports"), parent)
    , m_query(new WidgetQuery(session.getBackend(), this, WidgetQuery::getReportOptions()))
    , m_controls(new ReportControls)
    , m_display(new ReportDisplay)
    , m_placeholder(new Placeholder)
    , m_states(new QStackedWidget)
{
    m_states->addWidget(m_placeholder);
    m_states->addWidget(m_display);
    m_states->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *body = new QWidget;
    auto *layout = new QVBoxLayout(body);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_controls);
    layout->addWidget(m_states, 1);
    addToHeader(m_controls->getFilterWidget());
    Button *exportButton = addButton(u"exportReport"_s, {}, Button::Variant::Plain, u"export"_s);
    exportButton->setAccessibleName(tr("Export"));
    exportButton->setToolTip(tr("Export"));
    connect(exportButton, &Button::clicked, this, [this, &session] { saveReport(session); });
    setBody(body);
    setFocusProxy(m_controls);

    connect(m_controls, &ReportControls::requestChanged, this, &ReportsPage::queryReport);
    connect(m_query, &AsyncQuery::loadingDelayed, this, &ReportsPage::showLoading);
    connect(m_placeholder, &Placeholder::actionTriggered, m_query, &AsyncQuery::refreshResult);
    connect(m_display, &ReportDisplay::memberSelected, &session, &Session::openMember);
    connect(m_display, &ReportDisplay::daysSelected, this, [this](DayRange days) {
        m_controls->setRequest({.reportType = ReportRequest::ReportType::Attendance,
                                .filter = {days, m_controls->getRequest().filter.group}});
    });
    const auto resetReport = [this] {
        openReport(makeDefaultReportRequest(ReportRequest::ReportType::Visitors));
    };
    connect(&session, &Session::sessionStarted, this, resetReport);
    resetReport();
}

void ReportsPage::openReport(const ReportRequest &request)
{
    showLoading();
    m_controls->setRequest(request);
}

void ReportsPage::queryReport()
{
    m_hasContactDetails = false;
    ReportRequest request = m_controls->getRequest();
    request.filter.limit = maxDisplayedReportRows;
    setTitle(m_controls->getEntry().variants.at(request.variant).title);
    m_query->setQuery(
        [request, buildReport = m_controls->getEntry().buildReport](
            const Context &context) -> Result<QueryResult> {
            return loadReportFilterChoices(context).map([&](const ReportFilterChoices &choices) {
                return QueryResult{choices, buildReport(context, request)};
            });
        },
        [this](const Result<QueryResult> &result) { showQueryResult(result); });
}

/// Exports all rows of the report, not only those that the page displays.
void ReportsPage::saveReport(Session &session)
{
    // exportReport() enforces this; here it only avoids a file dialog that would end in a refusal.
    if (m_hasContactDetails && !session.isAdmin())
        return session.showNotice(
            Tr::tr("This report has contact details, so only an admin can export it."));
    const ReportRequest request = m_controls->getRequest();
    saveToSelectedFile(session, this, m_controls->getEntry().variants.at(request.variant).title,
                       {dialogs::Format::Xlsx, dialogs::Format::Csv},
                       [request, buildReport = m_controls->getEntry().buildReport,
                        &writer = session.getBackend().getServices().tableWriter](
                           const Context &context, const QString &path) -> Result<qint64> {
                           const Result<ReportTable> table = buildReport(context, request);
                           DAYMARK_CHECK(table);
                           return exportReport(context, writer, *table, path);
                       });
}

void ReportsPage::showLoading()
{
    setSubtitle({});
    m_placeholder->setContent({.icon = u"clock"_s, .heading = tr("Counting…")});
    m_states->setCurrentWidget(m_placeholder);
}

void ReportsPage::showQueryResult(const Result<QueryResult> &result)
{
    const Result<ReportTable> table = result ? result->table : makeFailure(result.error());
    const ReportEntry &entry = m_controls->getEntry();
    m_hasContactDetails = table && table->hasContactDetails();
    if (!table && table.error().field == ErrorField::Days) {
        m_placeholder->setContent({u"calendar"_s, tr("Choose some days"), table.error().message});
    } else if (!table) {
        m_placeholder->setContent({u"warning"_s, tr("The report could not be made"),
                                   table.error().message, tr("Try again")});
    } else if (table->isBlank() && table->firstTimedDay) {
        m_placeholder->setContent({u"clock"_s, tr("No times on these days"),
                                   formatTimeCoverageNote(formatDate(table->firstTimedDay->toDate(),
                                                                     DateFormat::DayMonthYear))});
    } else if (table->isBlank()) {
        m_placeholder->setContent({u"reports"_s, entry.emptyHeading,
                                   tr("Try other days, or leave this open: it fills by itself.")});
    } else {
        m_display->showReport(*table, entry.displayType, result->choices);
    }
    m_states->setCurrentIndex(table && !table->isBlank() ? 1 : 0);

    QStringList parts;
    if (table) {
        if (table->firstTimedDay) {
            parts.append(
                tr("This kiosk has times from %1")
                    .arg(formatDate(table->firstTimedDay->toDate(), DateFormat::DayMonthYear)));
        }
        parts.append(formatReportRange(table->days));
        const auto rowCount = static_cast<int>(table->rows.size());
        if (table->omittedRowCount > 0)
            parts.append(
                tr("the first %L1 of %L2").arg(rowCount).arg(rowCount + table->omittedRowCount));
        else if (entry.displayType == ReportEntry::DisplayType::List && rowCount > 0)
            parts.append(tr("%L1 listed").arg(rowCount));
    }
    setSubtitle(parts.join(u" · "_s));
    if (result)
        m_controls->setChoices(result->choices);
}

} // namespace daymark

#include "ui/admin/export/ExportPage.h"

#include "models/core/MonthFormatting.h"
#include "ui/admin/common/Confirmation.h"
#include "ui/admin/common/GroupFilter.h"
#include "ui/admin/export/SaveAs.h"
#include "ui/print/Print.h"
#include "ui/widgets/WidgetFactory.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
using dialogs::Format;
constexpr int exportMonthCount = 36;
} // namespace

ExportPage::ExportPage(Session &session, QWidget *parent)
    : Page(tr("Export"), parent)
    , m_session(session)
    , m_group(new GroupFilter)
    , m_month(new QComboBox)
    , m_spreadsheetList(new RowList(u"sheets"_s, tr("For spreadsheets")))
    , m_documentList(new RowList(u"documents"_s, tr("For print")))
{
    setSubtitle(tr("Your data is yours to take"));
    m_month->setObjectName(u"month"_s);
    m_month->setAccessibleName(tr("Month"));
    m_month->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_month->addItem(tr("All time"));
    addToHeader(m_month);
    addToHeader(m_group);
    setFocusProxy(m_month);
    setScrollingBody(widgets::createStack({m_spreadsheetList, m_documentList}));
    m_spreadsheetList->setRows(
        {buildSpreadsheetRow(u"members"_s, tr("Members"),
                             tr("Numbers, badges, contact details, groups and notes."),
                             exportMembers),
         buildSpreadsheetRow(u"visits"_s, tr("Visits"), tr("A row for each day that someone came."),
                             exportVisits),
         buildSpreadsheetRow(u"ledger"_s, tr("Ledger"),
                             tr("Purchases, hand-overs, grants and adjustments."), exportLedger)});
    updateDocumentRows();
    connect(&session, &Session::sessionStarted, this, [this] {
        m_spreadsheetList->setVisible(m_session.isAdmin());
        updateDocumentRows();
        m_month->setCurrentIndex(0);
        m_group->setGroup({});
    });
}

void ExportPage::updateDocumentRows()
{
    QList<RowList::Row> rows{
        {.key = u"month"_s,
         .title = tr("Monthly report"),
         .detail = tr("Visits, busy hours and the regulars, for the chosen month or this one."),
         .actions = {{u"monthPdf"_s, tr("PDF"), [this] { saveReport(); }}}},
        {.key = u"cards"_s,
         .title = tr("Member cards"),
         .detail = tr("Sheets to cut up, with a QR code and a barcode for the kiosk."),
         .actions = {{u"cardsPdf"_s, tr("PDF"), [this] { saveCards(OldCardPolicy::Keep); }}}}};
    if (m_session.isAdmin()) {
        rows.append(
            {.key = u"replacementCards"_s,
             .title = tr("Replacement cards"),
             .detail = tr("The same with new codes. The earlier cards stop working."),
             .actions = {{u"replaceCards"_s, tr("PDF"), [this] { confirmCardReplacement(); }}}});
    }
    rows.append(
        {.detail = tr("One member's statement or card is under More on their page. Every report "
                      "has an Export button.")});
    m_documentList->setRows(rows);
}

RowList::Row ExportPage::buildSpreadsheetRow(const QString &key, const QString &title,
                                             const QString &detail, ExportFunction exportFunction)
{
    const auto makeSaveHandler = [=, this](Format format) {
        return [=, this] {
            ExportRequest request{.group = m_group->getGroup()};
            const std::optional<Day> selectedMonth =
                exportFunction == exportMembers ? std::nullopt : getSelectedMonth();
            if (selectedMonth)
                request.days = DayRange::getMonthRange(*selectedMonth);
            saveToSelectedFile(m_session, this, buildFileName(title, selectedMonth), {format},
                               [exportFunction, request,
                                &writer = m_session.getBackend().getServices().tableWriter](
                                   const Context &context, const QString &path) {
                                   return exportFunction(context, writer,
                                                         {path, request.group, request.days});
                               });
        };
    };
    return {key,
            title,
            detail,
            {{key + "Xlsx"_L1, tr("Excel"), makeSaveHandler(Format::Xlsx)},
             {key + "Csv"_L1, tr("CSV"), makeSaveHandler(Format::Csv)}}};
}

void ExportPage::showEvent(QShowEvent *)
{
    m_session.getBackend().runJob(Backend::WorkQueue::Staff, this, loadReportFilterChoices,
                                  [this](const Result<ReportFilterChoices> &choices) {
                                      // If the choices fail to load, an export without month and
                                      // group filters still works.
                                      if (choices)
                                          setFilterChoices(*choices);
                                  });
}

void ExportPage::setFilterChoices(const ReportFilterChoices &choices)
{
    m_group->setGroups(choices.groups);
    if (std::exchange(m_today, choices.today) == choices.today)
        return;
    m_month->model()->removeRows(1, m_month->count() - 1);
    for (Day day = choices.today; m_month->count() <= exportMonthCount;
         day = DayRange::getMonthRange(day).first - 1)
        m_month->addItem(formatMonth(day), day.getIndex());
}

std::optional<Day> ExportPage::getSelectedMonth() const
{
    const QVariant selectedMonth = m_month->currentData();
    return selectedMonth.isValid() ? std::optional(Day(selectedMonth.toInt())) : std::nullopt;
}

QString ExportPage::buildFileName(const QString &title, std::optional<Day> selectedMonth) const
{
    return QStringList{title, m_group->getGroup(),
                       selectedMonth ? selectedMonth->toDate().toString(u"yyyy-MM") : QString()}
        .join(u' ');
}

void ExportPage::saveReport()
{
    saveToSelectedFile(
        m_session, this,
        buildFileName(tr("Monthly report"), getSelectedMonth() ? getSelectedMonth() : m_today),
        {Format::Pdf},
        [selectedMonth = getSelectedMonth(), group = m_group->getGroup()](const Context &context,
                                                                          const QString &path) {
            return print::writeMonthlyReport(context, path, selectedMonth, group);
        });
}

void ExportPage::confirmCardReplacement()
{
    Confirmation{
        m_group->getGroup().isEmpty()
            ? tr("Replace every member's card?")
            : tr("Replace the cards of everyone in “%1”?").arg(m_group->getGroup()),
        tr("Once the file is saved, every card that was printed for them before stops working."),
        tr("Replace")}
        .openDialog(this, [this] { saveCards(OldCardPolicy::Revoke); });
}

void ExportPage::saveCards(OldCardPolicy policy)
{
    saveToSelectedFile(
        m_session, this, buildFileName(tr("Member cards"), {}), {Format::Pdf},
        [group = m_group->getGroup(), policy](const Context &context, const QString &path) {
            return print::writeMemberCards(context, path, {}, group, policy);
        });
}

} // namespace daymark

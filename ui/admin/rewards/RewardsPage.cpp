#include "ui/admin/rewards/RewardsPage.h"

#include "models/backend/items/TextTableModel.h"
#include "models/core/Names.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/rewards/BalanceCard.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr int maxOutstandingRows = 2000;
constexpr int maxRewardSearchResults = 100;
} // namespace

RewardsPage::RewardsPage(Session &session, QWidget *parent)
    : Page(tr("Rewards"), parent)
    , m_session(session)
    , m_outstandingQuery(
          new WidgetQuery(session.getBackend(), this, WidgetQuery::getReportOptions()))
    , m_searchQuery(new WidgetQuery(session.getBackend(), this))
    , m_memberQuery(new WidgetQuery(session.getBackend(), this))
    , m_search(widgets::createSearchField(u"deskSearch"_s, tr("Name, number or badge")))
    , m_model(new TextTableModel({{tr("No.")}, {tr("Name")}, {tr("Owed")}}, this))
    , m_table(createTableView(m_model))
    , m_listPlaceholder(new Placeholder)
    , m_list(new QStackedWidget)
    , m_name(widgets::createParagraph(u"deskMember"_s, Label::Role::Heading))
    , m_number(widgets::createParagraph(u"deskMemberNumber"_s, Label::Role::Muted))
    , m_balance(new BalanceCard(session))
    , m_memberPlaceholder(new Placeholder)
    , m_detailStack(new QStackedWidget)
{

    m_table->setObjectName(u"owed"_s);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    m_table->setColumnWidth(0, 90);
    m_list->addWidget(m_listPlaceholder);
    m_list->addWidget(wrapInCard(m_table));

    Button *openMemberButton = widgets::createButton(u"openMember"_s, tr("Open their page"));
    m_detailStack->addWidget(m_memberPlaceholder);
    m_detailStack->addWidget(widgets::createScrollArea(widgets::createStack(
        {widgets::createRow({m_name, openMemberButton}), m_number, m_balance, nullptr})));
    m_detailStack->setMinimumWidth(380);

    auto *body = new QWidget;
    auto *columns = new QHBoxLayout(body);
    columns->setContentsMargins({});
    columns->setSpacing(14);
    columns->addWidget(widgets::createStack({m_search, m_list}), 1);
    columns->addWidget(m_detailStack, 1);
    setBody(body);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_table->clearSelection();
        selectMember({});
        m_isSelectionPending = false;
        text.trimmed().isEmpty() ? queryOutstandingRewards() : m_searchQuery->refreshResult();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_isSelectionPending = true;
        applyPendingSelection();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList rows = m_table->selectionModel()->selectedRows();
        if (!m_isUpdatingRows && !rows.isEmpty())
            selectMember(m_rows.at(rows.first().row()).member);
    });
    connect(openMemberButton, &Button::clicked, this, [this] { m_session.openMember(m_member); });
    const auto resetPage = [this] {
        m_search->setText({});
        m_isSelectionPending = false;
        m_table->clearSelection();
        m_list->setCurrentWidget(m_listPlaceholder);
        m_listPlaceholder->setContent({u"clock"_s, tr("Counting…"), {}, {}});
        selectMember({});
        queryOutstandingRewards();
    };
    connect(&session, &Session::sessionStarted, this, resetPage);
    m_searchQuery->setLoader([this] { runSearch(); });
    m_memberQuery->setLoader([this] { loadMember(); });
    resetPage();
}

void RewardsPage::resizeEvent(QResizeEvent *)
{
    updateNumberColumn();
}

void RewardsPage::updateNumberColumn()
{
    QStringList names;
    for (const OutstandingRewards::Row &row : std::as_const(m_rows))
        names.append(normalizeCode(row.name));
    // On a narrow page the numbers are shown only to distinguish namesakes.
    m_table->setColumnHidden(0, width() < 900 && names.removeDuplicates() == 0);
}

/// Enter selects the first row, once the rows are the result of the current search text.
void RewardsPage::applyPendingSelection()
{
    if (m_listedText != m_search->text().trimmed() || !std::exchange(m_isSelectionPending, false)
        || m_rows.isEmpty())
        return;
    m_table->setFocus();
    m_table->selectRow(0);
}

void RewardsPage::runSearch()
{
    const QString text = m_search->text().trimmed();
    if (text.isEmpty())
        return;
    m_searchQuery->runJob(
        [text](const Context &context) {
            return searchOutstandingRewards(context, text, maxRewardSearchResults);
        },
        [this, text](const Result<OutstandingRewards> &outstanding) {
            if (text != m_search->text().trimmed())
                return;
            showList(outstanding, true);
            applyPendingSelection();
        });
}

void RewardsPage::queryOutstandingRewards()
{
    m_outstandingQuery->setQuery(
        [](const Context &context) { return loadOutstandingRewards(context, maxOutstandingRows); },
        [this](const Result<OutstandingRewards> &outstanding) {
            if (!m_search->text().trimmed().isEmpty())
                return;
            showList(outstanding, false);
            applyPendingSelection();
        });
}

void RewardsPage::showList(const Result<OutstandingRewards> &outstanding, bool isSearchResult)
{
    const QScopedValueRollback updateGuard(m_isUpdatingRows, true);
    m_rows = outstanding.value_or(OutstandingRewards()).rows;
    m_listedText = m_search->text().trimmed();
    m_model->setRows(m_rows.size(), [rows = m_rows](int index) {
        const OutstandingRewards::Row &row = rows.at(index);
        return QStringList{row.number, row.name, describeOutstandingItems(row.items)};
    });
    updateNumberColumn();
    // The member stays selected when their row moves or is removed.
    const auto selectedRow =
        std::ranges::find(std::as_const(m_rows), m_member, &OutstandingRewards::Row::member);
    const QModelIndex row = m_model->index(static_cast<int>(selectedRow - m_rows.cbegin()), 0);
    m_table->selectionModel()->select(row, QItemSelectionModel::ClearAndSelect
                                               | QItemSelectionModel::Rows);

    m_list->setCurrentIndex(m_rows.isEmpty() ? 0 : 1);
    if (!outstanding)
        return m_listPlaceholder->setContent(
            {u"warning"_s, tr("No list"), outstanding.error().message, {}});
    if (isSearchResult)
        return m_listPlaceholder->setContent({u"search"_s, tr("Nobody matches"), {}, {}});
    m_listPlaceholder->setContent({u"check"_s,
                                   tr("Nobody is owed anything"),
                                   tr("Members appear here as they earn rewards."),
                                   {}});
    QStringList summary{
        tr("%Ln member(s) waiting", nullptr, static_cast<int>(outstanding->memberCount)),
        describeOutstandingItems(outstanding->totals)};
    if (outstanding->memberCount > maxOutstandingRows)
        summary.insert(1, tr("the first %L1 are listed").arg(maxOutstandingRows));
    summary.removeAll(QString());
    setSubtitle(summary.join(u" · "));
}

void RewardsPage::selectMember(MemberId member)
{
    m_member = member;
    m_name->clear();
    m_number->clear();
    m_balance->clear();
    m_detailStack->setCurrentIndex(member == MemberId{} ? 0 : 1);
    m_memberPlaceholder->setContent(
        {u"star"_s, tr("Choose a member"), tr("Then hand over, buy, grant or adjust."), {}});
    m_memberQuery->refreshResult();
}

void RewardsPage::loadMember()
{
    if (m_member == MemberId{})
        return;
    m_memberQuery->runJob(
        [id = m_member](const Context &context) { return loadMemberView(context, id); },
        [this, id = m_member](const Result<MemberView> &view) {
            if (id != m_member)
                return;
            if (!view) {
                selectMember({});
                return m_memberPlaceholder->setContent(
                    {u"warning"_s, tr("This member cannot be shown"), view.error().message, {}});
            }
            m_name->setText(view->member.profile.name);
            m_number->setText(tr("No. %1").arg(view->member.profile.number));
            m_balance->setView(*view);
        });
}

} // namespace daymark

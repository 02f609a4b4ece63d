#include "ui/admin/members/MemberListPage.h"

#include "models/backend/items/MemberListModel.h"
#include "ui/admin/common/GroupFilter.h"
#include "ui/admin/members/StatusDelegate.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>
#include <QStackedWidget>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace daymark {

MemberListPage::MemberListPage(Backend &backend, QWidget *parent)
    : Page(tr("Members"), parent)
    , m_backend(backend)
    , m_model(new MemberListModel(backend, this))
    , m_search(widgets::createSearchField(u"search"_s, tr("Search by name, number or badge")))
    , m_group(new GroupFilter)
    , m_status(new QComboBox)
    , m_table(createTableView(m_model))
    , m_placeholder(new Placeholder)
    , m_states(new QStackedWidget)
{
    connect(addButton(u"reader"_s, tr("Reader"), Button::Variant::Plain, u"badge"_s),
            &Button::clicked, this, &MemberListPage::readerRequested);
    m_importButton = addButton(u"import"_s, tr("Import"), Button::Variant::Plain, u"import"_s);
    connect(m_importButton, &Button::clicked, this, &MemberListPage::importRequested);
    Button *addMemberButton =
        addButton(u"add"_s, tr("Add member"), Button::Variant::Primary, u"plus"_s);
    addMemberButton->setShortcut(QKeySequence::New);
    connect(addMemberButton, &Button::clicked, this, &MemberListPage::addRequested);

    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_shouldOpenOnlyMatch = false;
        m_model->setSearch(text);
    });
    connect(m_search, &QLineEdit::returnPressed, this, &MemberListPage::openOnlyMatch);
    new QShortcut(QKeySequence::Find, this,
                  [this] { m_search->setFocus(Qt::ShortcutFocusReason); });

    configureTable();
    connect(m_model, &MemberListModel::queryFinished, this, &MemberListPage::showQueryResult);
    connect(m_placeholder, &Placeholder::actionTriggered, this,
            &MemberListPage::handlePlaceholderAction);

    m_states->addWidget(m_placeholder);
    m_states->addWidget(wrapInCard(m_table));
    setBody(widgets::createStack({createFilterRow(), m_states}));
}

QWidget *MemberListPage::createFilterRow()
{
    using enum MemberStatus;

    m_status->setObjectName(u"statusFilter"_s);
    m_status->setAccessibleName(tr("Status"));
    m_status->addItem(tr("Not archived"));
    for (const MemberStatus status : {Active, Expired, Suspended, Archived})
        m_status->addItem(getStatusLabel(status), getStatusKey(status));
    m_status->addItem(tr("Any status"), u"any"_s);

    m_group->setFixedWidth(170);
    m_status->setFixedWidth(170);
    connect(m_group, &GroupFilter::groupSelected, this, &MemberListPage::applyFilters);
    connect(m_status, &QComboBox::activated, this, &MemberListPage::applyFilters);
    applyFilters();
    return widgets::createRow({m_search, m_group, m_status});
}

void MemberListPage::applyFilters()
{
    using enum MemberStatus;
    QList<MemberStatus> statuses;
    if (m_status->currentIndex() == 0)
        statuses = {Active, Expired, Suspended};
    else if (const Result<MemberStatus> selectedStatus =
                 parseStatus(m_status->currentData().toString()))
        statuses = {*selectedStatus};
    m_model->setFilter(m_group->getGroup(), statuses);
}

bool MemberListPage::isFiltered() const
{
    return !m_search->text().trimmed().isEmpty() || m_group->currentIndex() > 0
           || m_status->currentIndex() > 0;
}

void MemberListPage::clearFilters()
{
    m_search->setText({});
    m_group->setCurrentIndex(0);
    m_status->setCurrentIndex(0);
    applyFilters();
}

void MemberListPage::configureTable()
{
    using enum MemberListModel::Column;
    m_table->setObjectName(u"members"_s);
    m_table->setItemDelegateForColumn(Status, new StatusDelegate(m_table));
    QHeaderView *header = m_table->horizontalHeader();
    for (const int column : {Number, Status, Expires, Badges}) {
        header->setSectionResizeMode(column, QHeaderView::Interactive);
        header->resizeSection(column, column == Expires ? 152 : 112);
    }
    header->setSortIndicator(Name, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    header->setSortIndicatorShown(false);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(m_table, signal, this,
                [this](const QModelIndex &index) { activateRow(index.row()); });
    connect(m_model, &MemberListModel::modelReset, m_table, &QTableView::scrollToTop);
}

void MemberListPage::activateRow(int row)
{
    if (const std::optional<MemberId> member = m_model->getMemberIdAt(row); member && isVisible())
        emit memberSelected(*member);
}

void MemberListPage::showQueryResult()
{
    const int memberCount = m_model->rowCount();
    const bool hasFilter = isFiltered();
    m_group->setGroups(m_model->getGroups());
    m_states->setCurrentIndex(memberCount > 0 && !m_model->getError() ? 1 : 0);
    setSubtitle(hasFilter ? tr("%Ln match(es)", nullptr, memberCount)
                          : tr("%Ln member(s)", nullptr, memberCount));
    if (const std::optional<Error> &error = m_model->getError()) {
        setSubtitle({});
        m_placeholder->setContent(
            {u"warning"_s, tr("The members could not be read"), error->message, tr("Try again")});
    } else if (hasFilter) {
        m_placeholder->setContent({u"search"_s, tr("Nobody matches"),
                                   tr("Try the beginning of a name, a number or a badge. Archived "
                                      "members are listed only when you ask for them."),
                                   tr("Show everyone")});
    } else {
        m_placeholder->setContent({u"members"_s, tr("No members yet"),
                                   tr("Bring in the list that you have, or add people one by one."),
                                   m_importButton->isHidden() ? QString() : tr("Import a roster")});
    }
    if (std::exchange(m_shouldOpenOnlyMatch, false))
        openOnlyMatch();
}

void MemberListPage::handlePlaceholderAction()
{
    if (m_model->getError())
        m_model->refreshRows();
    else if (isFiltered())
        clearFilters();
    else
        emit importRequested();
}

void MemberListPage::openOnlyMatch()
{
    m_shouldOpenOnlyMatch = m_model->getDisplayedSearch() != m_search->text().simplified();
    if (!m_shouldOpenOnlyMatch && m_model->rowCount() == 1)
        activateRow(0);
}

void MemberListPage::showEvent(QShowEvent *)
{
    m_importButton->setVisible(m_backend.getStaff() && m_backend.getStaff()->role == Role::Admin);
    m_model->setLive(true);
}

void MemberListPage::hideEvent(QHideEvent *)
{
    m_model->setLive(false);
    m_shouldOpenOnlyMatch = false;
}

void MemberListPage::resizeEvent(QResizeEvent *)
{
    // Hide the least used columns on a narrow page, so that the Name column keeps its width.
    m_table->setColumnHidden(MemberListModel::Email, width() < 940);
    m_table->setColumnHidden(MemberListModel::Badges, width() < 820);
}

void MemberListPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down && m_search->hasFocus() && m_table->isVisible()) {
        m_table->setFocus();
        m_table->selectRow(0);
    } else if (event->key() == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_search->setText({});
    } else {
        Page::keyPressEvent(event);
    }
}

} // namespace daymark

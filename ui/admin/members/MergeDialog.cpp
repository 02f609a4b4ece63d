#include "ui/admin/members/MergeDialog.h"

#include "models/backend/items/MemberListModel.h"
#include "models/core/DateFormatting.h"
#include "models/store/ProfileRecords.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QStackedWidget>
#include <QStandardItemModel>
#include <QTableView>
#include <QTextDocument>

#include <numeric>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int minHeightForHeading = 500;
constexpr int minHeightForButtons = 340;

/// Returns the fields of @p view that a merge affects, as pairs of title and value.
QList<std::pair<QString, QString>> buildMergeComparisonFields(const MemberView &view)
{
    const Profile &profile = view.member.profile;
    const MemberStats &stats = view.stats;
    QList<std::pair<QString, QString>> rows{
        {MergeDialog::tr("Name"), profile.name},
        {MergeDialog::tr("Number"), profile.number},
        {MergeDialog::tr("Visits"), QLocale().toString(stats.totalVisits)},
        {MergeDialog::tr("Streak"), QLocale().toString(stats.streak)},
        {MergeDialog::tr("Points"), QLocale().toString(stats.points)},
        {MergeDialog::tr("Status"), getStatusLabel(profile.status)},
        {MergeDialog::tr("Expires"),
         profile.expires ? formatDays(*profile.expires, stats.attendance.today) : QString()},
        {MergeDialog::tr("Badges"), profile.badges.join(", "_L1)},
        {MergeDialog::tr("Groups"), profile.groups.join(", "_L1)}};
    for (const ProfileField &field : getDetailFields())
        rows.append({field.getLabel(), field.formatLine(profile)});
    rows.append({MergeDialog::tr("Notes"), profile.notes.simplified()});
    rows.append(
        {MergeDialog::tr("PIN"), view.member.hasPin() ? MergeDialog::tr("Set") : QString()});
    return rows;
}

} // namespace

MergeDialog::MergeDialog(Session &session, const Member &member, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_member(member.id)
    , m_matches(new MemberListModel(session.getBackend(), this))
    , m_comparison(new QStandardItemModel(this))
    , m_messageLabel(new Label)
    , m_search(
          widgets::createSearchField(u"duplicateSearch"_s, tr("Search by name, number or badge")))
    , m_steps(new QStackedWidget)
    , m_backButton(new Button(tr("Choose another")))
    , m_swapButton(new Button(tr("Keep the other")))
    , m_mergeButton(new Button(tr("Merge"), Button::Variant::Primary))
    , m_buttons(createButtonRow())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Merge with a duplicate"));
    resize(QSize(860, 720).boundedTo(parent->window()->size() - QSize(24, 24)));
    m_messageLabel->setObjectName(u"mergeNote"_s);
    m_messageLabel->setWordWrap(true);

    QTableView *comparison = createTableView(m_comparison);
    comparison->setObjectName(u"comparison"_s);
    comparison->setSelectionMode(QTableView::NoSelection);
    comparison->verticalHeader()->setDefaultSectionSize(height() >= minHeightForHeading ? 38 : 30);
    m_steps->addWidget(createSearchPage());
    m_steps->addWidget(wrapInCard(comparison));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    if (height() >= minHeightForHeading)
        layout->addWidget(new Label(windowTitle(), Label::Role::Heading));
    layout->addWidget(m_messageLabel);
    layout->addWidget(m_steps, 1);
    layout->addWidget(m_buttons);

    // A duplicate most often has the same family name.
    m_search->setText(member.profile.name.section(u' ', -1));
    m_matches->setLive(true);
    showSearch();
}

Session::UndoStep MergeDialog::makeUndoStep(MemberId primaryId, MemberId duplicateId)
{
    return {tr("merge"), tr("Merged the two members."), primaryId,
            [duplicateId](const Context &context) { return unmergeMember(context, duplicateId); },
            [primaryId, duplicateId](const Context &context) {
                return mergeMembers(context, primaryId, duplicateId).map([](const Member &) {});
            }};
}

bool MergeDialog::event(QEvent *event)
{
    // On a small screen the on-screen keyboard leaves space for either the matches or the buttons.
    if (event->type() == QEvent::ContentsRectChange)
        m_buttons->setVisible(contentsRect().height() >= minHeightForButtons);
    return QDialog::event(event);
}

QWidget *MergeDialog::createSearchPage()
{
    connect(m_search, &QLineEdit::textChanged, m_matches, &MemberListModel::setSearch);

    QTableView *table = createTableView(m_matches);
    table->setObjectName(u"duplicates"_s);
    for (const int column :
         {MemberListModel::Groups, MemberListModel::Expires, MemberListModel::Badges})
        table->hideColumn(column);
    for (const int column : {MemberListModel::Number, MemberListModel::Status})
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
    connect(m_matches, &MemberListModel::queryFinished, table, [this, table] {
        for (int row = 0; row < m_matches->rowCount(); ++row) {
            if (const bool isSelf = m_matches->getMemberIdAt(row) == m_member;
                isSelf != table->isRowHidden(row))
                table->setRowHidden(row, isSelf);
        }
    });
    const auto selectDuplicate = [this](const QModelIndex &index) {
        if (const std::optional<MemberId> duplicateId = m_matches->getMemberIdAt(index.row()))
            loadPreview(m_member, *duplicateId);
    };
    connect(table, &QTableView::clicked, this, selectDuplicate);
    connect(table, &QTableView::activated, this, selectDuplicate);

    return widgets::createStack({m_search, wrapInCard(table)});
}

QWidget *MergeDialog::createButtonRow()
{
    auto *cancelButton = new Button(tr("Cancel"));
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (const auto &[button, name] : {std::pair(m_backButton, u"chooseAnother"_s),
                                       {m_swapButton, u"swap"_s},
                                       {cancelButton, u"cancel"_s},
                                       {m_mergeButton, u"confirmMerge"_s}}) {
        button->setObjectName(name);
        button->setMinimumHeight(48);
        button->setAutoDefault(false);
        layout->addWidget(button);
    }
    layout->insertStretch(2);
    connect(m_backButton, &Button::clicked, this, &MergeDialog::showSearch);
    connect(m_swapButton, &Button::clicked, this,
            [this] { loadPreview(m_duplicateId, m_primaryId); });
    connect(cancelButton, &Button::clicked, this, &MergeDialog::reject);
    connect(m_mergeButton, &Button::clicked, this, &MergeDialog::submitMerge);
    return row;
}

void MergeDialog::showSearch()
{
    showMessage(tr("Choose the other entry for this person. You will see the result first."));
    m_steps->setCurrentIndex(0);
    for (Button *button : {m_backButton, m_swapButton, m_mergeButton})
        button->hide();
    m_search->setFocus();
    m_search->selectAll();
}

void MergeDialog::loadPreview(MemberId primaryId, MemberId duplicateId)
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [primaryId, duplicateId](const Context &context) {
            return previewMerge(context, primaryId, duplicateId);
        },
        [this](const Result<MergePreview> &preview) {
            if (preview)
                showPreview(*preview);
            else
                showMessage(preview.error().message, true);
        });
}

void MergeDialog::showPreview(const MergePreview &preview)
{
    m_primaryId = preview.primary.member.id;
    m_duplicateId = preview.duplicate.member.id;
    m_comparison->clear();
    m_comparison->setHorizontalHeaderLabels({{}, tr("Kept"), tr("Duplicate"), tr("Together")});
    const QList primaryFields = buildMergeComparisonFields(preview.primary);
    const QList duplicateFields = buildMergeComparisonFields(preview.duplicate);
    const QList mergedFields = buildMergeComparisonFields(preview.merged);
    // The name is first, then the fields that differ, so that a small screen shows those.
    QList<qsizetype> rowOrder(primaryFields.size());
    std::iota(rowOrder.begin(), rowOrder.end(), 0);
    std::stable_partition(rowOrder.begin() + 1, rowOrder.end(), [&](qsizetype row) {
        return primaryFields.at(row) != duplicateFields.at(row)
               || primaryFields.at(row) != mergedFields.at(row);
    });
    for (const qsizetype row : std::as_const(rowOrder)) {
        if (primaryFields.at(row).second.isEmpty() && duplicateFields.at(row).second.isEmpty())
            continue;
        QList<QStandardItem *> cells;
        for (const QString &text : {primaryFields.at(row).first, primaryFields.at(row).second,
                                    duplicateFields.at(row).second, mergedFields.at(row).second}) {
            cells.append(new QStandardItem(text));
            cells.last()->setToolTip(Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal));
        }
        cells.first()->setForeground(theme::getColors().muted);
        cells.last()->setFont(theme::makeFont(15, QFont::DemiBold));
        if (mergedFields.at(row).second != primaryFields.at(row).second)
            cells.last()->setForeground(theme::getColors().accent);
        m_comparison->appendRow(cells);
    }
    QHeaderView *header = m_steps->widget(1)->findChild<QTableView *>()->horizontalHeader();
    header->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    showMessage(
        tr("Both numbers and all badges go on working, and no day counts twice. The later "
           "expiry and the stricter status apply, and a second phone or e-mail address goes "
           "into the notes. You can separate the two again."));
    m_steps->setCurrentIndex(1);
    for (Button *button : {m_backButton, m_swapButton, m_mergeButton})
        button->show();
    m_mergeButton->setFocus();
}

void MergeDialog::submitMerge()
{
    m_mergeButton->setEnabled(false);
    const Session::UndoStep mergeStep = makeUndoStep(m_primaryId, m_duplicateId);
    // The session is the receiver, so the undo step is pushed even if the dialog closes first.
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, &m_session, mergeStep.redo,
        [session = &m_session, dialog = QPointer(this), mergeStep](const Result<> &result) {
            if (result)
                session->pushUndoStep(mergeStep);
            if (dialog && result) {
                dialog->accept();
            } else if (dialog) {
                dialog->m_mergeButton->setEnabled(true);
                dialog->showMessage(result.error().message, true);
            }
        });
}

void MergeDialog::showMessage(const QString &text, bool isError)
{
    m_messageLabel->setText(text);
    m_messageLabel->setRole(isError ? Label::Role::Error : Label::Role::Muted);
}

} // namespace daymark

#include "ui/admin/rewards/StatementCard.h"

#include "models/backend/items/TextTableModel.h"
#include "models/core/DateFormatting.h"
#include "models/rewards/Rewards.h"
#include "ui/admin/common/Session.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace daymark {

StatementCard::StatementCard(Session &session, QWidget *parent)
    : Card(parent)
    , m_session(session)
    , m_model(new TextTableModel({{tr("Day")},
                                  {tr("What")},
                                  {tr("By")},
                                  {tr("Points"), Qt::AlignTrailing},
                                  {tr("Balance"), Qt::AlignTrailing}},
                                 this))
    , m_table(createTableView(m_model))
    , m_reverseButton(widgets::createButton(u"reverse"_s, tr("Reverse…")))
    , m_form(new Form)
    , m_reason(m_form->addLineEdit(u"reason"_s, tr("Reason")))
{
    m_table->setObjectName(u"statement"_s);
    m_table->setMinimumHeight(220);
    for (const auto &[column, width] : {std::pair(0, 150), {2, 100}, {3, 80}, {4, 90}}) {
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        m_table->setColumnWidth(column, width);
    }
    Button *confirmButton =
        widgets::createButton(u"confirmReversal"_s, tr("Reverse it"), Button::Variant::Danger);
    Button *cancelButton = widgets::createButton(u"cancelReversal"_s, tr("Cancel"));
    m_form->layout()->setContentsMargins({});
    m_form->layout()->addWidget(widgets::createRow({confirmButton, cancelButton, nullptr}));

    QVBoxLayout *layout = widgets::createColumnLayout(this);
    layout->addWidget(widgets::createRow(
        {new Label(tr("History"), Label::Role::Heading), nullptr, m_reverseButton}));
    layout->addWidget(m_form);
    layout->addWidget(m_table, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &StatementCard::updateReverseButton);
    connect(m_reverseButton, &Button::clicked, this, [this] {
        m_entryToReverse = getSelectedEntry();
        m_reason->setText({});
        m_form->setHint(u"reason"_s,
                        tr("“%1” will no longer count. This cannot be undone.")
                            .arg(m_lines.at(m_table->currentIndex().row()).description));
        m_form->clearError();
        m_form->show();
        m_form->focusField(u"reason"_s);
    });
    connect(cancelButton, &Button::clicked, m_form, &QWidget::hide);
    connect(confirmButton, &Button::clicked, this, &StatementCard::submitReversal);
    connect(m_form, &Form::formSubmitted, this, &StatementCard::submitReversal);
    clear();
}

void StatementCard::clear()
{
    m_model->setRows(0, {});
    m_lines.clear();
    m_reason->setText({});
    m_form->hide();
    updateReverseButton();
}

void StatementCard::setView(const MemberView &view)
{
    const std::optional<EntryId> selectedEntry = getSelectedEntry();
    m_member = view.member.id;
    QList<StatementLine> lines = buildStatement(view.stats, view.member.history, view.site);
    std::ranges::reverse(lines);
    m_model->setRows(lines.size(), [lines, today = view.stats.attendance.today](int row) {
        const StatementLine &line = lines.at(row);
        return QStringList{formatDays(line.day, today),
                           line.isReversed ? tr("%1 (reversed)").arg(line.description)
                                           : line.description,
                           line.entry ? line.entry->actor : QString(),
                           line.points != 0 ? formatSignedNumber(line.points) : QString(),
                           QLocale().toString(line.balance)};
    });
    m_lines = lines;

    // New lines change the row index of the selected entry.
    const auto selectedLine =
        std::ranges::find_if(std::as_const(m_lines), [&](const StatementLine &line) {
            return line.entry && line.entry->id == selectedEntry;
        });
    if (selectedLine == m_lines.cend())
        m_table->clearSelection();
    else if (getSelectedEntry() != selectedEntry)
        m_table->selectRow(static_cast<int>(selectedLine - m_lines.cbegin()));
    updateReverseButton();
}

std::optional<EntryId> StatementCard::getSelectedEntry() const
{
    const StatementLine line =
        m_lines.value(m_table->selectionModel()->selectedRows().value(0).row());
    return line.entry && line.isReversible() ? std::optional(line.entry->id) : std::nullopt;
}

void StatementCard::updateReverseButton()
{
    m_reverseButton->setEnabled(getSelectedEntry().has_value());
}

void StatementCard::submitReversal()
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [memberId = m_member, entry = m_entryToReverse.value_or(EntryId{}),
         reason = m_reason->text()](const Context &context) {
            return reverseEntry(context, memberId, entry, reason);
        },
        [this](const Result<MemberView> &view) {
            if (!view)
                return m_form->showError(view.error());
            m_form->hide();
            m_table->setFocus();
            m_session.showNotice(tr("Reversed the entry."));
        });
}

} // namespace daymark

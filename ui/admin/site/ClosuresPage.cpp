#include "ui/admin/site/ClosuresPage.h"

#include "models/backend/items/TextTableModel.h"
#include "models/core/DateFormatting.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDateEdit>
#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace daymark {

ClosuresPage::ClosuresPage(Session &session, QWidget *parent)
    : Page(tr("Closures"), parent)
    , m_session(session)
    , m_form(new Form)
    , m_firstDayEdit(widgets::createDateEdit())
    , m_lastDayEdit(widgets::createDateEdit())
    , m_model(new TextTableModel({{tr("Closed")}, {tr("Days"), Qt::AlignTrailing}}, this))
    , m_table(createTableView(m_model))
    , m_query(new WidgetQuery(session.getBackend(), this))
{
    showBackButton();
    Button *removeButton = addButton(u"removeClosure"_s, tr("Remove…"));
    removeButton->setEnabled(false);
    m_firstDayEdit->setObjectName(u"firstDay"_s);
    m_firstDayEdit->setAccessibleName(tr("First day"));
    m_lastDayEdit->setObjectName(u"lastDay"_s);
    m_lastDayEdit->setAccessibleName(tr("Last day"));
    Button *addClosureButton =
        widgets::createButton(u"addClosure"_s, tr("Add…"), Button::Variant::Primary);
    m_form->addField(u"days"_s, tr("Close the site from"),
                     widgets::createRow({m_firstDayEdit, new Label(tr("to")), m_lastDayEdit,
                                         addClosureButton, nullptr}),
                     tr("Beforehand or afterwards. These days break nobody's streak."));
    m_table->setObjectName(u"closureList"_s);
    m_table->setMinimumHeight(300);
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Fixed);
    setScrollingBody(widgets::createStack({m_form, wrapInCard(m_table)}));
    setFocusProxy(m_firstDayEdit);

    connect(m_firstDayEdit, &QDateEdit::editingFinished, this, [this] {
        m_lastDayEdit->setDate(std::max(m_firstDayEdit->date(), m_lastDayEdit->date()));
    });
    connect(addClosureButton, &Button::clicked, this, &ClosuresPage::requestAddClosure);
    connect(m_form, &Form::formSubmitted, this, &ClosuresPage::requestAddClosure);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, removeButton] {
                removeButton->setEnabled(m_table->selectionModel()->hasSelection());
            });
    connect(removeButton, &Button::clicked, this, [this] {
        const DayRange days =
            m_closures.at(m_table->selectionModel()->selectedRows().constFirst().row()).days;
        emit changeRequested(days, false, formatDays(days, m_today.value_or(Day())));
    });
    m_query->setQuery(loadToday, [this](const Result<SiteToday> &today) {
        today ? showClosures(*today) : m_form->showError(today.error());
    });
}

void ClosuresPage::showEvent(QShowEvent *)
{
    m_form->clearError();
}

void ClosuresPage::showClosures(const SiteToday &today)
{
    if (std::exchange(m_today, today.day) != today.day) {
        m_firstDayEdit->setDate(today.day.toDate());
        m_lastDayEdit->setDate(today.day.toDate());
    }
    const QList<Absence> closures(today.site.closures.crbegin(), today.site.closures.crend());
    if (std::exchange(m_closures, closures) != closures)
        m_table->clearSelection();
    m_model->setRows(closures.size(), [closures, day = today.day](int row) {
        const DayRange days = closures.at(row).days;
        return QStringList{formatDays(days, day), QLocale().toString(days.getLength())};
    });
    setSubtitle(closures.isEmpty() ? tr("None yet") : tr("Holidays and other days off"));
}

void ClosuresPage::requestAddClosure()
{
    const DayRange days{Day(m_firstDayEdit->date()), Day(m_lastDayEdit->date())};
    if (days.isEmpty()) {
        return m_form->showError(
            {Error::Kind::Invalid, tr("The last day lies before the first."), ErrorField::Days});
    }
    emit changeRequested(days, true, formatDays(days, m_today.value_or(Day())));
}

} // namespace daymark

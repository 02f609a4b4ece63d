#include "ui/widgets/AccessibleDayGrid.h"

#include "ui/widgets/DayGrid.h"

#include <QLocale>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace daymark {

/// Stores only a day offset in the visible range, so it retains no data of a previously shown
/// member.
class AccessibleDayGrid::Item final : public QAccessibleInterface
{
public:
    Item(DayGrid *grid, int dayOffset)
        : m_grid(grid)
        , m_dayOffset(dayOffset)
    {}

    [[nodiscard]] bool isValid() const override
    {
        return m_grid && m_grid->getVisibleDays().contains(getDay());
    }
    [[nodiscard]] QObject *object() const override { return nullptr; }
    [[nodiscard]] QWindow *window() const override { return parent()->window(); }
    [[nodiscard]] QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_grid);
    }
    [[nodiscard]] QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface *child(int) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString &) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (kind != QAccessible::Name || !isValid())
            return {};
        return DayGrid::tr("%1: %2").arg(QLocale().toString(getDay().toDate()),
                                         m_grid->getDayDescription(getDay()));
    }

    [[nodiscard]] QRect rect() const override
    {
        return isValid() ? m_grid->getDayRect(getDay()).translated(m_grid->mapToGlobal(QPoint()))
                         : QRect();
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invisible = !isValid() || !m_grid->isVisible();
        if (isValid() && m_grid->isSelectable()) {
            state.selectable = state.focusable = true;
            state.selected = m_grid->isSelected(getDay());
            state.focused = m_grid->hasFocus() && m_grid->getCursorDay() == getDay();
        }
        return state;
    }

private:
    [[nodiscard]] Day getDay() const { return m_grid->getVisibleDays().first + m_dayOffset; }

    QPointer<DayGrid> m_grid;
    int m_dayOffset;
};

AccessibleDayGrid::AccessibleDayGrid(DayGrid *grid)
    : QAccessibleWidget(grid, QAccessible::List)
{}

AccessibleDayGrid::~AccessibleDayGrid()
{
    for (const QAccessible::Id item : std::as_const(m_items))
        QAccessible::deleteAccessibleInterface(item);
}

void AccessibleDayGrid::notifyCursorMoved(DayGrid *grid)
{
    if (!QAccessible::isActive() || !grid->hasFocus())
        return;
    if (QAccessibleInterface *item = QAccessible::queryAccessibleInterface(grid)->focusChild()) {
        QAccessibleEvent event(item, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

DayGrid *AccessibleDayGrid::getGrid() const
{
    return static_cast<DayGrid *>(widget());
}

int AccessibleDayGrid::childCount() const
{
    return getButtonCount() + getGrid()->getVisibleDays().getLength();
}

QAccessibleInterface *AccessibleDayGrid::child(int index) const
{
    if (index < getButtonCount())
        return QAccessibleWidget::child(index);
    if (index >= childCount())
        return nullptr;
    const int dayOffset = index - getButtonCount();
    if (!m_items.contains(dayOffset))
        m_items.insert(dayOffset,
                       QAccessible::registerAccessibleInterface(new Item(getGrid(), dayOffset)));
    return QAccessible::accessibleInterface(m_items.value(dayOffset));
}

int AccessibleDayGrid::indexOfChild(const QAccessibleInterface *child) const
{
    for (const auto &[dayOffset, item] : std::as_const(m_items).asKeyValueRange()) {
        if (QAccessible::accessibleInterface(item) == child)
            return getButtonCount() + dayOffset;
    }
    return QAccessibleWidget::indexOfChild(child);
}

QAccessibleInterface *AccessibleDayGrid::focusChild() const
{
    const DayRange visibleDays = getGrid()->getVisibleDays();
    if (!getGrid()->hasFocus() || !visibleDays.contains(getGrid()->getCursorDay()))
        return QAccessibleWidget::focusChild();
    return child(getButtonCount() + (getGrid()->getCursorDay() - visibleDays.first));
}

} // namespace daymark

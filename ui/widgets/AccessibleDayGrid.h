#pragma once

#include <QAccessibleWidget>
#include <QHash>

namespace daymark {

class DayGrid;

/// The accessible interface of a heatmap. Its children are the buttons, followed by one item for
/// each visible day.
class AccessibleDayGrid final : public QAccessibleWidget
{
public:
    explicit AccessibleDayGrid(DayGrid *grid);
    ~AccessibleDayGrid() override;
    Q_DISABLE_COPY_MOVE(AccessibleDayGrid)

    /// Sends an accessibility focus event for the day at the cursor of @p grid.
    static void notifyCursorMoved(DayGrid *grid);

    [[nodiscard]] int childCount() const override;
    [[nodiscard]] QAccessibleInterface *child(int index) const override;
    [[nodiscard]] int indexOfChild(const QAccessibleInterface *child) const override;
    [[nodiscard]] QAccessibleInterface *focusChild() const override;

private:
    class Item;

    [[nodiscard]] DayGrid *getGrid() const;
    [[nodiscard]] int getButtonCount() const { return QAccessibleWidget::childCount(); }

    /// Keyed by day offset in the visible range, and created on first access. Qt's cache owns the
    /// items.
    mutable QHash<int, QAccessible::Id> m_items;
};

} // namespace daymark

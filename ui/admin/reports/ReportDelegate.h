#pragma once

#include "models/reports/ReportTable.h"

#include <QStyledItemDelegate>

namespace daymark {

/// Paints grid cells in the heatmap colours, and a leaderboard's values as bars.
class ReportDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void configureForTable(const ReportTable &table, std::optional<int> firstShadedColumn,
                           bool shouldDrawBars);

    [[nodiscard]] bool isShadedColumn(int column) const
    {
        return m_firstShadedColumn && column >= *m_firstShadedColumn;
    }
    [[nodiscard]] bool hasBars(int column) const { return column == m_barColumn; }
    /// Returns the maximum value in the shaded and bar columns.
    [[nodiscard]] qint64 getMaxValue() const { return m_maxValue; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    std::optional<int> m_firstShadedColumn;
    std::optional<int> m_barColumn;
    qint64 m_maxValue = 0;
};

} // namespace daymark

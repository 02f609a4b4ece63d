#include "ui/admin/reports/ReportDelegate.h"

#include "models/backend/items/ReportModel.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace daymark {

void ReportDelegate::configureForTable(const ReportTable &table,
                                       std::optional<int> firstShadedColumn, bool shouldDrawBars)
{
    m_firstShadedColumn = firstShadedColumn;
    m_barColumn.reset();
    m_maxValue = 0;
    for (int column = 0; column < table.columns.size(); ++column) {
        if (shouldDrawBars && table.columns.at(column).key == u"value")
            m_barColumn = column;
        if (!isShadedColumn(column) && !hasBars(column))
            continue;
        for (const ReportTable::Row &row : table.rows)
            m_maxValue = std::max(m_maxValue, row.getNumber(column));
    }
}

void ReportDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                           const QModelIndex &index) const
{
    if (!isShadedColumn(index.column()))
        QStyledItemDelegate::paint(painter, option, index);
    if (!isShadedColumn(index.column()) && !hasBars(index.column()))
        return;

    const theme::Colors &colors = theme::getColors();
    const qint64 value = index.data(ReportModel::SortRole).toLongLong();
    const qreal fraction =
        value > 0 ? static_cast<qreal>(value) / static_cast<qreal>(m_maxValue) : 0;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (hasBars(index.column())) {
        const int valueTextWidth =
            option.fontMetrics.horizontalAdvance(option.locale.toString(m_maxValue));
        const qreal maxBarLength = std::max(option.rect.width() - valueTextWidth - 48, 0);
        painter->setBrush(colors.accent);
        painter->drawRoundedRect(QRectF(option.rect.left() + 12, option.rect.center().y() - 5,
                                        maxBarLength * fraction, 12),
                                 4, 4);
    } else {
        const int level = qCeil(fraction * static_cast<qreal>(colors.heat.size()));
        painter->setBrush(level > 0 ? QBrush(colors.heat.at(level - 1)) : QBrush());
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 7, 7);
        painter->setPen(level > 0 ? colors.onHeat.at(level - 1) : colors.muted);
        painter->setFont(theme::makeFont(14, level > 0 ? QFont::DemiBold : QFont::Normal));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
    }
    painter->restore();
}

} // namespace daymark

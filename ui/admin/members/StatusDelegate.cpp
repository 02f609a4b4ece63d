#include "ui/admin/members/StatusDelegate.h"

#include "models/backend/items/MemberListModel.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace daymark {

void StatusDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.clear();
}

void StatusDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                           const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const theme::Colors &colors = theme::getColors();
    // In the order of MemberStatus.
    const std::array<std::pair<QColor, QColor>, 4> statusColors{
        {{Qt::transparent, colors.muted},
         {colors.rewardBackground, colors.reward},
         {colors.dangerBackground, colors.danger},
         {colors.backgroundColor, colors.muted}}};
    const auto &[backgroundColor, textColor] =
        statusColors.at(index.data(MemberListModel::statusRole).toUInt());
    const QString text = index.data().toString();
    constexpr int padding = 10;
    constexpr int height = 28;

    painter->save();
    painter->setClipRect(option.rect);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(theme::makeFont(14, QFont::Medium));
    const QRectF tagRect(option.rect.left() + 3, option.rect.center().y() - height / 2.0 + 1,
                         painter->fontMetrics().horizontalAdvance(text) + 2 * padding, height);
    painter->setPen(Qt::NoPen);
    painter->setBrush(backgroundColor);
    painter->drawRoundedRect(tagRect, height / 2.0, height / 2.0);
    painter->setPen(textColor);
    painter->drawText(tagRect, Qt::AlignCenter, text);
    painter->restore();
}

} // namespace daymark

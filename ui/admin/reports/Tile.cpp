#include "ui/admin/reports/Tile.h"

#include "ui/widgets/Canvas.h"

#include <QLocale>

namespace daymark {

Tile::Tile(const QString &name, const QString &title, QWidget *parent)
    : QAbstractButton(parent)
    , m_title(title)
{
    setObjectName(name);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void Tile::setMetric(qint64 value, const QString &caption)
{
    m_caption = caption;
    setText(locale().toString(value));
    setAccessibleName(tr("%1: %2, %3").arg(m_title, text(), caption));
    update();
}

void Tile::paintEvent(QPaintEvent *)
{
    constexpr qreal designHeight = 124;
    const theme::Colors &colors = theme::getColors();
    const qreal scale = height() / designHeight;
    Canvas canvas(this, scale);
    const qreal radius = 18 / scale;
    canvas.fillRect(canvas.getBounds(), radius, colors.card);
    if (hasFocus() || underMouse())
        canvas.drawOutline(canvas.getBounds(), radius, hasFocus() ? colors.textColor : colors.line,
                           2 / scale);

    const qreal width = canvas.getBounds().width() - 40;
    const qreal smallFontSize = std::max(15., 13 / scale);
    canvas.drawText({20, 14, width, 24}, m_title, {smallFontSize, QFont::DemiBold});
    canvas.drawText({20, 38, width, 48}, text(), {42, QFont::Bold, colors.accent});
    canvas.drawText({20, 87, width, 24}, m_caption,
                    {smallFontSize - 1, QFont::Normal, colors.muted});
}

} // namespace daymark

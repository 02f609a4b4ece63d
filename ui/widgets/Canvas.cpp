#include "ui/widgets/Canvas.h"

#include "ui/theme/Icons.h"

#include <QWidget>

namespace daymark {

namespace {
constexpr int minFontSize = 11;
constexpr int maxSegments = 12;
} // namespace

Canvas::Canvas(QWidget *widget, qreal scale)
    : m_painter(widget)
    , m_scale(scale)
    , m_bounds(QPointF(), QSizeF(widget->size()) / scale)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

qreal Canvas::computeFitScale(const QWidget *widget, QSizeF designSize)
{
    return std::max(0.1, std::min(widget->width() / designSize.width(),
                                  widget->height() / designSize.height()));
}

QRectF Canvas::toPixels(const QRectF &rect) const
{
    return {rect.topLeft() * m_scale, rect.size() * m_scale};
}

void Canvas::drawCard()
{
    fillRect(m_bounds, 24, theme::getColors().card);
}

void Canvas::fillRect(const QRectF &rect, qreal radius, const QColor &color)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(toPixels(rect), radius * m_scale, radius * m_scale);
}

void Canvas::drawOutline(const QRectF &rect, qreal radius, const QColor &color, qreal width,
                         Qt::PenStyle style)
{
    const qreal inset = width / 2;
    m_painter.setPen(QPen(color, width * m_scale, style, Qt::FlatCap));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(toPixels(rect.adjusted(inset, inset, -inset, -inset)),
                              radius * m_scale, radius * m_scale);
}

void Canvas::drawIcon(const QString &name, QPointF center, qreal sideLength, const QColor &color)
{
    const int pixels = qRound(sideLength * m_scale);
    const QPoint corner = (center * m_scale - QPointF(pixels, pixels) / 2).toPoint();
    m_painter.drawPixmap(
        QRect(corner, QSize(pixels, pixels)),
        theme::getIconPixmap(name, qRound(pixels * m_painter.device()->devicePixelRatio()), color));
}

qreal Canvas::drawText(const QRectF &rect, const QString &text, const TextStyle &style)
{
    const QRectF box = toPixels(rect);
    const int size = std::max(minFontSize, qRound(style.size * m_scale));
    QFont font = theme::makeFont(size, style.weight);
    QString displayText = text;
    qreal width = QFontMetricsF(font).horizontalAdvance(displayText);
    if (width > box.width() + 0.5) {
        const qreal shrinkFactor = std::max(0.6, box.width() / width * 0.98);
        font.setPixelSize(std::max(minFontSize, static_cast<int>(size * shrinkFactor)));
        displayText = QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width());
        width = QFontMetricsF(font).horizontalAdvance(displayText);
    }

    qreal left = box.left();
    if (style.alignment.testFlag(Qt::AlignRight))
        left = box.right() - width;
    else if (style.alignment.testFlag(Qt::AlignHCenter))
        left = box.center().x() - width / 2;
    // Centred on the cap height, so that a fallback font with taller lines does not shift the
    // baseline.
    const qreal baseline = box.center().y() + QFontMetricsF(font).capHeight() / 2;
    m_painter.setFont(font);
    m_painter.setPen(style.color);
    m_painter.drawText(QPointF(left, baseline).toPoint(), displayText);
    return width / m_scale;
}

void Canvas::drawLabeledValue(const QRectF &rect, const QString &name, const QString &value)
{
    const qreal valueWidth =
        drawText(rect.adjusted(rect.width() * 0.3, 0, 0, 0), value,
                 {.color = theme::getColors().muted, .alignment = Qt::AlignRight});
    drawText(rect.adjusted(0, 0, -valueWidth - 12, 0), name, {.weight = QFont::DemiBold});
}

void Canvas::drawProgressBar(const QRectF &rect, int completed, int total)
{
    const theme::Colors &colors = theme::getColors();
    const qreal radius = rect.height() / 2;
    if (total > maxSegments) {
        fillRect(rect, radius, colors.line);
        const qreal width =
            std::max(rect.height(), rect.width() * std::min(completed, total) / total);
        if (completed > 0)
            fillRect({rect.topLeft(), QSizeF(width, rect.height())}, radius, colors.accent);
        return;
    }
    constexpr qreal gap = 7;
    const qreal step = (rect.width() + gap) / std::max(total, 1);
    for (int index = 0; index < std::max(total, 1); ++index) {
        fillRect({rect.left() + index * step, rect.top(), step - gap, rect.height()}, radius,
                 index < completed ? colors.accent : colors.line);
    }
}

} // namespace daymark

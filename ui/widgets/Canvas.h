#pragma once

#include "ui/theme/Theme.h"

#include <QPainter>

namespace daymark {

struct TextStyle
{
    qreal size = 20;
    QFont::Weight weight = QFont::Normal;
    QColor color = theme::getColors().textColor;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Paints a widget in design units of `scale` pixels each, so that the same drawing code works on a
/// seven-inch panel and a television.
class Canvas
{
public:
    Canvas(QWidget *widget, qreal scale);

    /// Returns the largest scale at which @p designSize fits into @p widget.
    [[nodiscard]] static qreal computeFitScale(const QWidget *widget, QSizeF designSize);

    [[nodiscard]] QRectF getBounds() const { return m_bounds; }

    /// Fills the whole widget with the card background.
    void drawCard();
    void fillRect(const QRectF &rect, qreal radius, const QColor &color);
    void drawOutline(const QRectF &rect, qreal radius, const QColor &color, qreal width,
                     Qt::PenStyle style = Qt::SolidLine);
    void drawIcon(const QString &name, QPointF center, qreal sideLength, const QColor &color);
    /// Draws @p text on one line, shrunk and then elided to fit @p rect. Returns the drawn width.
    qreal drawText(const QRectF &rect, const QString &text, const TextStyle &style);
    /// Draws one line with @p name on the left and @p value on the right.
    void drawLabeledValue(const QRectF &rect, const QString &name, const QString &value);
    /// Draws a progress bar of @p total segments, or a continuous bar if @p total exceeds
    /// `maxSegments`.
    void drawProgressBar(const QRectF &rect, int completed, int total);

private:
    [[nodiscard]] QRectF toPixels(const QRectF &rect) const;

    QPainter m_painter;
    qreal m_scale;
    QRectF m_bounds;
};

} // namespace daymark

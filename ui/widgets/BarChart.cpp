#include "ui/widgets/BarChart.h"

#include "ui/widgets/Canvas.h"

#include <QKeyEvent>
#include <QLocale>
#include <QMetaMethod>

#include <cmath>

namespace daymark {

namespace {

constexpr int textSize = 13;
constexpr qreal lineHeight = 20;
constexpr qreal maxChartBarWidth = 56;

/// Returns 1, 2 or 5 times a power of ten, such that at most @p maxLineCount steps fit in @p
/// maxValue.
qint64 computeGridStep(qint64 maxValue, int maxLineCount)
{
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 step : {power, 2 * power, 5 * power}) {
            if (maxValue / step <= maxLineCount)
                return step;
        }
    }
}

TextStyle makeMutedTextStyle(Qt::Alignment alignment)
{
    return {textSize, QFont::Normal, theme::getColors().muted, alignment};
}

} // namespace

BarChart::BarChart(QWidget *parent)
    : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BarChart::setCaption(const QString &caption)
{
    m_caption = caption;
    update();
}

void BarChart::setBars(const QList<Bar> &bars)
{
    m_bars = bars;
    m_maxValue = 0;
    QString longestLabel;
    for (const Bar &bar : bars) {
        m_maxValue = std::max(m_maxValue, bar.value);
        longestLabel = bar.label.size() >= longestLabel.size() ? bar.label : longestLabel;
    }
    const QFontMetricsF metrics(theme::makeFont(textSize, QFont::DemiBold));
    m_valueWidth = metrics.horizontalAdvance(locale().toString(m_maxValue).replace(u'1', u'0')) + 2;
    m_labelWidth = metrics.horizontalAdvance(longestLabel) + 14;
    highlightBar(m_highlightedIndex < bars.size() ? m_highlightedIndex : -1);
}

QRectF BarChart::getPlotRect() const
{
    const qreal top = 2 * lineHeight + (m_caption.isEmpty() ? 0 : 14);
    return QRectF(rect()).adjusted(m_valueWidth + 10, top, 0, -lineHeight - 4);
}

QRectF BarChart::getSlotRect(qsizetype index) const
{
    const QRectF area = getPlotRect();
    const qreal pitch = area.width() / static_cast<qreal>(std::max<qsizetype>(m_bars.size(), 1));
    return {area.left() + static_cast<qreal>(index) * pitch, area.top(), pitch, area.height()};
}

qreal BarChart::computeBarHeight(qint64 value) const
{
    return getPlotRect().height() * static_cast<qreal>(value)
           / std::max(static_cast<qreal>(m_maxValue), 1.);
}

qsizetype BarChart::findBarAt(QPointF position) const
{
    const qsizetype index = qFloor((position.x() - getPlotRect().left()) / getSlotRect(0).width());
    return index >= 0 && index < m_bars.size() && rect().contains(position.toPoint()) ? index : -1;
}

QString BarChart::formatHighlightedBar() const
{
    if (m_highlightedIndex < 0)
        return {};
    const Bar &bar = m_bars.at(m_highlightedIndex);
    return (bar.isPartial ? tr("%1: %2 so far") : tr("%1: %2"))
        .arg(bar.description, locale().toString(bar.value));
}

void BarChart::highlightBar(qsizetype index)
{
    m_highlightedIndex = index;
    const bool isClickable =
        index >= 0 && isSignalConnected(QMetaMethod::fromSignal(&BarChart::barActivated));
    setCursor(isClickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (accessibleDescription() != formatHighlightedBar()) // A screen reader speaks every change.
        setAccessibleDescription(formatHighlightedBar());
    update();
}

void BarChart::paintEvent(QPaintEvent *)
{
    if (m_bars.isEmpty())
        return;
    const theme::Colors &colors = theme::getColors();
    Canvas canvas(this, 1);
    if (m_highlightedIndex >= 0)
        canvas.fillRect(getSlotRect(m_highlightedIndex).adjusted(0, -lineHeight, 0, 0), 6,
                        colors.backgroundColor);
    paintGrid(canvas);
    paintLabels(canvas);

    const qreal pitch = getSlotRect(0).width();
    const qreal width = pitch < 3 ? std::max(pitch, 1.) : std::min(pitch * 0.72, maxChartBarWidth);
    for (qsizetype index = 0; index < m_bars.size(); ++index) {
        const Bar &bar = m_bars.at(index);
        if (bar.value == 0)
            continue;
        const QRectF box = getSlotRect(index);
        const qreal height = std::max(computeBarHeight(bar.value), 2.);
        canvas.fillRect({box.center().x() - width / 2, box.bottom() - height, width, height},
                        std::min(width / 4, 6.), bar.isPartial ? colors.heat.at(2) : colors.accent);
        if (m_valueWidth <= pitch) {
            canvas.drawText({box.left(), box.bottom() - height - lineHeight, pitch, lineHeight},
                            locale().toString(bar.value),
                            {textSize, QFont::DemiBold, colors.textColor, Qt::AlignHCenter});
        }
    }
    canvas.drawText({4, 6, getPlotRect().right(), lineHeight}, m_caption, {17, QFont::Bold});
    canvas.drawText({0, 2, getPlotRect().right(), lineHeight}, formatHighlightedBar(),
                    {textSize + 1, QFont::DemiBold, colors.textColor, Qt::AlignRight});
}

void BarChart::paintGrid(Canvas &canvas) const
{
    const QRectF area = getPlotRect();
    const qint64 step = computeGridStep(m_maxValue, std::clamp(qFloor(area.height() / 36), 1, 5));
    QColor gridColor = theme::getColors().line;
    gridColor.setAlphaF(0.5F);
    for (qint64 value = 0; value <= m_maxValue; value += step) {
        const qreal y = std::round(area.bottom() - computeBarHeight(value));
        canvas.fillRect({area.left(), y, area.width(), 1}, 0,
                        value == 0 ? theme::getColors().line : gridColor);
        canvas.drawText({0, y - lineHeight / 2, m_valueWidth + 2, lineHeight},
                        locale().toString(value), makeMutedTextStyle(Qt::AlignRight));
    }
}

void BarChart::paintLabels(Canvas &canvas) const
{
    // Iterates from the right, so that the last bar always has a label.
    const qsizetype stride = std::max(qCeil((m_labelWidth + 6) / getSlotRect(0).width()), 1);
    qreal limit = width() + m_labelWidth;
    for (qsizetype index = m_bars.size() - 1; index >= 0; index -= stride) {
        const qreal centre =
            std::min(getSlotRect(index).center().x(), width() - m_labelWidth / 2 + 6);
        if (centre + m_labelWidth * 0.9 > limit || centre < m_labelWidth / 2 - 6)
            continue;
        limit = centre;
        canvas.drawText(
            {centre - m_labelWidth / 2, getPlotRect().bottom() + 4, m_labelWidth, lineHeight},
            m_bars.at(index).label, makeMutedTextStyle(Qt::AlignHCenter));
    }
}

void BarChart::mouseMoveEvent(QMouseEvent *event)
{
    highlightBar(findBarAt(event->position()));
}

void BarChart::mouseReleaseEvent(QMouseEvent *event)
{
    highlightBar(findBarAt(event->position()));
    if (m_highlightedIndex >= 0 && event->button() == Qt::LeftButton)
        emit barActivated(m_highlightedIndex);
}

void BarChart::leaveEvent(QEvent *)
{
    if (!hasFocus())
        highlightBar(-1);
}

void BarChart::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_highlightedIndex >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit barActivated(m_highlightedIndex);
    } else if (!m_bars.isEmpty() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        highlightBar(std::clamp<qsizetype>(m_highlightedIndex + (key == Qt::Key_Left ? -1 : 1), 0,
                                           m_bars.size() - 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BarChart::focusInEvent(QFocusEvent *)
{
    highlightBar(m_bars.size() - 1);
}

void BarChart::focusOutEvent(QFocusEvent *)
{
    highlightBar(-1);
}

} // namespace daymark

#pragma once

#include <QWidget>

namespace daymark {

class Canvas;

/// A bar chart in the accent colour with grid lines, and with value labels where they fit. The
/// description of the bar that is hovered, or selected with the arrow keys, is shown above the
/// chart.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    struct Bar
    {
        qint64 value = 0;
        QString label;          ///< Drawn under the bar, so it must be short.
        QString description;    ///< "Mon 9 Mar 2026".
        bool isPartial = false; ///< The period is incomplete. The bar is drawn in a lighter colour.
    };

    explicit BarChart(QWidget *parent = nullptr);

    void setCaption(const QString &caption);
    void setBars(const QList<Bar> &bars);
    [[nodiscard]] const QList<Bar> &getBars() const { return m_bars; }
    /// Returns the full-height column of the plot area for bar @p index.
    [[nodiscard]] QRectF getSlotRect(qsizetype index) const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 110}; }

signals:
    /// Emitted on a click or Enter.
    void barActivated(qsizetype index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    [[nodiscard]] QRectF getPlotRect() const;
    [[nodiscard]] qreal computeBarHeight(qint64 value) const;
    [[nodiscard]] qsizetype findBarAt(QPointF position) const;
    [[nodiscard]] QString formatHighlightedBar() const;
    void highlightBar(qsizetype index);
    void paintGrid(Canvas &canvas) const;
    void paintLabels(Canvas &canvas) const;

    QString m_caption;
    QList<Bar> m_bars;
    qint64 m_maxValue = 0;
    qreal m_valueWidth = 0;
    qreal m_labelWidth = 0;
    qsizetype m_highlightedIndex = -1;
};

} // namespace daymark

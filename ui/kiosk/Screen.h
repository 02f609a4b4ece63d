#pragma once

#include <QWidget>

namespace daymark {

class Button;
class Label;

/// One page of the kiosk. It is laid out in design units on an area of at least 1280 by 800, or 800
/// by 1280 in portrait orientation, and its content scales with the window.
class Screen : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Returns the pixels per design unit for a window of @p size.
    [[nodiscard]] static qreal computeScale(QSize size);

    /// Clears all data of the previous user.
    virtual void resetState() {}

protected:
    static constexpr qreal gap = 24;
    /// 48 pixels on the smallest screen.
    static constexpr qreal touchHeight = 80;

    /// Positions the children within @p contentRect, which excludes the margins.
    virtual void layoutChildren(const QRectF &contentRect) = 0;
    void updateLayout();

    [[nodiscard]] bool isPortrait() const { return height() > width(); }
    void placeChild(QWidget *child, const QRectF &rect, qreal fontSize = 0) const;

    /// Adds a word-wrapping label.
    [[nodiscard]] Label *addParagraph(const QString &name, Qt::Alignment alignment);
    [[nodiscard]] Button *addBackButton();

    void resizeEvent(QResizeEvent *event) override;

signals:
    /// The user has finished with this screen.
    void screenDismissed();
};

/// Each removes a strip plus @p spacing from one side of @p area, and returns the strip.
QRectF takeTopStrip(QRectF &area, qreal height, qreal spacing = 0);
QRectF takeBottomStrip(QRectF &area, qreal height, qreal spacing = 0);
QRectF takeLeftStrip(QRectF &area, qreal width, qreal spacing = 0);
QRectF takeRightStrip(QRectF &area, qreal width, qreal spacing = 0);

/// Returns a rectangle of at most @p size, centred in @p area.
[[nodiscard]] QRectF makeCenteredRect(const QRectF &area, QSizeF size);

} // namespace daymark

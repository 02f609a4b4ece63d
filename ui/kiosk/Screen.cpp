#include "ui/kiosk/Screen.h"

#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

using namespace Qt::StringLiterals;

namespace daymark {

qreal Screen::computeScale(QSize size)
{
    const auto [shorter, longer] = std::minmax({size.width(), size.height()});
    return std::max(0.1, std::min(longer / 1280.0, shorter / 800.0));
}

void Screen::updateLayout()
{
    layoutChildren(
        QRectF(QPointF(), QSizeF(size()) / computeScale(size())).adjusted(40, 32, -40, -36));
}

void Screen::resizeEvent(QResizeEvent *)
{
    updateLayout();
}

void Screen::placeChild(QWidget *child, const QRectF &rect, qreal fontSize) const
{
    const qreal scale = computeScale(size());
    child->setGeometry(QRect((rect.topLeft() * scale).toPoint(), (rect.size() * scale).toSize()));
    if (fontSize <= 0)
        return;
    QFont font = child->font();
    font.setPixelSize(std::max(1, qRound(fontSize * scale)));
    child->setFont(font);
    if (auto *button = qobject_cast<Button *>(child))
        button->setIconHeight(font.pixelSize() * 6 / 5);
}

Label *Screen::addParagraph(const QString &name, Qt::Alignment alignment)
{
    auto *label = new Label({}, Label::Role::Muted, this);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setAlignment(alignment);
    return label;
}

Button *Screen::addBackButton()
{
    auto *button = new Button(tr("Back"), Button::Variant::Plain, this);
    button->setObjectName(u"back"_s);
    button->setIconName(u"chevron-left"_s);
    connect(button, &Button::clicked, this, &Screen::screenDismissed);
    return button;
}

QRectF takeTopStrip(QRectF &area, qreal height, qreal spacing)
{
    const QRectF strip(area.left(), area.top(), area.width(), height);
    area.setTop(strip.bottom() + spacing);
    return strip;
}

QRectF takeBottomStrip(QRectF &area, qreal height, qreal spacing)
{
    const QRectF strip(area.left(), area.bottom() - height, area.width(), height);
    area.setBottom(strip.top() - spacing);
    return strip;
}

QRectF takeLeftStrip(QRectF &area, qreal width, qreal spacing)
{
    const QRectF strip(area.left(), area.top(), width, area.height());
    area.setLeft(strip.right() + spacing);
    return strip;
}

QRectF takeRightStrip(QRectF &area, qreal width, qreal spacing)
{
    const QRectF strip(area.right() - width, area.top(), width, area.height());
    area.setRight(strip.left() - spacing);
    return strip;
}

QRectF makeCenteredRect(const QRectF &area, QSizeF size)
{
    QRectF rect(QPointF(), size.boundedTo(area.size()));
    rect.moveCenter(area.center());
    return rect;
}

} // namespace daymark

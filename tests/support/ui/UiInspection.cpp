#include "tests/support/ui/UiInspection.h"

#include "ui/input/KeyGrid.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/widgets/Button.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace daymark::test {

namespace {

constexpr int tolerancePixels = 2;

bool isControl(const QWidget *widget)
{
    const QWidget *parent = widget->parentWidget();
    const bool isSubcontrol =
        qobject_cast<const QComboBox *>(parent) || qobject_cast<const QAbstractSpinBox *>(parent);
    return !isSubcontrol
           && (qobject_cast<const Button *>(widget) || qobject_cast<const QCheckBox *>(widget)
               || qobject_cast<const QLineEdit *>(widget) || qobject_cast<const QComboBox *>(widget)
               || qobject_cast<const QAbstractSpinBox *>(widget));
}

bool isClipped(const QWidget *widget)
{
    if (const auto *area = qobject_cast<const QScrollArea *>(widget))
        return area->horizontalScrollBar()->maximum() > tolerancePixels;
    const auto *label = qobject_cast<const Label *>(widget);
    if (!label && !isControl(widget))
        return false;
    if (!widget->parentWidget()
             ->rect()
             .adjusted(-tolerancePixels, -tolerancePixels, tolerancePixels, tolerancePixels)
             .contains(widget->geometry()))
        return true;
    // These labels shrink or elide their text.
    if (qobject_cast<const AutoFitLabel *>(widget)
        || (label && !label->wordWrap()
            && label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored))
        return false;
    if (label && label->wordWrap())
        return !label->text().isEmpty()
               && label->heightForWidth(label->width()) > label->height() + tolerancePixels;
    if (const auto *button = qobject_cast<const Button *>(widget)) {
        const int iconWidth = button->icon().isNull() ? 0 : button->iconSize().width();
        return button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + iconWidth
                       + 4
                   > button->width()
               || button->fontMetrics().height() > button->height();
    }
    return (label || qobject_cast<const QCheckBox *>(widget))
           && widget->sizeHint().width() > widget->width() + tolerancePixels;
}

QString getAccessibleName(QWidget *widget)
{
    return widget->accessibleName().isEmpty()
               ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
               : widget->accessibleName();
}

} // namespace

QStringList findUiDefects(const QWidget &window)
{
    QStringList defects;
    for (const QList widgets = window.findChildren<QWidget *>(); QWidget * widget : widgets) {
        if (!widget->isVisible() || widget->window()->inherits("QFileDialog"))
            continue;
        const auto recordDefect = [&](const QString &defect) {
            defects += u"%1 “%2” (%3) %4"_s.arg(
                QString::fromUtf8(widget->metaObject()->className()), widget->objectName(),
                widget->property("text").toString().left(40), defect);
        };
        if (isClipped(widget))
            recordDefect(u"is clipped"_s);
        if (!isControl(widget))
            continue;
        if (getAccessibleName(widget).isEmpty())
            recordDefect(u"has no accessible name"_s);
        // On-screen keys need no Tab focus, since a physical keyboard replaces them.
        if (!(widget->focusPolicy() & Qt::TabFocus)
            && !qobject_cast<KeyGrid *>(widget->parentWidget()))
            recordDefect(u"is not in the Tab order"_s);
    }
    return defects;
}

QImage captureScreenshot(QWidget &window)
{
    QImage screenshot = window.grab().toImage();
    QPainter painter(&screenshot);
    for (const QList widgets = window.findChildren<QWidget *>(); QWidget * popup : widgets) {
        if (!popup->isWindow() || !popup->isVisible())
            continue;
        QRect popupRect(window.mapFromGlobal(popup->mapToGlobal(QPoint())), popup->size());
        if (qobject_cast<QDialog *>(popup)) {
            painter.fillRect(window.rect(), QColor(0, 0, 0, 90));
            popupRect.moveCenter(window.rect().center());
        }
        painter.drawPixmap(popupRect.topLeft(), popup->grab());
    }
    painter.end();
    return screenshot;
}

} // namespace daymark::test

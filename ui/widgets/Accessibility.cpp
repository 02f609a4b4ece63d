#include "ui/widgets/Accessibility.h"

#include "ui/widgets/AccessibleDayGrid.h"
#include "ui/widgets/DayGrid.h"

namespace daymark {

namespace {

constexpr const char *notificationProperty = "isNotification";

QAccessibleInterface *createAccessibleInterface(const QString &, QObject *object)
{
    if (auto *grid = qobject_cast<DayGrid *>(object))
        return new AccessibleDayGrid(grid);
    if (object && object->property(notificationProperty).toBool())
        return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
    return nullptr;
}

} // namespace

void installAccessibility()
{
    QAccessible::installFactory(createAccessibleInterface);
}

void announceText(QWidget *widget, const QString &text)
{
    // AT-SPI forwards the name change; Windows and macOS forward the alert event.
    widget->setAccessibleName(text);
    QAccessibleEvent alert(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void markAsNotification(QWidget *widget)
{
    widget->setProperty(notificationProperty, true);
}

} // namespace daymark

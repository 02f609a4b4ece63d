#pragma once

class QString;
class QWidget;

namespace daymark {

/// Installs the accessibility factory for the custom-painted widgets. Call it before any of them is
/// constructed.
void installAccessibility();

/// Makes a screen reader speak @p text, and sets it as the accessible name of @p widget. @p widget
/// must have the focus, or be a notification that is about to be shown.
void announceText(QWidget *widget, const QString &text);

/// Marks @p widget as a notification, which a screen reader speaks when it is shown.
void markAsNotification(QWidget *widget);

} // namespace daymark

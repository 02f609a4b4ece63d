#pragma once

#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

class QCalendarWidget;
class QDateEdit;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

// Factory functions for small widgets in the console's style.
namespace daymark::widgets {

/// Creates a button that treats a double click as one click, so that no reward is handed over
/// twice.
[[nodiscard]] Button *createButton(const QString &name, const QString &text,
                                   Button::Variant variant = Button::Variant::Plain);
/// Creates a word-wrapping label that never widens its page.
[[nodiscard]] Label *createParagraph(const QString &name, Label::Role role = Label::Role::Body);
/// Sets @p text on @p label, and hides the label if @p text is empty.
void setTextOrHide(QLabel *label, const QString &text);

[[nodiscard]] QSpinBox *createSpinBox(int min, int max);
[[nodiscard]] QDateEdit *createDateEdit();
/// Makes @p calendar large enough for touch input, and removes the red weekend format.
void configureCalendar(QCalendarWidget &calendar);
[[nodiscard]] QLineEdit *createSearchField(const QString &name, const QString &placeholderText);

/// Sets a padded vertical layout on @p card and returns it.
QVBoxLayout *createColumnLayout(QWidget *card);
/// Creates a container with @p children side by side. A null entry adds a stretch.
[[nodiscard]] QWidget *createRow(std::initializer_list<QWidget *> children);
/// Creates a container with @p children arranged vertically.
[[nodiscard]] QWidget *createStack(std::initializer_list<QWidget *> children);
/// Wraps @p content in a scroll area.
[[nodiscard]] QWidget *createScrollArea(QWidget *content);

} // namespace daymark::widgets

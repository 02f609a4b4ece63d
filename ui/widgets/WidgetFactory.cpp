#include "ui/widgets/WidgetFactory.h"

#include "models/core/Day.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/DateEdit.h"

#include <QBoxLayout>
#include <QCalendarWidget>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace daymark::widgets {

namespace {

class SingleClickButton final : public Button
{
public:
    using Button::Button;

protected:
    void mouseDoubleClickEvent(QMouseEvent *) override {}
};

QWidget *createBoxContainer(QBoxLayout::Direction direction, int spacing,
                            std::initializer_list<QWidget *> children)
{
    auto *container = new QWidget;
    auto *layout = new QBoxLayout(direction, container);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget *widget : children) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return container;
}

} // namespace

Button *createButton(const QString &name, const QString &text, Button::Variant variant)
{
    Button *button = new SingleClickButton(text, variant);
    button->setObjectName(name);
    button->setMinimumHeight(48);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

Label *createParagraph(const QString &name, Label::Role role)
{
    auto *label = new Label({}, role);
    label->setObjectName(name);
    label->setMinimumWidth(60);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

void setTextOrHide(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QSpinBox *createSpinBox(int min, int max)
{
    auto *box = new QSpinBox;
    box->setRange(min, max);
    box->setFixedWidth(130);
    return box;
}

QDateEdit *createDateEdit()
{
    auto *edit = new DateEdit;
    edit->setDateRange(Day::getMinDay().toDate(), Day::getMaxDay().toDate());
    edit->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    edit->setCalendarPopup(true);
    configureCalendar(*edit->calendarWidget());
    edit->setFixedWidth(170);
    return edit;
}

void configureCalendar(QCalendarWidget &calendar)
{
    calendar.setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    calendar.setMinimumSize(350, 320);
    for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday})
        calendar.setWeekdayTextFormat(weekend, {});
}

QLineEdit *createSearchField(const QString &name, const QString &placeholderText)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholderText);
    field->setAccessibleName(placeholderText);
    field->addAction(theme::createIcon(QStringLiteral("search"), &theme::Colors::muted),
                     QLineEdit::LeadingPosition);
    return field;
}

QVBoxLayout *createColumnLayout(QWidget *card)
{
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(6);
    return layout;
}

QWidget *createRow(std::initializer_list<QWidget *> children)
{
    return createBoxContainer(QBoxLayout::LeftToRight, 8, children);
}

QWidget *createStack(std::initializer_list<QWidget *> children)
{
    return createBoxContainer(QBoxLayout::TopToBottom, 14, children);
}

QWidget *createScrollArea(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

} // namespace daymark::widgets

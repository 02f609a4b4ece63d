#include "ui/admin/shell/Sidebar.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace daymark {

Sidebar::Sidebar(QWidget *parent)
    : Card(parent)
    , m_heading(new QWidget)
    , m_site(new Label({}, Label::Role::Heading))
    , m_staff(new Label({}, Label::Role::Caption))
    , m_sections(new QVBoxLayout)
    , m_scrollArea(new QScrollArea)
    , m_commands(new QVBoxLayout)
{
    m_site->setObjectName(u"sidebarSite"_s);
    auto *headingLayout = new QVBoxLayout(m_heading);
    headingLayout->setContentsMargins(14, 12, 8, 16);
    headingLayout->setSpacing(2);
    for (Label *label : {m_site, m_staff}) {
        label->setWordWrap(true);
        label->setMaximumHeight(100);
        headingLayout->addWidget(label);
    }

    auto *scrollContent = new QWidget;
    auto *column = new QVBoxLayout(scrollContent);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_sections, 1);
    column->addStretch();
    m_scrollArea->setWidget(scrollContent);
    m_scrollArea->setWidgetResizable(true);
    m_scrollArea->setFocusPolicy(Qt::NoFocus);
    m_scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scrollArea->verticalScrollBar()->setStyleSheet(
        u"QScrollBar:vertical { width: 4px; } QScrollBar::handle { margin: 0; border-radius: 2px; }"_s);
    scrollContent->setAutoFillBackground(false);
    m_scrollArea->viewport()->setAutoFillBackground(false);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(2);
    layout->addWidget(m_heading);
    layout->addWidget(m_scrollArea, 1);
    auto *separator = new QFrame;
    separator->setObjectName(u"sidebarRule"_s);
    separator->setFixedHeight(1);
    layout->addWidget(separator);
    layout->addLayout(m_commands);
}

Button *Sidebar::addSection(const QString &name, const QString &title, const QString &icon)
{
    Button *button = addEntry(m_sections, name, title, icon);
    button->setCheckable(true);

    return button;
}

Button *Sidebar::addCommand(const QString &name, const QString &title, const QString &icon)
{
    return addEntry(m_commands, name, title, icon);
}

Button *Sidebar::addEntry(QBoxLayout *layout, const QString &name, const QString &title,
                          const QString &icon)
{
    auto *button = new Button({}, Button::Variant::Quiet);
    button->setObjectName(name);
    button->setAccessibleName(title);
    button->setIconName(icon);
    button->setIconSize({22, 22});

    button->setMaximumHeight(48);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    button->setStyleSheet(u"QPushButton { text-align: left; padding: 0 0 0 13px; }"_s);
    layout->addWidget(button);
    m_entries.append(button);
    return button;
}

void Sidebar::selectEntry(Button *entry)
{
    // Not an exclusive button group, in which Tab would reach only one button.
    for (Button *button : std::as_const(m_entries))
        button->setChecked(button == entry);
    if (entry)
        m_scrollArea->ensureWidgetVisible(entry, 0, 24);
}

void Sidebar::setCount(Button *entry, int count)
{
    auto *badge = entry->findChild<Label *>();
    if (!badge) {
        badge = new Label;
        badge->setObjectName(u"count"_s);
        badge->setProperty("badge", true);
        badge->setFont(theme::makeFont(12, QFont::Bold));
        badge->setAlignment(Qt::AlignCenter);
        badge->setMinimumWidth(18);
        badge->setFixedHeight(18);
        auto *layout = new QHBoxLayout(entry);
        layout->setContentsMargins(0, 0, 4, 0);
        layout->addWidget(badge, 0, Qt::AlignRight);
    }
    badge->setNum(count);
    badge->setVisible(count > 0);
    entry->setAccessibleDescription(count > 0 ? badge->text() : QString());
}

void Sidebar::setSiteName(const QString &name)
{
    m_site->setText(name);
}

void Sidebar::setStaffName(const QString &name)
{
    m_staff->setText(tr("Signed in as %1").arg(name));
}

void Sidebar::setCompact(bool isCompact)
{
    setFixedWidth(isCompact ? 70 : 220);
    m_heading->setVisible(!isCompact);
    for (Button *button : std::as_const(m_entries)) {
        // A wide entry is a large enough touch target at a lower height, which lets all entries
        // fit.
        button->setMinimumHeight(isCompact ? 48 : 34);
        // A style sheet cannot widen the gap between an icon and its text.
        button->setText(isCompact ? QString() : u"  "_s + button->accessibleName());
        button->setToolTip(isCompact ? button->accessibleName() : QString());
    }
}

} // namespace daymark

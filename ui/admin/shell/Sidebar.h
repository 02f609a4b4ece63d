#pragma once

#include "ui/widgets/Card.h"

class QBoxLayout;
class QScrollArea;

namespace daymark {

class Button;
class Label;

/// The console's navigation: sections at the top, and the lock and quit commands at the bottom.
class Sidebar : public Card
{
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    Button *addSection(const QString &name, const QString &title, const QString &icon);
    Button *addCommand(const QString &name, const QString &title, const QString &icon);

    /// Checks a section's entry, and scrolls to it. A null @p entry unchecks all entries.
    void selectEntry(Button *entry);
    /// Shows @p count on @p entry, unless it is zero.
    static void setCount(Button *entry, int count);
    void setSiteName(const QString &name);
    void setStaffName(const QString &name);
    /// Shows only the icons if @p isCompact is true, for narrow screens.
    void setCompact(bool isCompact);

private:
    Button *addEntry(QBoxLayout *layout, const QString &name, const QString &title,
                     const QString &icon);

    QWidget *m_heading;
    Label *m_site;
    Label *m_staff;
    QBoxLayout *m_sections;
    QScrollArea *m_scrollArea;
    QBoxLayout *m_commands;
    QList<Button *> m_entries;
};

} // namespace daymark

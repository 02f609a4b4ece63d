#pragma once

#include "ui/admin/common/Session.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QStackedWidget;

namespace daymark {

class AsyncQuery;
class Button;
class ManualPage;
class MembersSection;
class NoticeBar;
class PreferencesPage;
class SettingsPage;
class Sidebar;
class TableReader;

/// The password-protected staff interface. The containing window handles sign-in and locking.
class AdminConsole : public QWidget
{
    Q_OBJECT

public:
    /// @p backend and @p reader must outlive this.
    AdminConsole(Backend &backend, const TableReader &reader, QWidget *parent = nullptr);
    ~AdminConsole() override;

    /// Starts a session for @p account at the first section, and clears the previous user's state.
    void openSession(const StaffAccount &account);
    [[nodiscard]] Session &getSession() { return m_session; }
    [[nodiscard]] PreferencesPage &getPreferencesPage() const { return *m_preferences; }
    void showPreferences();

signals:
    void lockRequested();
    void quitRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Section
    {
        QWidget *widget = nullptr;
        Button *entry = nullptr;
        QAction *action = nullptr;
        Role requiredRole = Role::Desk;
    };

    void addSections();
    Button *addSection(QWidget *widget, const QString &name, const QString &title,
                       Role requiredRole = Role::Desk);
    void addMenus();
    void switchToSection(QWidget *widget);
    void openManual();
    void loadSettings();

    Session m_session;
    Sidebar *m_sidebar;
    QStackedWidget *m_stack;
    QBoxLayout *m_body;
    QMenu *m_goMenu;
    NoticeBar *m_notice;
    MembersSection *m_members;
    SettingsPage *m_settings;
    PreferencesPage *m_preferences;
    AsyncQuery *m_settingsQuery;
    ManualPage *m_manual;
    QWidget *m_sectionBeforeManual = nullptr;
    QList<Section> m_sections;
};

} // namespace daymark

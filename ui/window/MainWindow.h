#pragma once

#include "ui/input/touch/DragScroller.h"
#include "ui/input/touch/KeyboardDock.h"
#include "ui/kiosk/Kiosk.h"
#include "ui/window/EventLog.h"

#include <QWidget>

class QStackedLayout;

namespace daymark {

class AdminConsole;
class SetupFlow;
class TableReader;

/// The application's only window. It shows set-up until a site exists, then the kiosk, and the
/// console while staff are signed in.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    /// @p backend and @p tableReader must outlive this. The language and scheme of @p preferences
    /// must already be applied.
    MainWindow(Backend &backend, const TableReader &tableReader,
               const Preferences &preferences = {});

    /// Shows the window full screen. Afterwards only staff can close it.
    void showLockedDown();
    /// Shows the window with @p savedGeometry, or without one at a size that fits the screen.
    void showWindowed(const QByteArray &savedGeometry);
    /// Sets @p hintProvider, whose text the idle screen shows instead of the default instructions.
    void setHint(std::function<QString()> hintProvider);

signals:
    /// @p preferences are applied but not yet saved.
    void preferencesChanged(const daymark::Preferences &preferences);

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void addKiosk();
    void changePreferences(const Preferences &preferences);
    void applyPreferences();
    void applyLanguage();
    void handleSiteStatusChanged();
    void openConsole(const StaffAccount &account);
    void revalidateStaffAccount();
    void lockConsole();
    void quitApplication();
    void confirmQuit();

    Backend &m_backend;
    const TableReader &m_tableReader;
    Preferences m_preferences;
    std::function<QString()> m_hintProvider; ///< Called again after a language change.
    SiteMonitor m_monitor;
    EventLog m_log;
    DragScroller m_scroller;
    /// Declared before m_scanFilter, so that m_scanFilter receives each key first.
    KeyboardDock m_keyboard;
    ScanEventFilter m_scanFilter;
    Countdown m_idleLockTimer;
    Countdown m_quitPromptTimeout;
    QStackedLayout *m_pages;
    Kiosk *m_kiosk = nullptr;
    QPointer<SetupFlow> m_setup;       ///< Non-null only during set-up.
    AdminConsole *m_console = nullptr; ///< Created at the first sign-in.
    QPointer<QWidget> m_quitPrompt;
    bool m_isLockedDown = false;
    bool m_isQuitting = false;
};

} // namespace daymark

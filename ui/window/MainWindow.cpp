#include "ui/window/MainWindow.h"

#include "models/core/Language.h"
#include "ui/admin/common/Confirmation.h"
#include "ui/admin/shell/AdminConsole.h"
#include "ui/admin/site/PreferencesPage.h"
#include "ui/setup/RecoveryController.h"
#include "ui/setup/SetupFlow.h"
#include "ui/widgets/Accessibility.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDialog>
#include <QScreen>
#include <QStackedLayout>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {
constexpr auto idleLockTimeout = 3min;
constexpr auto quitPromptTimeout = 15s;
} // namespace

MainWindow::MainWindow(Backend &backend, const TableReader &tableReader,
                       const Preferences &preferences)
    : m_backend(backend)
    , m_tableReader(tableReader)
    , m_preferences(preferences)
    , m_monitor(backend)
    , m_log(backend, m_monitor)
    , m_scanFilter(backend.getClock())
    , m_idleLockTimer(backend.getClock())
    , m_quitPromptTimeout(backend.getClock())
    , m_pages(new QStackedLayout(this))
{
    installAccessibility();
    setWindowTitle(u"Daymark"_s);
    setMinimumSize(480, 480);
    resize(1280, 800);
    addKiosk();
    m_scanFilter.setEnabled(true);

    connect(&m_monitor, &SiteMonitor::statusChanged, this, &MainWindow::handleSiteStatusChanged);
    connect(new RecoveryController(backend, m_monitor, m_pages), &RecoveryController::recoveryEnded,
            this, &MainWindow::lockConsole);
    connect(&backend, &Backend::storeChanged, this, &MainWindow::revalidateStaffAccount);
    connect(&m_scanFilter, &ScanEventFilter::userActivityDetected, &m_idleLockTimer,
            &Countdown::restartIfRunning);
    connect(&m_idleLockTimer, &Countdown::deadlineExpired, this, &MainWindow::lockConsole);
    connect(&m_quitPromptTimeout, &Countdown::deadlineExpired, this, [this] {
        if (m_quitPrompt)
            m_quitPrompt->close();
    });
}

void MainWindow::addKiosk()
{
    m_kiosk = new Kiosk(m_backend, m_monitor, m_scanFilter, this);
    m_kiosk->setProperty(KeyboardDock::hasOwnKeysProperty, true);
    if (m_hintProvider)
        m_kiosk->setHint(m_hintProvider());
    m_pages->addWidget(m_kiosk);
    connect(m_kiosk, &Kiosk::staffSignedIn, this,
            [this](const StaffAccount &account, Kiosk::SignInPurpose purpose) {
                return purpose == Kiosk::SignInPurpose::Quit ? quitApplication()
                                                             : openConsole(account);
            });
    applyPreferences();
}

void MainWindow::setHint(std::function<QString()> hintProvider)
{
    m_hintProvider = std::move(hintProvider);
    m_kiosk->setHint(m_hintProvider());
}

void MainWindow::changePreferences(const Preferences &preferences)
{
    const Preferences previous = std::exchange(m_preferences, preferences);
    applyPreferences();
    if (preferences.scheme != previous.scheme)
        theme::applyScheme(preferences.scheme.value_or(theme::getDesktopScheme()));
    if (preferences.language != previous.language)
        QTimer::singleShot(0, this, &MainWindow::applyLanguage);
    emit preferencesChanged(preferences);
}

void MainWindow::applyPreferences()
{
    static const int defaultFlashTime = QApplication::cursorFlashTime();
    QApplication::setCursorFlashTime(m_preferences.reducedMotion ? 0 : defaultFlashTime);
    m_scroller.setReducedMotion(m_preferences.reducedMotion);
    m_scroller.setTreatMouseAsTouch(m_preferences.treatMouseAsTouch);
    m_keyboard.setTreatMouseAsTouch(m_preferences.treatMouseAsTouch);
    m_kiosk->setPreferences(m_preferences);
    if (m_setup)
        m_setup->setPreferences(m_preferences);
    if (m_console)
        m_console->getPreferencesPage().setPreferences(m_preferences);
}

/// Screens translate their text on construction, so all are recreated.
void MainWindow::applyLanguage()
{
    // Running jobs translate error messages, and a scan's result needs the Kiosk that submitted it.
    if (m_backend.isBusy())
        return QTimer::singleShot(20ms, this, &MainWindow::applyLanguage);
    if (!tryUseLanguage(m_preferences.language)) // A backup or a sync is in progress.
        return QTimer::singleShot(250ms, this, &MainWindow::applyLanguage);
    setLocale(QLocale());

    const std::optional<StaffAccount> staff = m_setup ? std::nullopt : m_backend.getStaff();
    lockConsole();
    delete std::exchange(m_console, nullptr);

    delete m_kiosk;
    addKiosk();
    lockConsole();
    handleSiteStatusChanged();
    if (staff) {
        openConsole(*staff);
        m_console->showPreferences();
    }
}

void MainWindow::showWindowed(const QByteArray &savedGeometry)
{
    restoreGeometry(savedGeometry);
    const QSize frameAllowance(16, 56); // The frame's size is unknown until the window is shown.
    if (!isMaximized() && !isFullScreen())
        resize(size().boundedTo(screen()->availableSize() - frameAllowance));
    show();
}

void MainWindow::showLockedDown()
{
    m_isLockedDown = true;
    // A native file dialog can launch the desktop's file manager.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    setWindowFlag(Qt::FramelessWindowHint);
    // Without a window manager, nothing else sets the window size.
    setGeometry(screen()->geometry());
    showFullScreen();
}

void MainWindow::handleSiteStatusChanged()
{
    if (m_monitor.getStatus()) {
        m_scanFilter.setLearnedKeyInterval(m_monitor.getStatus()->readerKeyInterval);
        // The last set-up pages have admin rights, and can browse files.
        if (m_setup && !m_idleLockTimer.isRunning())
            m_idleLockTimer.startCountdown(idleLockTimeout);
        return m_scanFilter.setEnabled(true);
    }
    // Set-up starts only if no site was ever loaded. A site that disappears later is an error, and
    // must not let an unauthenticated user create a new one.
    const std::optional<Error> &storageError = m_monitor.getStorageError();
    if (m_setup || !storageError || storageError->kind != Error::Kind::NoSite)
        return;
    m_scanFilter.setEnabled(false);
    m_setup = new SetupFlow(m_backend, m_tableReader, this);
    m_pages->addWidget(m_setup);
    m_pages->setCurrentWidget(m_setup);
    applyPreferences();
    connect(m_setup, &SetupFlow::preferencesChanged, this, &MainWindow::changePreferences);
    connect(m_setup, &SetupFlow::setupFinished, this, [this] {
        m_monitor.refreshStatus();
        lockConsole();
    });
}

void MainWindow::openConsole(const StaffAccount &account)
{
    if (!m_console) {
        m_console = new AdminConsole(m_backend, m_tableReader, this);
        m_pages->addWidget(m_console);
        connect(m_console, &AdminConsole::lockRequested, this, &MainWindow::lockConsole);
        connect(m_console, &AdminConsole::quitRequested, this, &MainWindow::quitApplication);
        connect(&m_console->getPreferencesPage(), &PreferencesPage::preferencesChanged, this,
                &MainWindow::changePreferences);
        applyPreferences();
    }
    m_backend.setStaff(account); // Set first, since pages load their data when shown.
    m_pages->setCurrentWidget(m_console);
    m_console->openSession(account);
    m_idleLockTimer.startCountdown(idleLockTimeout);
}

/// Locks the console if the signed-in account was removed or given another role, on any kiosk.
void MainWindow::revalidateStaffAccount()
{
    if (!m_backend.getStaff() || m_setup)
        return;
    m_backend.runJob(Backend::WorkQueue::Staff, this, listStaff,
                     [this](const Result<QList<StaffAccount>> &staff) {
                         if (staff && m_backend.getStaff()
                             && !staff->contains(*m_backend.getStaff()))
                             lockConsole();
                     });
}

void MainWindow::lockConsole()
{
    m_idleLockTimer.stopCountdown();
    if (m_console)
        m_console->getSession().endSession();
    if (SetupFlow *setup = std::exchange(m_setup, {}))
        setup->deleteLater();
    m_backend.setStaff({});
    m_keyboard.hideKeyboard();
    if (m_isLockedDown) { // Text that staff copied could be pasted into the name search.
        QApplication::clipboard()->clear(QClipboard::Clipboard);
        QApplication::clipboard()->clear(QClipboard::Selection);
    }
    // A menu or a file dialog must not stay open above the kiosk.
    for (const QList children = findChildren<QWidget *>(); QWidget * child : children) {
        if (child->isWindow() && child->isVisible())
            child->close();
    }
    m_pages->setCurrentWidget(m_kiosk);
    m_kiosk->showIdle();
}

void MainWindow::quitApplication()
{
    m_isLockedDown = false;
    m_isQuitting = true;
    close();
}

void MainWindow::confirmQuit()
{
    m_quitPromptTimeout.startCountdown(quitPromptTimeout);
    if (m_quitPrompt && m_quitPrompt->isVisible())
        return;
    Confirmation{tr("Quit Daymark?"), tr("Nobody can check in here until it is started again."),
                 tr("Quit")}
        .openDialog(this, [this] { quitApplication(); });
    m_quitPrompt = findChildren<QDialog *>(Qt::FindDirectChildrenOnly).constLast();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_isQuitting || m_setup || qApp->isSavingSession())
        return;
    event->ignore();
    // A user of the console is already signed in as staff.
    if (!m_isLockedDown || m_pages->currentWidget() == m_console)
        confirmQuit();
    else if (m_pages->currentWidget() == m_kiosk)
        m_kiosk->requestStaffSignIn(Kiosk::SignInPurpose::Quit);
}

void MainWindow::changeEvent(QEvent *event)
{
    // Window manager shortcuts can minimise or restore a window without confirmation.
    if (event->type() == QEvent::WindowStateChange && m_isLockedDown
        && (isMinimized() || !isFullScreen())) {
        QTimer::singleShot(0, this, &QWidget::showFullScreen);
    }
    QWidget::changeEvent(event);
}

} // namespace daymark

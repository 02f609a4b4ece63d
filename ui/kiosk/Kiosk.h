#pragma once

#include "models/checkin/GuessLimiter.h"
#include "ui/kiosk/ScanRouter.h"
#include "ui/kiosk/SiteMonitor.h"
#include "ui/theme/Preferences.h"

#include <QStackedWidget>

namespace daymark {

class ClockScreen;
class GreetingScreen;
class IdleScreen;
class MakeUpScreen;
class NoticeScreen;
class PinScreen;
class Screen;
class SearchScreen;
class SignInScreen;
class Toast;

/// The member-facing part of the window. It handles every scan, even while hidden, selects the
/// screen that shows the result, and returns to the idle screen after a timeout.
class Kiosk : public QStackedWidget
{
    Q_OBJECT

public:
    /// The reason for which a staff password is requested.
    enum class SignInPurpose { OpenConsole, Quit, OverrideRefusal };

    Kiosk(Backend &backend, SiteMonitor &monitor, ScanEventFilter &scanFilter, QWidget *window);
    ~Kiosk() override;

    /// Sets @p hint, which the idle screen shows instead of the default instructions.
    void setHint(const QString &hint);
    void setPreferences(const Preferences &preferences);
    void showIdle();
    void requestStaffSignIn(SignInPurpose purpose);

signals:
    void staffSignedIn(const daymark::StaffAccount &account, daymark::Kiosk::SignInPurpose purpose);

protected:
    void showEvent(QShowEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void connectScreens();
    /// Shows @p screen until @p timeout passes without user activity. A zero @p timeout never
    /// expires.
    void switchToScreen(Screen *screen, std::chrono::milliseconds timeout);
    void showStatus();
    void handleStaffSignIn(const StaffAccount &account);
    void finishSignIn();

    void submitScan(const ScanRequest &request);
    void handleCheckInResult(const ScanRequest &request, const Result<CheckInResult> &result);
    /// Also records a typed number in m_guessLimiter.
    [[nodiscard]] Disclosure evaluateProof(const ScanRequest &request,
                                           const CheckInResult &checkIn);
    void handleNoticeAction();
    void playMessageSound(const KioskMessage &message);
    void overrideRefusal(const StaffAccount &account);
    [[nodiscard]] bool isStaffActive() const;

    Backend &m_backend;
    SiteMonitor &m_monitor;
    ScanRouter m_router;
    SoundPlayer m_soundPlayer;
    bool m_soundsEnabled = false;
    QPointer<Toast> m_toast; ///< A child of the window, since it is also shown over the console.
    IdleScreen *m_idleScreen;
    GreetingScreen *m_greetingScreen;
    NoticeScreen *m_noticeScreen;
    SearchScreen *m_searchScreen;
    PinScreen *m_pinScreen;
    SignInScreen *m_signInScreen;
    ClockScreen *m_clockScreen;
    MakeUpScreen *m_makeUpScreen;

    Countdown m_screenTimeout;
    Countdown m_slowSaveTimer;
    Countdown m_minDisplayTimer; ///< Runs while the member may still be reading m_lastMessage.
    KioskMessage m_lastMessage;
    ScanRequest m_lastRequest;
    GuessLimiter m_guessLimiter;
    /// A check-in that awaits a PIN or a staff sign-in.
    std::optional<CheckInResult> m_pendingCheckIn;
    SignInPurpose m_signInPurpose = SignInPurpose::OpenConsole;
    StaffAccount m_staff;
};

} // namespace daymark

#include "ui/kiosk/Kiosk.h"

#include "ui/kiosk/ClockScreen.h"
#include "ui/kiosk/GreetingScreen.h"
#include "ui/kiosk/IdleScreen.h"
#include "ui/kiosk/MakeUpScreen.h"
#include "ui/kiosk/NoticeScreen.h"
#include "ui/kiosk/PinScreen.h"
#include "ui/kiosk/SearchScreen.h"
#include "ui/kiosk/SignInScreen.h"
#include "ui/kiosk/Toast.h"
#include "ui/theme/Theme.h"

#include <QKeyEvent>

using namespace std::chrono_literals;

namespace daymark {

namespace {

constexpr auto greetingTimeout = 7s;
constexpr auto noticeTimeout = 5s;
constexpr auto errorNoticeTimeout = 10s;
constexpr auto selectionTimeout = 15s;
constexpr auto formTimeout = 30s;
constexpr auto minMessageDisplayTime = 1500ms;
constexpr auto slowSaveThreshold = 400ms;

KioskMessage buildCheckInMessage(const ScanRequest &request, const Result<CheckInResult> &result,
                                 Disclosure disclosure)
{
    if (!result)
        return KioskMessage::makeSaveFailure(result.error());
    // Only the guess limit reduces a typed number to this level.
    if (disclosure == Disclosure::CheckedInOnly
        && getIdentityProof(request) == IdentityProof::TypedNumber)
        return KioskMessage::fromGuessLimitedCheckIn(*result);
    return KioskMessage::fromCheckIn(*result, disclosure);
}

} // namespace

Kiosk::Kiosk(Backend &backend, SiteMonitor &monitor, ScanEventFilter &scanFilter, QWidget *window)
    : QStackedWidget(window)
    , m_backend(backend)
    , m_monitor(monitor)
    , m_router(backend, scanFilter)
    , m_toast(new Toast(backend.getClock(), window))
    , m_idleScreen(new IdleScreen(backend, this))
    , m_greetingScreen(new GreetingScreen(this))
    , m_noticeScreen(new NoticeScreen(this))
    , m_searchScreen(new SearchScreen(backend, this))
    , m_pinScreen(new PinScreen(backend, this))
    , m_signInScreen(new SignInScreen(backend, this))
    , m_clockScreen(new ClockScreen(backend, this))
    , m_makeUpScreen(new MakeUpScreen(backend, this))
    , m_screenTimeout(backend.getClock())
    , m_slowSaveTimer(backend.getClock())
    , m_minDisplayTimer(backend.getClock())
{
    connectScreens();
    const auto showSyncState = [this] {
        m_idleScreen->setOffline(m_backend.getSyncState().phase == SyncState::Phase::Offline);
    };
    showSyncState();
    connect(&backend, &Backend::syncStateChanged, this, showSyncState);
    connect(&monitor, &SiteMonitor::statusChanged, this, &Kiosk::showStatus);
    connect(&m_router, &ScanRouter::badgeScanned, this,
            [this](const QString &code, const KeyTrace &keys) {
                m_idleScreen->resetState();
                submitScan({.memberRef = code, .method = ScanMethod::Badge, .keys = keys});
            });
    connect(&m_router, &ScanRouter::scanRejected, m_toast, &Toast::addMessage);
    connect(&m_router, &ScanRouter::scanRejected, this, &Kiosk::playMessageSound);
    connect(&scanFilter, &ScanEventFilter::userActivityDetected, &m_screenTimeout,
            &Countdown::restartIfRunning);
    connect(&scanFilter, &ScanEventFilter::unterminatedScanDetected, m_idleScreen,
            &IdleScreen::resetState);
    connect(&m_screenTimeout, &Countdown::deadlineExpired, this, &Kiosk::showIdle);
    connect(&m_slowSaveTimer, &Countdown::deadlineExpired, this,
            [this] { m_toast->addMessage(KioskMessage::makeSaveInProgress()); });
}

Kiosk::~Kiosk()
{
    delete m_toast;
}

void Kiosk::connectScreens()
{
    const QList<Screen *> ownScreens{m_idleScreen, m_greetingScreen, m_noticeScreen, m_searchScreen,
                                     m_pinScreen,  m_signInScreen,   m_clockScreen};
    for (const QList allScreens = ownScreens + m_makeUpScreen->getScreens();
         Screen * screen : allScreens) {
        addWidget(screen);
        connect(screen, &Screen::screenDismissed, this, &Kiosk::showIdle);
    }
    const auto enterCode = [this](const QString &code) {
        submitScan({.memberRef = code,
                    .method = ScanMethod::Keypad,
                    .keys = m_router.traceTypedText(code)});
    };
    connect(m_idleScreen, &IdleScreen::codeEntered, this, enterCode);
    connect(m_idleScreen, &IdleScreen::searchRequested, this,
            [this] { switchToScreen(m_searchScreen, formTimeout); });
    connect(m_idleScreen, &IdleScreen::staffRequested, this,
            [this] { requestStaffSignIn(SignInPurpose::OpenConsole); });
    connect(m_searchScreen, &SearchScreen::codeEntered, this, enterCode);
    connect(m_searchScreen, &SearchScreen::memberSelected, this,
            [this](MemberId member) { submitScan({member, ScanMethod::NameSearch}); });
    connect(m_noticeScreen, &NoticeScreen::memberSelected, this, [this](MemberId member) {
        m_minDisplayTimer.stopCountdown();
        submitScan({member, m_lastRequest.method});
    });
    connect(m_noticeScreen, &NoticeScreen::actionTriggered, this, &Kiosk::handleNoticeAction);
    connect(m_pinScreen, &PinScreen::pinVerified, this, [this] {
        if (const std::optional<CheckInResult> verifiedCheckIn = m_pendingCheckIn) {
            switchToScreen(m_greetingScreen, greetingTimeout);
            constexpr Disclosure disclosure = computeDisclosure({IdentityProof::Pin});
            m_greetingScreen->showGreeting(*verifiedCheckIn,
                                           KioskMessage::fromCheckIn(*verifiedCheckIn, disclosure),
                                           disclosure);
        }
    });
    connect(m_greetingScreen, &GreetingScreen::makeUpRequested, m_makeUpScreen,
            &MakeUpScreen::startSession);
    connect(m_makeUpScreen, &MakeUpScreen::screenRequested, this, [this](Screen *screen) {
        switchToScreen(screen, screen == m_makeUpScreen ? selectionTimeout : formTimeout);
    });
    connect(m_signInScreen, &SignInScreen::staffAuthenticated, this, &Kiosk::handleStaffSignIn);
    connect(m_clockScreen, &ClockScreen::actionPostponed, this, &Kiosk::finishSignIn);
}

void Kiosk::setHint(const QString &hint)
{
    m_idleScreen->setHint(hint);
    showStatus();
}

void Kiosk::setPreferences(const Preferences &preferences)
{
    m_soundsEnabled = preferences.soundsEnabled;
    m_greetingScreen->setReducedMotion(preferences.reducedMotion);
}

void Kiosk::playMessageSound(const KioskMessage &message)
{
    if (m_soundsEnabled)
        m_soundPlayer.playSound(message.sound);
}

void Kiosk::switchToScreen(Screen *screen, std::chrono::milliseconds timeout)
{
    static_cast<Screen *>(currentWidget())->resetState();
    currentWidget()->setAccessibleName({});
    if (!m_makeUpScreen->getScreens().contains(screen))
        m_makeUpScreen->endSession();
    m_minDisplayTimer.stopCountdown();
    setCurrentWidget(screen);
    qCDebug(inputLog).noquote() << "Screen:" << screen->objectName();
    m_monitor.setRefreshThrottled(screen == m_greetingScreen);
    // With no text field focused, no input method intercepts reader keys before ScanEventFilter.
    if (isVisible())
        screen->setFocus();
    if (timeout > 0ms)
        m_screenTimeout.startCountdown(timeout);
    else
        m_screenTimeout.stopCountdown();
}

void Kiosk::showIdle()
{
    m_pendingCheckIn.reset();
    switchToScreen(m_idleScreen, 0ms);
}

void Kiosk::showStatus()
{
    const std::optional<IdleStatus> &status = m_monitor.getStatus();
    if (status)
        theme::setAccent(QColor(status->today.site.settings.accentColor));
    m_idleScreen->setStatus(status, m_monitor.getStorageError());
    if (currentWidget() != m_clockScreen)
        return;
    if (status->clock.needsStaff())
        m_clockScreen->setStatus(*status);
    else
        finishSignIn();
}

void Kiosk::requestStaffSignIn(SignInPurpose purpose)
{
    m_signInPurpose = purpose;
    switchToScreen(m_signInScreen, formTimeout);
    // Indexed by SignInPurpose.
    const QStringList titles{tr("Staff sign-in"), tr("Sign in to leave the kiosk"),
                             tr("Sign in to let this member in")};
    m_signInScreen->requestPassword(titles.at(static_cast<qsizetype>(purpose)));
}

void Kiosk::handleStaffSignIn(const StaffAccount &account)
{
    if (m_signInPurpose == SignInPurpose::OverrideRefusal)
        return overrideRefusal(account);
    m_staff = account;
    if (m_signInPurpose == SignInPurpose::Quit || !m_monitor.getStatus())
        return finishSignIn();
    m_clockScreen->setStaff(account);
    switchToScreen(m_clockScreen, formTimeout);
    showStatus(); // Calls finishSignIn() immediately if the clock needs no staff action.
}

void Kiosk::finishSignIn()
{
    showIdle();
    emit staffSignedIn(m_staff, m_signInPurpose);
}

bool Kiosk::isStaffActive() const
{
    return isHidden() || currentWidget() == m_signInScreen || currentWidget() == m_clockScreen;
}

void Kiosk::submitScan(const ScanRequest &request)
{
    m_slowSaveTimer.startCountdown(slowSaveThreshold);
    m_backend.runJob(
        Backend::WorkQueue::CheckIn, this,
        [request](const Context &context) { return checkInMember(context, request); },
        [this, request](const Result<CheckInResult> &result) {
            handleCheckInResult(request, result);
        });
}

Disclosure Kiosk::evaluateProof(const ScanRequest &request, const CheckInResult &checkIn)
{
    const IdentityProof proof = getIdentityProof(request);
    const std::chrono::milliseconds uptime = m_backend.getClock().getUptime();
    if (proof == IdentityProof::TypedNumber) {
        m_guessLimiter.recordTypedNumber(std::get<QString>(request.memberRef),
                                         checkIn.outcome != CheckInResult::Outcome::Unknown,
                                         uptime);
    }
    if (!checkIn.view)
        return Disclosure::CheckedInOnly;
    const Member &member = checkIn.view->member;
    return computeDisclosure({.proof = proof,
                              .hasPin = member.hasPin(),
                              .hasBadge = !member.profile.badges.isEmpty(),
                              .isGuessLimitActive = m_guessLimiter.isActive(uptime)});
}

void Kiosk::handleCheckInResult(const ScanRequest &request, const Result<CheckInResult> &result)
{
    using enum CheckInResult::Outcome;
    m_slowSaveTimer.stopCountdown();
    m_toast->removeMessage(KioskMessage::makeSaveInProgress());
    if (!result)
        m_monitor.reportStorageError(result.error());

    const Disclosure disclosure =
        result ? evaluateProof(request, *result) : Disclosure::CheckedInOnly;
    const KioskMessage message = buildCheckInMessage(request, result, disclosure);
    playMessageSound(message);
    if (isStaffActive())
        return m_toast->addMessage(message);
    if (m_minDisplayTimer.isRunning() && request.memberRef != m_lastRequest.memberRef)
        m_toast->addMessage(m_lastMessage);

    const bool isAmbiguous = result && result->outcome == Ambiguous;
    if (result && disclosure >= Disclosure::CurrentMonth && result->isDated()) {
        switchToScreen(m_greetingScreen, greetingTimeout);
        m_greetingScreen->showGreeting(*result, message, disclosure);
    } else if (isAmbiguous) {
        switchToScreen(m_noticeScreen, selectionTimeout);
        m_noticeScreen->showMessage(message, result->candidates);
    } else {
        const bool isRefused =
            result && (result->outcome == Refused || result->outcome == CardRevoked);
        const bool hasAction =
            isRefused || (result && result->isDated() && result->view->member.hasPin());
        switchToScreen(m_noticeScreen, result && !hasAction ? noticeTimeout : errorNoticeTimeout);
        m_noticeScreen->showMessage(message);
        if (hasAction) {
            m_pendingCheckIn = *result;
            m_noticeScreen->showActionButton(isRefused ? tr("Staff: let in") : tr("Enter my PIN"));
        }
    }
    m_lastRequest = request;

    m_lastMessage = message;
    // The prefix prevents the next member from mistaking the message for their own result.
    if (message.severity != KioskMessage::Severity::Success)
        m_lastMessage.summary = tr("Previous scan: %1").arg(message.summary);
    m_minDisplayTimer.startCountdown(isAmbiguous ? selectionTimeout : minMessageDisplayTime);
}

void Kiosk::handleNoticeAction()
{
    if (!m_pendingCheckIn)
        return;
    if (!m_pendingCheckIn->isDated())
        return requestStaffSignIn(SignInPurpose::OverrideRefusal);
    switchToScreen(m_pinScreen, formTimeout);
    m_pinScreen->requestPin(m_pendingCheckIn->view->member.id,
                            tr("To see your calendar and rewards"));
}

void Kiosk::overrideRefusal(const StaffAccount &account)
{
    const std::optional<CheckInResult> refusedCheckIn = m_pendingCheckIn;
    showIdle();
    if (!refusedCheckIn)
        return;
    const ScanRequest request{.memberRef = refusedCheckIn->view->member.id,
                              .method = m_lastRequest.method,
                              .isStaffOverride = true};
    m_backend.runJob(
        Backend::WorkQueue::CheckIn, this,
        [request, account](const Context &kioskContext) {
            return checkInMember(account.makeContext(kioskContext), request);
        },
        [this, request](const Result<CheckInResult> &result) {
            handleCheckInResult(request, result);
        });
}

void Kiosk::showEvent(QShowEvent *)
{
    currentWidget()->setFocus();
}

bool Kiosk::focusNextPrevChild(bool next)
{
    // Tab terminates a number typed by a slow reader.
    if (!m_idleScreen->hasEntry())
        return QStackedWidget::focusNextPrevChild(next);
    m_idleScreen->submitEntry();
    return true;
}

void Kiosk::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        return showIdle();
    if (isStaffActive() || currentWidget() == m_searchScreen)
        return;

    if (ScanEventFilter::isEnterKey(*event)) {
        m_idleScreen->submitEntry();
    } else if (event->key() == Qt::Key_Backspace) {
        m_idleScreen->eraseLastCharacter();
    } else if (!event->text().isEmpty() && event->text().front().isPrint()) {
        if (currentWidget() != m_idleScreen) {
            if (m_minDisplayTimer.isRunning())
                m_toast->addMessage(m_lastMessage);
            showIdle();
        }
        m_idleScreen->setFocus(); // Prevents the following Enter from activating a button.
        m_idleScreen->appendToEntry(event->text());
    }
}

} // namespace daymark

#include "ui/kiosk/ClockScreen.h"

#include "models/context/FutureVisits.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/kiosk/StatusIcon.h"
#include "ui/widgets/Button.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QString formatDatingPrompt(const ClockStatus &clock)
{
    if (clock.undatedScanCount == 0) {
        return ClockScreen::tr("A wrong clock dated them in the future, up to %1. On which day did "
                               "the last of these members come?")
            .arg(QLocale().toString(clock.lastFutureDay.toDate(), QLocale::ShortFormat));
    }
    QString prompt =
        clock.nextBatchDayCount > 1
            ? ClockScreen::tr("They were saved over %1 days while the clock was wrong. On which "
                              "day did the last of these members come?")
                  .arg(clock.nextBatchDayCount)
            : ClockScreen::tr("The clock was wrong when they were saved, and the machine has been "
                              "restarted since. On which day did these members come?");
    if (clock.undatedScanCount > clock.nextBatchScanCount)
        prompt += u' ' + ClockScreen::tr("Visits from after the next restart follow.");
    return prompt;
}

} // namespace

ClockScreen::ClockScreen(Backend &backend, QWidget *parent)
    : Screen(parent)
    , m_backend(backend)
    , m_statusIcon(new StatusIcon(this))
    , m_title(new AutoFitLabel(this, u"title"_s, QFont::Bold, &theme::Colors::textColor,
                               Qt::AlignHCenter))
    , m_detail(addParagraph(u"detail"_s, Qt::AlignHCenter | Qt::AlignTop))
    , m_previousDayButton(new Button({}, Button::Variant::Plain, this))
    , m_dayLabel(new AutoFitLabel(this, u"day"_s, QFont::DemiBold, &theme::Colors::textColor,
                                  Qt::AlignHCenter))
    , m_nextDayButton(new Button({}, Button::Variant::Plain, this))
    , m_submitButton(new Button({}, Button::Variant::Primary, this))
    , m_postponeButton(new Button(tr("Not now"), Button::Variant::Plain, this))
    , m_errorLabel(addParagraph(u"problem"_s, Qt::AlignHCenter | Qt::AlignTop))
{
    setObjectName(u"clock"_s);
    m_statusIcon->setMessage({.severity = KioskMessage::Severity::Warning, .icon = u"clock"_s});
    m_previousDayButton->setObjectName(u"earlier"_s);
    m_previousDayButton->setAccessibleName(tr("A day earlier"));
    m_previousDayButton->setIconName(u"chevron-left"_s);
    m_nextDayButton->setObjectName(u"later"_s);
    m_nextDayButton->setAccessibleName(tr("A day later"));
    m_nextDayButton->setIconName(u"chevron-right"_s);
    m_submitButton->setObjectName(u"act"_s);
    m_postponeButton->setObjectName(u"postpone"_s);
    m_errorLabel->setRole(Label::Role::Error);

    for (Button *stepButton : {m_previousDayButton, m_nextDayButton}) {
        stepButton->setAutoRepeat(true);
        connect(stepButton, &Button::clicked, this, [this, stepButton] {
            selectDay(m_selectedDay.value_or(m_today) + (stepButton == m_nextDayButton ? 1 : -1));
        });
    }
    connect(m_submitButton, &Button::clicked, this, &ClockScreen::submitAction);
    connect(m_postponeButton, &Button::clicked, this, &ClockScreen::actionPostponed);
}

void ClockScreen::setStatus(const IdleStatus &status)
{
    const Site &site = status.today.site;
    m_isClockTrusted = status.clock.isTrusted;
    m_hasHeldScans = status.clock.undatedScanCount > 0;
    m_isSubmitting = false;
    m_today = status.today.day;
    m_previousDayButton->setVisible(m_isClockTrusted);
    m_nextDayButton->setVisible(m_isClockTrusted);

    if (m_isClockTrusted) {
        m_title->setText(
            tr("Date %n saved visit(s)", nullptr,
               m_hasHeldScans ? status.clock.nextBatchScanCount : status.clock.futureVisitCount));
        m_detail->setText(formatDatingPrompt(status.clock));
        m_submitButton->setText(tr("Use this day"));
        selectDay(m_selectedDay.value_or(m_today));
        return;
    }
    const QDateTime now = site.toLocalTime(status.clock.now);
    QString detail = tr("If not, set the machine's clock: the visits saved meanwhile then get "
                        "their true time.");
    if (status.clock.conflictingServerTime) {
        const QDateTime serverTime = site.toLocalTime(*status.clock.conflictingServerTime);
        detail.prepend(u' ').prepend(
            tr("The server's clock says %1. Confirm the time below if it is right.")
                .arg(QLocale().toString(serverTime, QLocale::ShortFormat)));
    } else if (status.clock.lastTrustedTime) {
        const QDate lastTrustedDate = site.toLocalTime(*status.clock.lastTrustedTime).date();
        detail.prepend(u' ').prepend(
            tr("This kiosk last knew the date on %1. Confirm the time below if it is right.")
                .arg(QLocale().toString(lastTrustedDate)));
    }
    m_title->setText(tr("Is this clock right?"));
    m_detail->setText(detail);
    m_dayLabel->setText(QLocale().toString(now.date()) + u" · "_s
                        + QLocale().toString(now.time(), QLocale::ShortFormat));
    m_submitButton->setText(tr("The clock is right"));
}

void ClockScreen::resetState()
{
    m_selectedDay.reset();
    m_errorLabel->clear();
}

void ClockScreen::selectDay(Day day)
{
    m_selectedDay = day;
    m_dayLabel->setText(QLocale().toString(day.toDate()));
    m_nextDayButton->setEnabled(day < m_today);
}

void ClockScreen::submitAction()
{
    if (std::exchange(m_isSubmitting, true))
        return;
    m_backend.runJob(
        Backend::WorkQueue::Staff, this,
        [day = m_isClockTrusted ? m_selectedDay : std::nullopt, hasHeldScans = m_hasHeldScans,
         staff = m_staff](const Context &kioskContext) -> Result<> {
            const Context context = staff.makeContext(kioskContext);
            if (!day)
                return confirmClock(context);
            DAYMARK_CHECK(hasHeldScans ? assignDayToHeldScans(context, *day)
                                       : moveFutureVisits(context, *day));
            return {};
        },
        [this](const Result<> &result) {
            if (!result)
                m_isSubmitting = false;
            m_errorLabel->setText(result ? QString() : result.error().message);
        });
}

void ClockScreen::layoutChildren(const QRectF &contentRect)
{
    QRectF area = makeCenteredRect(contentRect, {900, 700});
    placeChild(m_statusIcon, makeCenteredRect(takeTopStrip(area, 120, 16), {120, 120}));
    placeChild(m_title, takeTopStrip(area, 80), 48);
    placeChild(m_detail, takeTopStrip(area, 150), 25);
    QRectF row = makeCenteredRect(takeTopStrip(area, 88, 32), {720, 88});
    placeChild(m_previousDayButton, takeLeftStrip(row, 88, 12), 26);
    placeChild(m_nextDayButton, takeRightStrip(row, 88, 12), 26);
    placeChild(m_dayLabel, row, 32);
    row = makeCenteredRect(takeTopStrip(area, 88, gap), {720, 88});
    placeChild(m_postponeButton, takeLeftStrip(row, 260, 16), 26);
    placeChild(m_submitButton, row, 26);
    placeChild(m_errorLabel, area, 22);
}

} // namespace daymark

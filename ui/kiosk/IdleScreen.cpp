#include "ui/kiosk/IdleScreen.h"

#include "models/backend/Backend.h"
#include "models/core/DateFormatting.h"
#include "models/core/Names.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/kiosk/Keypad.h"
#include "ui/kiosk/StatusIcon.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/LogoView.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {

using theme::Colors;

QString formatNoBadgeHint(const SiteSettings &settings)
{
    if (settings.isKeypadEnabled) {
        return settings.isNameSearchEnabled ? IdleScreen::tr("No badge? Use your number or name.")
                                            : IdleScreen::tr("No badge? Enter your number.");
    }
    return settings.isNameSearchEnabled ? IdleScreen::tr("No badge? Find your name.")
                                        : IdleScreen::tr("No badge? Please see the desk.");
}

KioskMessage buildIdlePrompt(const std::optional<IdleStatus> &status,
                             const std::optional<Error> &storageError, const QString &hint)
{
    using enum KioskMessage::Severity;
    if (storageError)
        return {Failure, u"warning"_s, IdleScreen::tr("Check-ins cannot be saved"),
                storageError->message};
    if (!status)
        return {Warning, u"clock"_s, IdleScreen::tr("Starting…")};
    if (!status->clock.isTrusted) {
        return {Warning, u"clock"_s, IdleScreen::tr("This kiosk's clock looks wrong"),
                IdleScreen::tr("Check in as usual: your visit is saved. Staff, please set the "
                               "clock, or sign in to confirm it.")};
    }
    KioskMessage prompt{Success, u"badge"_s, IdleScreen::tr("Scan your badge to check in"), hint};
    if (status->clock.undatedScanCount > 0) {
        prompt.detail = IdleScreen::tr("Staff, please sign in to date the visits that were saved "
                                       "while the clock was wrong.");
    } else if (hint.isEmpty()) {
        prompt.detail = formatNoBadgeHint(status->today.site.settings);
    }
    return prompt;
}

} // namespace

IdleScreen::IdleScreen(Backend &backend, QWidget *parent)
    : Screen(parent)
    , m_clock(backend.getClock())
    , m_entryTimeout(m_clock)
    , m_logo(new LogoView(backend, this))
    , m_site(new AutoFitLabel(this, u"site"_s, QFont::Bold))
    , m_time(new AutoFitLabel(this, u"time"_s, QFont::Bold))
    , m_date(new AutoFitLabel(this, u"date"_s, QFont::Normal, &Colors::muted))
    , m_countLabel(
          new AutoFitLabel(this, u"count"_s, QFont::DemiBold, &Colors::accent, Qt::AlignRight))
    , m_promptCard(new Card(this))
    , m_statusIcon(new StatusIcon(this))
    , m_prompt(new AutoFitLabel(this, u"title"_s, QFont::Bold))
    , m_detail(addParagraph(u"detail"_s, Qt::AlignTop))
    , m_keypadCard(new Card(this))
    , m_entryLabel(
          new AutoFitLabel(this, u"entry"_s, QFont::DemiBold, &Colors::textColor, Qt::AlignHCenter))
    , m_keypad(new Keypad(this))
    , m_searchButton(new Button(tr("Find my name"), Button::Variant::Plain, this))
    , m_staffButton(new Button(tr("Staff"), Button::Variant::Quiet, this))
    , m_offlineLabel(
          new AutoFitLabel(this, u"offline"_s, QFont::Normal, &Colors::muted, Qt::AlignRight))
{
    setObjectName(u"idle"_s);
    m_offlineLabel->hide();
    m_searchButton->setObjectName(u"findName"_s);
    m_searchButton->setIconName(u"search"_s);
    m_staffButton->setObjectName(u"staff"_s);
    m_staffButton->setIconName(u"lock"_s);
    connect(m_searchButton, &Button::clicked, this, &IdleScreen::searchRequested);
    connect(m_staffButton, &Button::clicked, this, &IdleScreen::staffRequested);
    connect(m_keypad, &Keypad::digitTyped, this, &IdleScreen::appendToEntry);
    connect(m_keypad, &Keypad::erasePressed, this, &IdleScreen::eraseLastCharacter);
    connect(m_keypad, &Keypad::enterPressed, this, &IdleScreen::submitEntry);
    connect(&m_entryTimeout, &Countdown::deadlineExpired, this, &IdleScreen::resetState);
    connect(m_logo, &LogoView::logoLoaded, this, &IdleScreen::updateLayout);
    setEntry({});
    setStatus({}, {});
}

void IdleScreen::setStatus(const std::optional<IdleStatus> &status,
                           const std::optional<Error> &storageError)
{
    const KioskMessage prompt = buildIdlePrompt(status, storageError, m_hint);
    m_statusIcon->setMessage(prompt);
    m_prompt->setText(prompt.title);
    m_detail->setText(prompt.detail);
    m_searchButton->setVisible(status && status->today.site.settings.isNameSearchEnabled);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_keypadCard, m_entryLabel, m_keypad})
        widget->setVisible(!status || status->today.site.settings.isKeypadEnabled);
    m_site->setText(status ? status->today.site.settings.name : u"Daymark"_s);
    if (status) {
        m_logo->setLogoDigest(status->today.site.settings.logoDigest);
        const QDateTime now = status->today.site.toLocalTime(m_clock.getCurrentTime());
        const bool isClockTrusted = status->clock.isTrusted;
        m_time->setText(QLocale().toString(now.time(), QLocale::ShortFormat));
        m_date->setText(isClockTrusted ? formatDate(now.date(), DateFormat::LongWeekday)
                                       : QLocale().toString(now.date()));
        m_countLabel->setText(isClockTrusted
                                  ? tr("%Ln check-in(s) today", nullptr, status->today.visitorCount)
                                  : QString());
    }
    updateLayout();
}

void IdleScreen::setOffline(bool offline)
{
    m_offlineLabel->setText(offline ? tr("Offline · check-ins are saved") : QString());
    m_offlineLabel->setVisible(offline);
    updateLayout();
}

void IdleScreen::appendToEntry(const QString &text)
{
    // Keeps maxCodeLength + 1 characters, so that an overlong code is unknown instead of matching
    // another member's.
    setEntry((m_entry + text).left(maxCodeLength + 1));
}

void IdleScreen::eraseLastCharacter()
{
    setEntry(m_entry.left(m_entry.size() - 1));
}

void IdleScreen::submitEntry()
{
    const QString code = m_entry.trimmed();
    setEntry({});
    if (!code.isEmpty())
        emit codeEntered(code);
}

void IdleScreen::setEntry(const QString &entry)
{
    m_entry = entry;
    // Text that is not a number may be a staff password typed on the wrong screen.
    const bool isNumber =
        std::ranges::all_of(entry, [](QChar character) { return character.isDigit(); });
    const QString displayText = isNumber ? entry : QString(entry.size(), u'•');
    m_entryLabel->setText(hasEntry() ? displayText : tr("Your number"));
    m_entryLabel->setColorRole(hasEntry() ? &Colors::textColor : &Colors::muted);
    if (hasEntry())
        m_entryTimeout.startCountdown(8s);
    else
        m_entryTimeout.stopCountdown();
}

void IdleScreen::layoutChildren(const QRectF &contentRect)
{
    QRectF area = contentRect;
    QRectF header = takeTopStrip(area, touchHeight, 12);
    placeChild(m_staffButton, takeRightStrip(header, 170, gap), 22);
    if (!m_offlineLabel->text().isEmpty())
        placeChild(m_offlineLabel, takeRightStrip(header, header.width() * 0.35, gap), 20);
    if (const qreal aspect = m_logo->getAspectRatio(); aspect > 0)
        placeChild(m_logo,
                   takeLeftStrip(header, std::min(touchHeight * (0.8 * aspect + 0.2), 260.), gap));
    placeChild(m_site, header, 40);

    if (!m_keypad->isHidden()) {
        QRectF keypad = isPortrait() ? takeBottomStrip(area, area.height() * 0.44, gap)
                                     : takeRightStrip(area, area.width() * 0.36, gap);
        placeChild(m_keypadCard, keypad);
        keypad.adjust(gap, 12, -gap, -gap);
        placeChild(m_entryLabel, takeTopStrip(keypad, 96, 8), 38);
        placeChild(m_keypad, keypad);
    }

    if (!m_searchButton->isHidden())
        placeChild(m_searchButton, takeBottomStrip(area, 88, gap), 28);
    if (m_time->text().isEmpty()) // The site, and therefore its time zone, could not be read.
        return layoutPrompt(area);
    placeChild(m_time, takeTopStrip(area, 160), 132);
    QRectF today = takeTopStrip(area, 48, gap);
    placeChild(m_countLabel, takeRightStrip(today, today.width() * 0.45, 12), 28);
    placeChild(m_date, today, 28);
    layoutPrompt(area);
}

void IdleScreen::layoutPrompt(QRectF area)
{
    placeChild(m_promptCard, area);
    area.adjust(32, 14, -28, -14);
    placeChild(m_statusIcon, makeCenteredRect(takeLeftStrip(area, 112, 28), {112, 112}));

    // An error message includes a path, and may need a smaller font to fit completely.
    constexpr qreal titleHeight = 56;
    qreal requiredHeight = 0;
    for (const qreal fontSize : {25, 22, 19, 16}) {
        placeChild(m_detail, area, fontSize);
        requiredHeight =
            m_detail->heightForWidth(m_detail->width()) / computeScale(size()) + titleHeight + 4;
        if (requiredHeight <= area.height())
            break;
    }
    area = makeCenteredRect(area, {area.width(), requiredHeight});
    placeChild(m_prompt, takeTopStrip(area, titleHeight), 36);
    placeChild(m_detail, area);
}

} // namespace daymark

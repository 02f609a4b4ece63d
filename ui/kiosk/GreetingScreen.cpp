#include "ui/kiosk/GreetingScreen.h"

#include "models/core/DateFormatting.h"
#include "models/rewards/SelfService.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/kiosk/StatusIcon.h"
#include "ui/widgets/Accessibility.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/MonthHeatmap.h"
#include "ui/widgets/RewardPanel.h"
#include "ui/widgets/StreakPanel.h"

using namespace Qt::StringLiterals;

namespace daymark {

using theme::Colors;

GreetingScreen::GreetingScreen(QWidget *parent)
    : Screen(parent)
    , m_statusIcon(new StatusIcon(this))
    , m_title(new AutoFitLabel(this, u"title"_s, QFont::Bold))
    , m_detail(new AutoFitLabel(this, u"detail"_s, QFont::Normal, &Colors::muted))
    , m_site(new AutoFitLabel(this, u"site"_s, QFont::DemiBold, &Colors::textColor, Qt::AlignRight))
    , m_date(new AutoFitLabel(this, u"date"_s, QFont::Normal, &Colors::muted, Qt::AlignRight))
    , m_doneButton(new Button({}, Button::Variant::Quiet, this))
    , m_heatmap(new MonthHeatmap(this))
    , m_streak(new StreakPanel(this))
    , m_rewards(new RewardPanel(this))
    , m_makeUpButton(new Button({}, Button::Variant::Plain, this))
{
    setObjectName(u"greeting"_s);
    m_doneButton->setObjectName(u"done"_s);
    m_doneButton->setAccessibleName(tr("Done"));
    m_doneButton->setIconName(u"close"_s);
    connect(m_doneButton, &Button::clicked, this, &Screen::screenDismissed);
    m_makeUpButton->setObjectName(u"offerMakeUp"_s);

    connect(m_makeUpButton, &Button::clicked, this, [this] {
        // Emits a copy, since switching screens calls resetState(), which clears m_view.
        if (const std::optional<MemberView> view = m_view)
            emit makeUpRequested(*view, m_firstVisibleDay);
    });
}

void GreetingScreen::showGreeting(const CheckInResult &checkIn, const KioskMessage &message,
                                  Disclosure disclosure)
{
    const MemberView &view = *checkIn.view;
    m_statusIcon->setMessage(message);
    m_title->setText(message.title);
    m_detail->setText(message.detail);
    m_site->setText(view.site.settings.name);
    m_date->setText(formatDate(checkIn.day.toDate(), DateFormat::LongWeekday));
    m_firstVisibleDay = disclosure == Disclosure::Everything
                            ? Day::getMinDay()
                            : DayRange::getMonthRange(checkIn.day).first;
    m_heatmap->setFirstVisibleDay(m_firstVisibleDay);
    m_heatmap->setView(view);
    m_streak->setView(view);
    m_rewards->setView(view);
    m_view = view;
    const auto offer = MakeUpOffer::fromMemberView(view, m_firstVisibleDay);
    m_makeUpButton->setText(offer.canMakeUp() ? tr("Make up a missed day")
                                              : tr("Buy a make-up card"));
    m_makeUpButton->setVisible(offer.canMakeUp() || offer.canBuy);
    updateLayout();
    announceText(this, QStringList{message.title, message.detail, m_streak->accessibleName(),
                                   m_rewards->accessibleName(), m_rewards->accessibleDescription()}
                           .join(u'\n'));
    if (checkIn.outcome == CheckInResult::Outcome::CheckedIn && !m_reducedMotion)
        m_rewards->startCelebration();
}

void GreetingScreen::resetState()
{
    m_view.reset();
    m_title->clear();
    m_detail->clear();
    m_heatmap->clear();
    m_streak->clear();
    m_rewards->clear();
}

void GreetingScreen::layoutChildren(const QRectF &contentRect)
{
    QRectF area = contentRect;
    QRectF siteRect = isPortrait() ? takeTopStrip(area, touchHeight, 8) : QRectF();
    QRectF header = takeTopStrip(area, 104, gap);
    if (!isPortrait())
        siteRect = makeCenteredRect(takeRightStrip(header, 350, gap), {350, touchHeight});
    placeChild(m_doneButton, takeRightStrip(siteRect, touchHeight, 8), 24);
    siteRect.adjust(0, 8, 0, -8);
    placeChild(m_site, takeTopStrip(siteRect, 32), 22);
    placeChild(m_date, siteRect, 20);

    placeChild(m_statusIcon, makeCenteredRect(takeLeftStrip(header, 88, gap), {88, 88}));
    placeChild(m_title, takeTopStrip(header, 68), 54);
    placeChild(m_detail, header, 24);

    const auto placeMakeUpButton = [this](QRectF &column) {
        if (!m_makeUpButton->isHidden())
            placeChild(m_makeUpButton, takeBottomStrip(column, touchHeight, 16), 24);
    };
    if (isPortrait()) {
        placeMakeUpButton(area);
        QRectF panels = takeBottomStrip(area, area.height() * 0.28, gap);
        placeChild(m_streak, takeLeftStrip(panels, (panels.width() - gap) / 2, gap));
        placeChild(m_rewards, panels);
    } else {
        QRectF panels = takeRightStrip(area, area.width() * 0.365, gap);
        placeMakeUpButton(panels);
        placeChild(m_streak, takeTopStrip(panels, (panels.height() - gap) * 0.48, gap));
        placeChild(m_rewards, panels);
    }
    placeChild(m_heatmap, area);
}

} // namespace daymark

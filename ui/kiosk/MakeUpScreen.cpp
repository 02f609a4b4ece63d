#include "ui/kiosk/MakeUpScreen.h"

#include "models/core/DateFormatting.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/kiosk/PinScreen.h"
#include "ui/kiosk/SignInScreen.h"
#include "ui/widgets/Accessibility.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/MonthHeatmap.h"

using namespace Qt::StringLiterals;

namespace daymark {

MakeUpScreen::MakeUpScreen(Backend &backend, QWidget *parent)
    : Screen(parent)
    , m_backend(backend)
    , m_pinScreen(new PinScreen(backend, parent))
    , m_approvalScreen(new SignInScreen(backend, parent))
    , m_backButton(addBackButton())
    , m_title(new AutoFitLabel(this, u"title"_s, QFont::Bold))
    , m_heatmap(new MonthHeatmap(this))
    , m_card(new Card(this))
    , m_balance(new AutoFitLabel(this, u"balance"_s, QFont::Bold))
    , m_message(addParagraph(u"detail"_s, Qt::AlignTop))
    , m_useButton(new Button({}, Button::Variant::Primary, this))
    , m_buyButton(new Button({}, Button::Variant::Plain, this))
    , m_staffApprovalButton(
          new Button(tr("Forgot my PIN: ask staff"), Button::Variant::Quiet, this))
{
    setObjectName(u"makeUp"_s);
    m_approvalScreen->setObjectName(u"approval"_s);
    m_backButton->setText(tr("Done"));
    m_title->setText(tr("Make up a missed day"));
    m_heatmap->setSelectable(true);
    m_heatmap->setFocusPolicy(Qt::TabFocus);
    m_useButton->setObjectName(u"useCard"_s);
    m_buyButton->setObjectName(u"buyCard"_s);
    m_staffApprovalButton->setObjectName(u"byStaff"_s);
    m_staffApprovalButton->setCheckable(true);

    connect(m_heatmap, &DayGrid::selectionChanged, this,
            [this](DayRange days) { selectDay(days.last); });
    connect(m_useButton, &Button::clicked, this, [this] { requestAuthorization(m_selectedDay); });
    connect(m_buyButton, &Button::clicked, this, [this] { requestAuthorization({}); });
    connect(m_pinScreen, &PinScreen::pinVerified, this,
            [this](const QString &pin) { submitSpend(pin, {}); });
    connect(m_approvalScreen, &SignInScreen::staffAuthenticated, this,
            [this](const StaffAccount &staff) { submitSpend({}, staff); });
}

QList<Screen *> MakeUpScreen::getScreens()
{
    return {this, m_pinScreen, m_approvalScreen};
}

void MakeUpScreen::startSession(const MemberView &view, Day firstVisibleDay)
{
    emit screenRequested(this);
    m_firstVisibleDay = firstVisibleDay;
    m_heatmap->setFirstVisibleDay(firstVisibleDay);
    m_staffApprovalButton->setChecked(false);
    setView(view);
}

void MakeUpScreen::endSession()
{
    m_requests.invalidateTokens();
    if (!std::exchange(m_view, {}))
        return;
    m_heatmap->clear();
    m_balance->clear();
    m_message->clear();
    setAccessibleName({});
    m_useButton->setText({});
}

void MakeUpScreen::setView(const MemberView &view)
{
    m_view = view;
    m_offer = MakeUpOffer::fromMemberView(view, m_firstVisibleDay);
    m_heatmap->setView(view);
    const auto points = static_cast<int>(std::clamp<qint64>(view.stats.points, 0, INT_MAX));
    m_balance->setText(tr("%n card(s)", nullptr, m_offer.cardCount) + u" · "_s
                       + tr("%Ln point(s)", nullptr, points));
    m_buyButton->setVisible(m_offer.price.has_value());
    m_buyButton->setEnabled(m_offer.canBuy);
    m_buyButton->setText(tr("Buy a card for %Ln point(s)", nullptr, m_offer.price.value_or(0)));
    m_staffApprovalButton->setVisible(view.member.hasPin());
    selectDay(m_offer.days.value(0, view.stats.attendance.today));
    updateLayout();
}

void MakeUpScreen::selectDay(Day day)
{
    if (!m_view)
        return;
    m_selectedDay = day;
    m_heatmap->setSelection({day, day});
    const bool canMakeUpDay = m_offer.canMakeUp() && m_offer.days.contains(day);
    m_useButton->setEnabled(canMakeUpDay);
    m_useButton->setText(canMakeUpDay ? tr("Make up %1").arg(formatDays(day, day))
                                      : tr("Make up a day"));

    QStringList sentences;
    if (m_offer.days.isEmpty())
        sentences += tr("You have no missed day to make up. A card keeps until you need it.");
    else if (!m_offer.canMakeUp())
        sentences += tr("Making up a day takes a card.");
    else if (!canMakeUpDay)
        sentences += tr("Tap a day that you missed lately.");
    else if (m_offer.cardCount > 0)
        sentences += tr("This uses one card, and the day counts for your streak.");
    else
        sentences += tr("This buys a card for %Ln point(s) and uses it.", nullptr,
                        m_offer.price.value_or(0));
    sentences += m_view->member.hasPin() ? tr("You will need your PIN.")
                                         : tr("You have no PIN, so staff must approve.");
    showMessage(sentences.join(u' '));
}

void MakeUpScreen::showMessage(const QString &text, bool isError)
{
    announceText(this, text);
    m_message->setText(text);
    m_message->setRole(isError ? Label::Role::Error : Label::Role::Muted);
    updateLayout();
}

void MakeUpScreen::requestAuthorization(std::optional<Day> day)
{
    if (!m_view)
        return;
    m_requestedDay = day;
    const QString purpose =
        day ? tr("To make up %1").arg(formatDays(*day, *day)) : tr("To buy a make-up card");
    if (m_view->member.hasPin() && !m_staffApprovalButton->isChecked()) {
        emit screenRequested(m_pinScreen);
        m_pinScreen->requestPin(m_view->member.id, purpose);
    } else {
        emit screenRequested(m_approvalScreen);
        m_approvalScreen->requestPassword(day ? tr("Staff: approve a make-up")
                                              : tr("Staff: approve a purchase"));
    }
}

void MakeUpScreen::submitSpend(const QString &pin, const std::optional<StaffAccount> &staff)
{
    if (!m_view)
        return;
    emit screenRequested(this);
    m_useButton->setEnabled(false);
    m_buyButton->setEnabled(false);
    m_heatmap->setEnabled(false);
    showMessage(tr("One moment…"));
    m_backend.runJob(
        Backend::WorkQueue::Network, this,
        [pin, staff, member = m_view->member.id,
         day = m_requestedDay](const Context &kioskContext) {
            return spendAtKiosk(staff ? staff->makeContext(kioskContext) : kioskContext, member,
                                day, pin);
        },
        [this, token = m_requests.getToken()](const Result<MemberView> &view) {
            m_heatmap->setEnabled(true);
            if (token.isValid())
                handleSpendResult(view);
        });
}

void MakeUpScreen::handleSpendResult(const Result<MemberView> &view)
{
    if (!m_view)
        return;
    setView(view.value_or(*m_view));
    if (view && m_requestedDay) {
        showMessage(tr("%1 is made up. Your streak is %n day(s).", nullptr, view->stats.streak)
                        .arg(formatDays(*m_requestedDay, *m_requestedDay)));
    } else if (view) {
        showMessage(tr("The card is yours."));
    } else {
        // Use case error messages are for staff: they can contain a full name or a server address.
        showMessage(view.error().kind == Error::Kind::Offline
                        ? tr("This kiosk is offline. Please try again later, or ask at the desk.")
                        : tr("That did not work. Please ask at the desk."),
                    true);
    }
}

void MakeUpScreen::layoutChildren(const QRectF &contentRect)
{
    QRectF area = contentRect;
    QRectF header = takeTopStrip(area, touchHeight, gap);
    placeChild(m_backButton, takeLeftStrip(header, 170, gap), 24);
    placeChild(m_title, header, 44);

    QRectF sidePanel = isPortrait() ? takeBottomStrip(area, 520, gap)
                                    : takeRightStrip(area, area.width() * 0.4, gap);
    placeChild(m_heatmap, area);
    placeChild(m_card, sidePanel);
    sidePanel.adjust(28, gap, -28, -gap);
    placeChild(m_balance, takeTopStrip(sidePanel, 56, 8), 36);
    for (Button *button : {m_staffApprovalButton, m_buyButton, m_useButton}) {
        if (!button->isHidden())
            placeChild(button, takeBottomStrip(sidePanel, touchHeight, 12),
                       button == m_staffApprovalButton ? 22 : 26);
    }
    placeChild(m_message, sidePanel, 24);
}

} // namespace daymark

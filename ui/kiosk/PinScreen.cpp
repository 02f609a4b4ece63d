#include "ui/kiosk/PinScreen.h"

#include "models/members/Pins.h"
#include "ui/input/ScanEventFilter.h"
#include "ui/kiosk/AutoFitLabel.h"
#include "ui/kiosk/Keypad.h"
#include "ui/widgets/Accessibility.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Card.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace daymark {

PinScreen::PinScreen(Backend &backend, QWidget *parent)
    : Screen(parent)
    , m_backend(backend)
    , m_title(new AutoFitLabel(this, u"title"_s, QFont::Bold, &theme::Colors::textColor,
                               Qt::AlignHCenter))
    , m_purpose(addParagraph(u"detail"_s, Qt::AlignHCenter | Qt::AlignTop))
    , m_card(new Card(this))
    , m_maskedPinLabel(new AutoFitLabel(this, u"dots"_s, QFont::Bold, &theme::Colors::textColor,
                                        Qt::AlignHCenter))
    , m_keypad(new Keypad(this))
    , m_errorLabel(addParagraph(u"problem"_s, Qt::AlignHCenter | Qt::AlignTop))
    , m_backButton(addBackButton())
{
    setObjectName(u"pin"_s);
    m_title->setText(tr("Enter your PIN"));
    m_errorLabel->setRole(Label::Role::Error);
    setPin({});
    connect(m_keypad, &Keypad::digitTyped, this,
            [this](const QString &key) { setPin(m_pin + key); });
    connect(m_keypad, &Keypad::erasePressed, this,
            [this] { setPin(m_pin.left(m_pin.size() - 1)); });
    connect(m_keypad, &Keypad::enterPressed, this, &PinScreen::submitPin);
}

void PinScreen::requestPin(MemberId member, const QString &purpose)
{
    m_member = member;
    m_purpose->setText(purpose);
    announceText(this, m_title->text() + u'\n' + purpose);
}

void PinScreen::resetState()
{
    m_requests.invalidateTokens();
    setPin({});
}

void PinScreen::setPin(const QString &pin)
{
    m_pin = pin.left(maxPinLength);
    m_maskedPinLabel->setText(
        (u"● "_s.repeated(m_pin.size()) + u"○ "_s.repeated(minPinLength - m_pin.size())).trimmed());
    m_errorLabel->clear();
}

void PinScreen::submitPin()
{
    if (m_pin.isEmpty())
        return;
    m_backend.runJob(
        Backend::WorkQueue::Staff, this, m_requests.getToken(),
        [member = m_member, pin = m_pin](const Context &context) {
            return verifyPin(context, member, pin);
        },
        [this, pin = m_pin](const Result<> &result) {
            if (result) {
                emit pinVerified(pin);
            } else {
                m_errorLabel->setText(result.error().message);
                announceText(this, m_errorLabel->text());
            }
        });
    setPin({});
}

void PinScreen::keyPressEvent(QKeyEvent *event)
{
    if (ScanEventFilter::isEnterKey(*event))
        submitPin();
    else if (event->key() == Qt::Key_Backspace)
        emit m_keypad->erasePressed();
    else if (event->text().size() == 1 && event->text().front().isDigit())
        setPin(m_pin + event->text());
    else
        Screen::keyPressEvent(event);
}

void PinScreen::layoutChildren(const QRectF &contentRect)
{
    placeChild(m_backButton, {contentRect.topLeft(), QSizeF(170, touchHeight)}, 24);
    QRectF area = makeCenteredRect(contentRect, {760, 740});
    placeChild(m_title, makeCenteredRect(takeTopStrip(area, 64), {400, 64}), 44);
    placeChild(m_purpose, takeTopStrip(area, 44, 8), 24);
    placeChild(m_errorLabel, takeBottomStrip(area, 36, 12), 24);
    area = makeCenteredRect(area, {460, area.height()});
    placeChild(m_card, area);
    area.adjust(gap, 12, -gap, -gap);
    placeChild(m_maskedPinLabel, takeTopStrip(area, 76, 8), 32);
    placeChild(m_keypad, area);
}

} // namespace daymark

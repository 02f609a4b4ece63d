#include "ui/input/ScanEventFilter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

using namespace std::chrono_literals;
using std::chrono::milliseconds;

namespace daymark {

Q_LOGGING_CATEGORY(inputLog, "daymark.input", QtInfoMsg)

namespace {

/// A tap this soon after a key does not release the held keys.
constexpr auto tapGuardInterval = 80ms;

ScanDecoder::Focus classifyFocus()
{
    const QWidget *focus = QApplication::focusWidget();
    if (focus && focus->property(ScanEventFilter::takesRawScansProperty).toBool())
        return ScanDecoder::Focus::ReaderSetup;
    const bool isTextField = qobject_cast<const QLineEdit *>(focus)
                             || (focus && focus->testAttribute(Qt::WA_InputMethodEnabled));
    return isTextField ? ScanDecoder::Focus::TextField : ScanDecoder::Focus::Other;
}

/// True if @p event may be the result of a dead key and the key after it.
bool isComposedCharacter(const QInputMethodEvent &event)
{
    const QString &text = event.commitString();
    return text.size() == 1 && event.preeditString().isEmpty()
           && (text.front().script() == QChar::Script_Latin
               || text.front().script() == QChar::Script_Common);
}

} // namespace

RawScanEvent::RawScanEvent(DecodedScan decodedScan)
    : QEvent(getType())
    , scan(std::move(decodedScan))
{}

QEvent::Type RawScanEvent::getType()
{
    static const auto type = static_cast<Type>(registerEventType());
    return type;
}

NewCardEvent::NewCardEvent(QString cardCode)
    : QEvent(getEventType())
    , code(std::move(cardCode))
{
    ignore();
}

QEvent::Type NewCardEvent::getEventType()
{
    static const auto type = static_cast<Type>(registerEventType());
    return type;
}

ScanEventFilter::ScanEventFilter(const Clock &clock)
    : m_clock(clock)
    , m_keyTimeout(clock)
{
    connect(&m_keyTimeout, &Countdown::deadlineExpired, this, &ScanEventFilter::flushBuffer);
    qApp->installEventFilter(this);
}

bool ScanEventFilter::isEnterKey(const QKeyEvent &key)
{
    return RawKey{.key = key.key(), .text = key.text()}.isEnter();
}

KeyTrace ScanEventFilter::traceTypedText(const QString &typedText) const
{
    return {.precedingKeys = m_decoder.findKeysBefore(typedText), .mayBeHandTyped = true};
}

RawKey ScanEventFilter::toRawKey(const QKeyEvent &event) const
{
    return {.isPress = event.type() != QEvent::KeyRelease,
            .key = event.key(),
            .modifiers = event.modifiers(),
            .text = event.text(),
            .keyCode = event.nativeScanCode(),
            // While a screen reader listens, Qt passes on a copy of each event with no timestamp.
            .time = event.timestamp() != 0 ? milliseconds(event.timestamp()) : m_clock.getUptime(),
            .isAutoRepeat = event.isAutoRepeat()};
}

bool ScanEventFilter::eventFilter(QObject *receiver, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::Wheel) {
        if (m_clock.getUptime() - m_lastKeyUptime > tapGuardInterval)
            flushBuffer();
        m_decoder.clearTypedLine();
        emit userActivityDetected();
        return false;
    }
    if (!m_isEnabled || m_isReplaying)
        return false;
    if (type == QEvent::InputMethod)
        return filterInputMethodEvent(receiver, *static_cast<QInputMethodEvent *>(event));
    // A key event is delivered to its QWindow once, before any widget receives it.
    if (!receiver->isWindowType())
        return false;
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease)
        return filterKeyEvent(receiver, *static_cast<QKeyEvent *>(event));
    return type == QEvent::ShortcutOverride
           && filterShortcutOverride(*static_cast<QKeyEvent *>(event));
}

bool ScanEventFilter::filterKeyEvent(QObject *window, const QKeyEvent &event)
{
    using enum ScanDecoder::Action;
    const RawKey key = toRawKey(event);
    m_decoder.setFocus(classifyFocus());
    const ScanDecoder::Decision decision = m_decoder.processKey(key);
    qCDebug(inputLog) << "Key event at" << key.time.count();
    if (decision.scan || (decision.action == Deliver && key.isEnter()))
        qCDebug(inputLog) << "Line ended as" << (decision.scan ? "a scan" : "typing");

    if (decision.action == Deliver) {
        flushBuffer();
        emit userActivityDetected();
        return false;
    }
    if (decision.action == Consume) {
        deliverHeldEvents(m_decoder.getTypedStrokeCount());
        holdEvent(window, event, m_decoder.getStrokeCount());
        consumeHeldEvents(decision.scan);
        return key.isPress; // It may be the release of Alt, which widgets saw pressed.
    }
    deliverHeldEvents(m_decoder.getTypedStrokeCount());
    if (decision.action == Ignore && !isBuffering())
        return false;
    if (key.isPress || decision.action == Hold) {
        m_lastKeyUptime = m_clock.getUptime();
        m_keyTimeout.startCountdown(m_decoder.getBurstTimeout());
    }
    if (decision.action == Ignore && !key.isCharacter())
        return false;
    holdEvent(window, event, m_decoder.getStrokeCount());
    return true;
}

/// Accepting the event makes Qt deliver the key as a press instead of triggering a shortcut.
bool ScanEventFilter::filterShortcutOverride(QKeyEvent &event)
{
    const RawKey key = toRawKey(event);
    m_decoder.getTranslator().markPressed(key.keyCode);
    const bool continuesBurst =
        isBuffering()
        && (key.isCharacter() || key.isModifier() || key.isEnter() || key.key == Qt::Key_Tab
            || m_decoder.isWithinFastBurst(key.time));
    if (continuesBurst || key.isAltCodeDigit()) {
        event.accept();
        return true;
    }
    flushBuffer(); // A shortcut such as Save must apply to all text typed before it.
    return false;
}

/// An input method sends its text ahead of the key events that are still queued.
bool ScanEventFilter::filterInputMethodEvent(QObject *receiver, const QInputMethodEvent &event)
{
    const bool isComposed = isComposedCharacter(event);
    if (!isComposed && !isBuffering())
        return false;
    if (isComposed)
        m_decoder.getTranslator().addComposedText(event.commitString());
    if (!isBuffering())
        m_keyTimeout.startCountdown(m_decoder.getBurstTimeout());
    holdEvent(receiver, event, m_decoder.getStrokeCount() + 1);
    return true;
}

void ScanEventFilter::holdEvent(QObject *receiver, const QEvent &event, qsizetype strokeNumber)
{
    m_heldEvents.append({receiver, std::shared_ptr<QEvent>(event.clone()), strokeNumber});
}

void ScanEventFilter::consumeHeldEvents(const std::optional<DecodedScan> &scan)
{
    m_keyTimeout.stopCountdown();
    const QList<HeldEvent> events = std::exchange(m_heldEvents, {});
    if (scan)
        emit scanDetected({*scan, events});
}

void ScanEventFilter::deliverHeldEvents(qsizetype strokeNumber)
{
    if (m_decoder.takeUnterminatedScanFlag())
        emit unterminatedScanDetected();
    KeyBurst typing;
    while (isBuffering() && m_heldEvents.constFirst().strokeNumber <= strokeNumber)
        typing.events.append(m_heldEvents.takeFirst());
    if (!typing.events.isEmpty())
        replayBurst(typing);
}

void ScanEventFilter::flushBuffer()
{
    m_keyTimeout.stopCountdown();
    m_decoder.releaseHeldStrokes();
    deliverHeldEvents(std::numeric_limits<qsizetype>::max());
}

void ScanEventFilter::replayBurst(const KeyBurst &burst)
{
    const QScopedValueRollback replayGuard(m_isReplaying, true);
    for (const HeldEvent &held : burst.events) {
        if (held.receiver)
            QCoreApplication::sendEvent(held.receiver, held.event.get());
    }
    emit userActivityDetected();
}

} // namespace daymark

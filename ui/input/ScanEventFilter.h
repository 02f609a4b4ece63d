#pragma once

#include "models/checkin/reader/ScanDecoder.h"
#include "ui/widgets/Countdown.h"

#include <QEvent>
#include <QLoggingCategory>
#include <QPointer>
#include <QWindow>

#include <memory>

class QInputMethodEvent;
class QKeyEvent;

namespace daymark {

/// Debug output about key timing, which never includes text. Off by default.
Q_DECLARE_LOGGING_CATEGORY(inputLog)

/// An input event that was withheld from its receiver.
struct HeldEvent
{
    QPointer<QObject> receiver;
    std::shared_ptr<QEvent> event;
    qsizetype strokeNumber = 0; ///< See ScanDecoder::getStrokeCount().
};

/// Key events that were intercepted before they reached their target window.
struct KeyBurst
{
    DecodedScan scan;
    QList<HeldEvent> events;
};

/// A scan for the focused field that has the property ScanEventFilter::takesRawScansProperty.
struct RawScanEvent : QEvent
{
    explicit RawScanEvent(DecodedScan decodedScan);
    [[nodiscard]] static Type getType();

    DecodedScan scan;
};

/// Reports the scan of an unassigned card. It propagates from the focus widget to its ancestors
/// until one accepts it.
struct NewCardEvent : QEvent
{
    explicit NewCardEvent(QString cardCode);
    [[nodiscard]] static Type getEventType();

    QString code;
};

/// Distinguishes badge reader input from human typing in every window of the application. A reader
/// is a keyboard that types faster than a person can and ends with Enter or Tab, so each character
/// is buffered briefly. If the rest of a scan follows, no widget receives any of it; otherwise the
/// events are replayed unchanged. Key intervals are computed from event timestamps, which system
/// load does not distort.
class ScanEventFilter : public QObject
{
    Q_OBJECT

public:
    /// While the focus is within a widget that has this property set to true, scans of unassigned
    /// cards are delivered as a NewCardEvent.
    static constexpr const char *capturesScansProperty = "capturesScans";
    /// A field with this property set to true receives every scan as a RawScanEvent.
    static constexpr const char *takesRawScansProperty = "takesRawScans";

    explicit ScanEventFilter(const Clock &clock);

    /// Returns true for Enter, and for the line feed that some readers send instead.
    [[nodiscard]] static bool isEnterKey(const QKeyEvent &key);

    void setEnabled(bool enabled) { m_isEnabled = enabled; }
    /// Sets the key interval that reader set-up measured, or zero for none.
    void setLearnedKeyInterval(std::chrono::milliseconds interval)
    {
        m_decoder.setLearnedKeyInterval(interval);
    }
    /// Describes the keys of @p typedText, whose terminator is being delivered as typing.
    [[nodiscard]] KeyTrace traceTypedText(const QString &typedText) const;
    /// Delivers the events of @p burst as ordinary typing.
    void replayBurst(const KeyBurst &burst);

signals:
    void scanDetected(const daymark::KeyBurst &burst);
    /// The events about to be replayed came from a reader, but without a terminating Enter.
    void unterminatedScanDetected();
    /// A user typed, tapped or scrolled. Not emitted for a scan.
    void userActivityDetected();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    bool filterKeyEvent(QObject *window, const QKeyEvent &event);
    bool filterShortcutOverride(QKeyEvent &event);
    bool filterInputMethodEvent(QObject *receiver, const QInputMethodEvent &event);
    void holdEvent(QObject *receiver, const QEvent &event, qsizetype strokeNumber);
    void consumeHeldEvents(const std::optional<DecodedScan> &scan);
    /// Delivers the held events of the strokes up to @p strokeNumber.
    void deliverHeldEvents(qsizetype strokeNumber);
    void flushBuffer();
    [[nodiscard]] bool isBuffering() const { return !m_heldEvents.isEmpty(); }
    [[nodiscard]] RawKey toRawKey(const QKeyEvent &event) const;

    const Clock &m_clock;
    Countdown m_keyTimeout;
    ScanDecoder m_decoder;
    QList<HeldEvent> m_heldEvents;
    std::chrono::milliseconds m_lastKeyUptime{};
    bool m_isEnabled = false;
    bool m_isReplaying = false;
};

} // namespace daymark

#pragma once

#include "models/checkin/reader/KeyTranslator.h"

namespace daymark {

/// The longest key interval that reader set-up can learn.
constexpr std::chrono::milliseconds maxReaderKeyInterval{250};

struct DecodedScan
{
    QString text; ///< Under the machine's layout.
    KeyTrace keys;
    std::chrono::milliseconds keyInterval{}; ///< The median.
};

/// Separates a badge reader's scans from typing, using only the key events and their timestamps.
///
/// Each key that contributes to the text is a stroke. Consecutive strokes that may be one scan form
/// a burst, and a burst with a reader's timing and a terminator is a scan. The caller withholds the
/// events of a stroke until getTypedStrokeCount() includes it, or a scan consumes it.
class ScanDecoder
{
public:
    using Duration = std::chrono::milliseconds;

    enum class Action {
        Ignore,  ///< The event is no stroke: a key release or a modifier.
        Deliver, ///< The event and all withheld events are typing.
        Hold,    ///< The event may be part of a scan.
        Consume, ///< The event ends a scan or follows one. So do all withheld events.
    };

    struct Decision
    {
        Action action = Action::Ignore;
        std::optional<DecodedScan> scan;
    };

    /// The kind of widget that has the keyboard focus.
    enum class Focus {
        Other,
        TextField,   ///< Typing is withheld for a shorter time.
        ReaderSetup, ///< Any constant interval up to maxReaderKeyInterval is accepted.
    };

    void setFocus(Focus focus) { m_focus = focus; }
    /// Sets the key interval that reader set-up measured, or zero for none.
    void setLearnedKeyInterval(Duration interval) { m_learnedInterval = interval; }

    [[nodiscard]] Decision processKey(const RawKey &key);
    [[nodiscard]] KeyTranslator &getTranslator() { return m_translator; }

    /// The number of strokes since construction.
    [[nodiscard]] qsizetype getStrokeCount() const { return m_removedCount + m_strokes.size(); }
    /// The number of strokes that need no longer be withheld.
    [[nodiscard]] qsizetype getTypedStrokeCount() const { return m_removedCount + m_typedCount; }
    /// The longest delay after which another stroke continues the current burst.
    [[nodiscard]] Duration getBurstTimeout() const;
    /// True if a command key at @p time would be consumed as part of the current burst.
    [[nodiscard]] bool isWithinFastBurst(Duration time) const;

    /// Marks all strokes as typed. The burst stays open, so that a timer or a tap cannot split a
    /// code whose timestamps are contiguous.
    void releaseHeldStrokes();
    /// Returns true once after a reader's code without a terminator was released as typing.
    [[nodiscard]] bool takeUnterminatedScanFlag() { return std::exchange(m_isUnterminated, false); }

    /// If the last key terminated a typed line that ends with @p text, returns its earlier keys.
    [[nodiscard]] QList<KeyText> findKeysBefore(const QString &text) const;
    void clearTypedLine() { m_typedLine.clear(); }

private:
    struct Stroke
    {
        KeyText text;
        Duration time{};
        bool isModifier = false;
    };

    void closeExpiredBurst(Duration time);
    void closeBurst();
    void clearStrokes();
    void removeLeadingModifier(Duration time);
    void splitTypingFromScan();
    Decision processCharacter(const RawKey &key, const KeyText &text);
    Decision processCommand(const RawKey &key, const KeyText &text);
    Decision processTerminator(Duration time, const KeyText &text);

    [[nodiscard]] qsizetype getBurstLength() const { return m_strokes.size() - m_burstStart; }
    [[nodiscard]] QList<Duration> getBurstIntervals() const;
    [[nodiscard]] Duration getMaxMeanInterval() const;
    [[nodiscard]] bool isFastBurst() const;
    [[nodiscard]] bool isReaderTiming(const QList<Duration> &intervals) const;

    KeyTranslator m_translator;
    QList<Stroke> m_strokes; ///< Since the last terminator or long pause.
    qsizetype m_burstStart = 0;
    qsizetype m_typedCount = 0;
    qsizetype m_removedCount = 0;
    QList<KeyText> m_typedLine;
    std::optional<Duration> m_lastScanTime;
    Duration m_learnedInterval{};
    Focus m_focus = Focus::Other;
    bool m_isUnterminated = false;
};

} // namespace daymark

#include "models/checkin/reader/ScanDecoder.h"

#include <algorithm>
#include <numeric>

using namespace std::chrono_literals;

namespace daymark {

namespace {

using Interval = ScanDecoder::Duration;

/// A typist can press two keys at any interval, but not this many.
constexpr qsizetype minBurstLength = 3;
/// The longest mean interval of a scan with fewer than minBurstLength strokes.
constexpr Interval shortCodeInterval = 15ms;
/// A burst whose median interval is at most this comes from a device.
constexpr Interval fastInterval = 25ms;
/// Up to this mean interval a burst is a scan, however much its intervals vary.
constexpr Interval irregularInterval = 50ms;
/// Up to this mean interval a burst with constant intervals is a scan, without reader set-up.
constexpr Interval constantInterval = 80ms;
/// The longest gap within a burst that is not fast.
constexpr Interval gapTimeout = 150ms;
/// The longest gap within a fast burst: a wireless reader can stall in the middle of a code.
constexpr Interval stallTimeout = 1s;

Interval computeMedianInterval(QList<Interval> intervals)
{
    std::ranges::sort(intervals);
    return intervals.at(intervals.size() / 2);
}

/// True if three quarters of @p intervals, or all but one, are within 15% of the median.
bool hasConstantIntervals(const QList<Interval> &intervals)
{
    const Interval median = computeMedianInterval(intervals);
    const qsizetype outlierCount = std::ranges::count_if(
        intervals, [median](Interval interval) { return abs(interval - median) > median * 0.15; });
    return outlierCount <= std::max<qsizetype>(1, intervals.size() / 4);
}

} // namespace

ScanDecoder::Decision ScanDecoder::processKey(const RawKey &key)
{
    using enum KeyTranslator::Kind;
    const KeyTranslator::Token token = m_translator.translateKey(key);
    if (token.kind == None)
        return {};
    if (token.kind == AltCodeEnd) {
        if (!m_strokes.isEmpty())
            m_strokes.last().text += token.text;
        return {};
    }
    m_typedLine.clear();
    if (token.kind == Command || token.kind == Character)
        m_lastScanTime.reset(); // The next terminator does not belong to that scan.
    removeLeadingModifier(key.time);
    closeExpiredBurst(key.time);
    switch (token.kind) {
    case Character:
        return processCharacter(key, token.text);
    case Terminator:
        return processTerminator(key.time, token.text);
    case Command:
        return processCommand(key, token.text);
    default:
        // A slow reader may spend a whole interval on a modifier.
        if (getBurstLength() > 0)
            m_strokes.append({.time = key.time, .isModifier = true});
        return {};
    }
}

/// A modifier that is pressed together with the key at @p time is no stroke of its own.
void ScanDecoder::removeLeadingModifier(Duration time)
{
    if (getBurstLength() > 0 && m_strokes.last().isModifier
        && time - m_strokes.last().time <= fastInterval) {
        m_strokes.removeLast();
        m_typedCount = std::min(m_typedCount, m_strokes.size());
    }
}

void ScanDecoder::closeExpiredBurst(Duration time)
{
    if (m_strokes.isEmpty())
        return;
    const Duration gap = abs(time - m_strokes.last().time); // X11 timestamps wrap after 49 days.
    if (gap > stallTimeout)
        return clearStrokes();
    if (getBurstLength() == 0)
        return;
    const Duration maxDuration = getBurstLength() * getMaxMeanInterval() + gapTimeout;
    if (gap > getBurstTimeout()
        || (!isFastBurst() && time - m_strokes.at(m_burstStart).time > maxDuration)) {
        closeBurst();
    }
}

ScanDecoder::Decision ScanDecoder::processCharacter(const RawKey &key, const KeyText &text)
{
    const bool isTyping = getBurstLength() == 0 && (key.isAutoRepeat || key.key == Qt::Key_Space);
    m_strokes.append({text, key.time});
    if (isTyping) {
        closeBurst();
        return {Action::Deliver};
    }
    splitTypingFromScan();
    return {Action::Hold};
}

/// Restarts the burst where a fast reader begins just after a typist's keys in a text field.
void ScanDecoder::splitTypingFromScan()
{
    if (m_focus != Focus::TextField || getBurstLength() < 3 || getBurstLength() > 4)
        return;
    const QList<Duration> intervals = getBurstIntervals();
    if (intervals.last() <= fastInterval
        && intervals.at(intervals.size() - 2) > irregularInterval) {
        m_burstStart = m_strokes.size() - 2;
        m_typedCount = std::max(m_typedCount, m_burstStart);
    }
}

ScanDecoder::Decision ScanDecoder::processCommand(const RawKey &key, const KeyText &text)
{
    // A control character in a code, such as the GS1 separator, must not start a new code.
    if (isWithinFastBurst(key.time)) {
        m_strokes.append({text, key.time});
        return {Action::Hold};
    }
    if (key.key == Qt::Key_Backspace || key.key == Qt::Key_Escape)
        clearStrokes();
    else
        closeBurst();
    return {Action::Deliver};
}

ScanDecoder::Decision ScanDecoder::processTerminator(Duration time, const KeyText &text)
{
    if (getBurstLength() == 0 && m_lastScanTime
        && abs(time - *m_lastScanTime) <= getMaxMeanInterval()) {
        return {Action::Consume}; // Some readers send two terminators: CR and LF, or Tab and Enter.
    }
    QList<Duration> intervals = getBurstIntervals();
    if (getBurstLength() > 0)
        intervals.append(time - m_strokes.last().time);
    QList<KeyText> keys;
    for (const Stroke &stroke : std::as_const(m_strokes))
        keys.append(stroke.text);
    if (intervals.isEmpty() || !isReaderTiming(intervals)) {
        clearStrokes();
        m_typedLine = keys;
        return {Action::Deliver};
    }

    KeyText code;
    for (qsizetype index = m_burstStart; index < keys.size(); ++index)
        code += keys.at(index);
    code += text;
    const Duration median = computeMedianInterval(intervals);
    const DecodedScan scan{
        .text = code.text,
        .keys = {.usText = code.usText,
                 .precedingKeys = keys.first(m_burstStart),
                 .mayBeHandTyped = median > fastInterval && !hasConstantIntervals(intervals)},
        .keyInterval = median};
    // The strokes of the scan are not released: the caller consumes their events.
    m_strokes.resize(m_typedCount);
    m_burstStart = m_typedCount;
    clearStrokes();
    m_lastScanTime = time;
    return {Action::Consume, code.text.isEmpty() ? std::nullopt : std::optional(scan)};
}

bool ScanDecoder::isReaderTiming(const QList<Duration> &intervals) const
{
    const Duration mean = std::reduce(intervals.begin(), intervals.end()) / intervals.size();
    const bool isLearned =
        intervals.size() > 1 && abs(mean - m_learnedInterval) <= m_learnedInterval / 5;
    if (intervals.size() < minBurstLength)
        return mean <= shortCodeInterval || (isLearned && hasConstantIntervals(intervals));
    return computeMedianInterval(intervals) <= fastInterval || mean <= irregularInterval
           || (mean <= getMaxMeanInterval() && hasConstantIntervals(intervals))
           || (isLearned && mean <= constantInterval);
}

ScanDecoder::Duration ScanDecoder::getMaxMeanInterval() const
{
    const Duration interval =
        m_focus == Focus::ReaderSetup ? maxReaderKeyInterval : m_learnedInterval;
    return std::max(constantInterval, interval * 5 / 4);
}

ScanDecoder::Duration ScanDecoder::getBurstTimeout() const
{
    if (isFastBurst() && getBurstIntervals().last() <= gapTimeout)
        return stallTimeout;
    // In a text field a longer delay of the first characters would be noticeable.
    if (m_focus == Focus::TextField && getBurstLength() < minBurstLength)
        return getMaxMeanInterval();
    return std::max(gapTimeout, getMaxMeanInterval() * 3 / 2);
}

QList<ScanDecoder::Duration> ScanDecoder::getBurstIntervals() const
{
    QList<Duration> intervals;
    for (qsizetype index = m_burstStart + 1; index < m_strokes.size(); ++index)
        intervals.append(m_strokes.at(index).time - m_strokes.at(index - 1).time);
    return intervals;
}

bool ScanDecoder::isFastBurst() const
{
    return getBurstLength() >= minBurstLength
           && computeMedianInterval(getBurstIntervals()) <= fastInterval;
}

bool ScanDecoder::isWithinFastBurst(Duration time) const
{
    for (qsizetype index = m_strokes.size() - 1; index >= m_burstStart; --index) {
        if (!m_strokes.at(index).isModifier)
            return abs(time - m_strokes.at(index).time) <= fastInterval;
    }
    return false;
}

void ScanDecoder::releaseHeldStrokes()
{
    const bool followsPause =
        m_burstStart == 0
        || (getBurstLength() > 0
            && m_strokes.at(m_burstStart).time - m_strokes.at(m_burstStart - 1).time >= 500ms);
    if (m_typedCount == m_burstStart && followsPause && isFastBurst())
        m_isUnterminated = true;
    m_typedCount = m_strokes.size();
}

void ScanDecoder::closeBurst()
{
    releaseHeldStrokes();
    m_burstStart = m_strokes.size();
}

void ScanDecoder::clearStrokes()
{
    releaseHeldStrokes();
    m_removedCount += m_strokes.size();
    m_strokes.clear();
    m_burstStart = 0;
    m_typedCount = 0;
}

QList<KeyText> ScanDecoder::findKeysBefore(const QString &text) const
{
    QString suffix;
    for (qsizetype index = m_typedLine.size() - 1; index >= 0; --index) {
        suffix.prepend(m_typedLine.at(index).text);
        if (suffix == text)
            return m_typedLine.first(index);
    }
    return {};
}

} // namespace daymark

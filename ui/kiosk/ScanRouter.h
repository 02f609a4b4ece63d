#pragma once

#include "ui/input/ScanEventFilter.h"
#include "ui/kiosk/KioskMessage.h"

namespace daymark {

class Backend;
struct ScannedCode;

/// Classifies input typed at reader speed as a check-in, a new card for a form, or text for a
/// field.
class ScanRouter : public QObject
{
    Q_OBJECT

public:
    ScanRouter(Backend &backend, ScanEventFilter &scanFilter);

    /// See ScanEventFilter::traceTypedText().
    [[nodiscard]] KeyTrace traceTypedText(const QString &text) const
    {
        return m_scanFilter.traceTypedText(text);
    }

signals:
    void badgeScanned(const QString &code, const daymark::KeyTrace &keys);
    /// The input is neither a check-in nor valid for the focused field.
    void scanRejected(const daymark::KioskMessage &message);

private:
    void routeBurst(const KeyBurst &burst);
    void routeTyping(const KeyBurst &burst, const ScannedCode &scanned, QWidget *focus);

    Backend &m_backend;
    ScanEventFilter &m_scanFilter;
};

} // namespace daymark

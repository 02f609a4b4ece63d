#include "ui/kiosk/ScanRouter.h"

#include "models/backend/Backend.h"
#include "models/checkin/reader/ReaderSetup.h"
#include "models/checkin/reader/ScanMatcher.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QRegularExpression>

namespace daymark {

namespace {

/// Returns true if @p text looks like a name, a sentence, an address or a path rather than a card
/// code.
bool isFreeText(const QString &text)
{
    return std::ranges::none_of(text, [](QChar character) { return character.isDigit(); })
           || std::ranges::any_of(QStringView(u" .@/"),
                                  [&](QChar separator) { return text.contains(separator); });
}

/// True if @p scan may be text that is meant for the field @p focus.
bool mayBeFieldInput(const QWidget *focus, const DecodedScan &scan)
{
    static const QRegularExpression isoDate(QStringLiteral(R"(^\d{4}-\d\d?-\d\d?$)"));
    if (qobject_cast<const QAbstractSpinBox *>(focus))
        return scan.keys.mayBeHandTyped || isoDate.match(scan.text).hasMatch();
    return qobject_cast<const QLineEdit *>(focus)
           && (scan.keys.mayBeHandTyped || isFreeText(selectProbableReading(scan.text, scan.keys)));
}

bool isPasswordField(const QWidget *focus)
{
    const auto *field = qobject_cast<const QLineEdit *>(focus);
    return field && field->echoMode() != QLineEdit::Normal;
}

bool isCapturingScans(const QWidget *focus)
{
    while (focus && !focus->property(ScanEventFilter::capturesScansProperty).toBool())
        focus = focus->parentWidget();
    return focus != nullptr;
}

} // namespace

ScanRouter::ScanRouter(Backend &backend, ScanEventFilter &scanFilter)
    : m_backend(backend)
    , m_scanFilter(scanFilter)
{
    connect(&scanFilter, &ScanEventFilter::scanDetected, this, &ScanRouter::routeBurst);
}

void ScanRouter::routeBurst(const KeyBurst &burst)
{
    QWidget *focus = QApplication::focusWidget();
    const DecodedScan &scan = burst.scan;
    if (focus && focus->property(ScanEventFilter::takesRawScansProperty).toBool()) {
        RawScanEvent event(scan);
        QApplication::sendEvent(focus, &event);
        return;
    }
    if (!isPasswordField(focus) && !mayBeFieldInput(focus, scan) && !isCapturingScans(focus)) {
        emit badgeScanned(scan.text, scan.keys);
        return;
    }
    m_backend.runJob(
        Backend::WorkQueue::CheckIn, this,
        [scan](const Context &context) { return identifyScan(context, scan.text, scan.keys); },
        [this, burst, focus = QPointer(focus)](const Result<ScannedCode> &scanned) {
            if (!scanned)
                emit scanRejected(KioskMessage::makeSaveFailure(scanned.error()));
            else if (scanned->isKnown)
                emit badgeScanned(burst.scan.text, burst.scan.keys);
            else if (!scanned->isPartial && focus && focus == QApplication::focusWidget())
                routeTyping(burst, *scanned, focus);
            else
                emit scanRejected(KioskMessage::makeUnknownCode());
        });
}

/// Password managers and text expanders type as fast as a reader. Their text, like a new card, goes
/// to the form and must not be recorded as an unknown badge.
void ScanRouter::routeTyping(const KeyBurst &burst, const ScannedCode &scanned, QWidget *focus)
{
    if (focus->property(ScanEventFilter::capturesScansProperty).toBool()
        || (isCapturingScans(focus) && !burst.scan.keys.mayBeHandTyped
            && !isFreeText(scanned.code))) {
        NewCardEvent card(scanned.code);
        for (QWidget *widget = focus; widget && !card.isAccepted(); widget = widget->parentWidget())
            QApplication::sendEvent(widget, &card);
    } else if (!isPasswordField(focus) || burst.scan.keys.mayBeHandTyped
               || (focus->property("text").toString().isEmpty()
                   && burst.scan.text.size() >= minPasswordLength)) {
        m_scanFilter.replayBurst(burst);
    } else {
        emit scanRejected(KioskMessage::makeUnknownCode());
    }
}

} // namespace daymark

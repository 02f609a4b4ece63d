#pragma once

#include "models/checkin/reader/BadgeReaderCalibration.h"
#include "models/checkin/reader/ScanDecoder.h"
#include "models/context/Context.h"

namespace daymark {

/// Calibrates this kiosk's badge reader from one card: a member's @p code, received as @p scanned.
/// An error's field is "code" or "scan".
Result<BadgeReaderCalibration> calibrateBadgeReader(const Context &context, const QString &code,
                                                    const QString &scanned);
/// The same, and also learns the key interval and the keyboard layout from @p scan.
Result<BadgeReaderCalibration> calibrateReader(const Context &context, const QString &code,
                                               const DecodedScan &scan);
Result<BadgeReaderCalibration> resetReaderCalibration(const Context &context);
Result<BadgeReaderCalibration> loadReaderCalibration(const Context &context);

struct ScannedCode
{
    QString code; ///< Decoded with the reader's calibration.
    bool isKnown = false;
    bool isPartial = false; ///< It may be the end of a member's longer code.
};

/// Decodes and looks up @p scanned without recording a check-in.
Result<ScannedCode> identifyScan(const Context &context, const QString &scanned,
                                 const KeyTrace &keys = {});

} // namespace daymark

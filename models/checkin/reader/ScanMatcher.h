#pragma once

#include "models/checkin/reader/BadgeReaderCalibration.h"
#include "models/checkin/reader/KeyTrace.h"

namespace daymark {

struct ScanMatch
{
    QList<Member> members;
    QString code; ///< The most probable reading, for enrolment and the list of unknown badges.
    /// True if the only member holds a reading that is no more probable than another.
    bool needsConfirmation = false;
    /// True if the text may be the end of a member's longer code. `members` is then empty.
    bool isPartial = false;

    [[nodiscard]] bool isResolved() const { return members.size() == 1 && !needsConfirmation; }
};

/// Returns @p text, or the US reading in @p keys if the latter is more probably a code.
[[nodiscard]] QString selectProbableReading(const QString &text, const KeyTrace &keys);

/// Returns every code under which matchScan() may find a member, possibly with duplicates.
[[nodiscard]] QStringList listScanReadings(const BadgeReaderCalibration &calibration,
                                           const QString &text, const KeyTrace &keys);

/// Finds the members who hold @p text, as the machine's layout reads its keys or as the US layout
/// does, each with and without the corrections of @p calibration.
[[nodiscard]] ScanMatch matchScan(Reader &reader, const BadgeReaderCalibration &calibration,
                                  const QString &text, const KeyTrace &keys);

} // namespace daymark

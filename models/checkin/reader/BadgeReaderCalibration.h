#pragma once

#include "models/checkin/reader/LayoutMismatch.h"
#include "models/store/Member.h"

namespace daymark {

/// Returns @p text without the AIM symbology identifier, such as ]C0 or ]Q1, that a barcode reader
/// can send first. It varies with the kind of barcode.
[[nodiscard]] QString removeAimPrefix(const QString &text);

/// The differences between the text that this kiosk's badge reader types and the code on the card.
struct BadgeReaderCalibration
{
    /// The layout for which the reader presses keys.
    enum class KeyLayout { Unknown, Machine, Us };

    QString prefix; ///< As received, before layout decoding.
    QString suffix;
    /// All mismatches consistent with the calibration card. French and Belgian digits differ only
    /// in 6 and 8.
    QList<LayoutMismatch> mismatches;
    /// Decides between two readings of the same keys that differ only in their letters.
    KeyLayout keyLayout = KeyLayout::Unknown;
    std::chrono::milliseconds keyInterval{}; ///< Zero unless the reader is slow.

    /// Infers the calibration that turns @p code into @p scanned. An error's field is "scan".
    static Result<BadgeReaderCalibration> inferCalibration(const QString &code,
                                                           const QString &scanned);
    [[nodiscard]] static BadgeReaderCalibration loadCalibration(Reader &reader);
    void saveCalibration(Writer &writer) const;

    [[nodiscard]] bool isPassThrough() const
    {
        return prefix.isEmpty() && suffix.isEmpty() && mismatches.isEmpty()
               && keyLayout == KeyLayout::Unknown && keyInterval.count() == 0;
    }
    /// Returns one user-facing sentence for each correction.
    [[nodiscard]] QStringList describeCorrections() const;

    /// Returns the code that is received as @p scanned, or @p scanned itself if it does not match
    /// this calibration.
    [[nodiscard]] QString decodeScan(const QString &scanned) const;
    /// Returns the members that match @p scanned, raw or decoded. If those are two members it
    /// returns both, so that calibration never records one member's scan as another's visit.
    [[nodiscard]] QList<Member> findMatchingMembers(Reader &reader, const QString &scanned) const;
};

} // namespace daymark

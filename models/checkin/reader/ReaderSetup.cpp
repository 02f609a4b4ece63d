#include "models/checkin/reader/ReaderSetup.h"

#include "models/checkin/reader/ScanMatcher.h"
#include "models/context/Audit.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// A reader that is at least this fast is recognised without a learned interval.
constexpr std::chrono::milliseconds maxUnlearnedKeyInterval{40};

Result<BadgeReaderCalibration> learnCalibration(const QString &code, const DecodedScan &scan)
{
    const bool fitsMachineLayout = normalizeCode(scan.text).contains(normalizeCode(code));
    const bool fitsUsLayout = normalizeCode(scan.keys.usText).contains(normalizeCode(code));
    Result<BadgeReaderCalibration> calibration =
        BadgeReaderCalibration::inferCalibration(code, scan.text);
    if (!calibration && fitsUsLayout) // For example, a key of the code is a dead key here.
        calibration = BadgeReaderCalibration::inferCalibration(code, scan.keys.usText);
    DAYMARK_CHECK(calibration);
    const bool hasUsReading =
        !scan.keys.usText.isEmpty() && !scan.keys.usText.contains(QChar::ReplacementCharacter);
    if (hasUsReading && fitsMachineLayout != fitsUsLayout) {
        calibration->keyLayout = fitsUsLayout ? BadgeReaderCalibration::KeyLayout::Us
                                              : BadgeReaderCalibration::KeyLayout::Machine;
    }
    if (scan.keyInterval > maxUnlearnedKeyInterval)
        calibration->keyInterval = scan.keyInterval;
    return calibration;
}

} // namespace

Result<BadgeReaderCalibration> calibrateBadgeReader(const Context &context, const QString &code,
                                                    const QString &scanned)
{
    return calibrateReader(context, code, {scanned});
}

Result<BadgeReaderCalibration> calibrateReader(const Context &context, const QString &code,
                                               const DecodedScan &scan)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    if (scan.keyInterval.count() < 0 || scan.keyInterval > maxReaderKeyInterval) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The key interval must be from 0 to %1 ms.").arg(maxReaderKeyInterval.count()),
            ErrorField::Scan);
    }
    // Another member's code may equal a US reader's keys as the machine's layout decodes them.
    const QString &scanned =
        normalizeCode(scan.keys.usText) == normalizeCode(code) ? scan.keys.usText : scan.text;
    return context.store.runWrite([&](Writer &writer) -> Result<BadgeReaderCalibration> {
        const Result<Member> member = findMember(writer, code);
        if (!member)
            return makeFailure(member.error().kind, member.error().message, ErrorField::Code);
        for (const QList holders = matchMembers(writer, scanned); const Member &holder : holders) {
            if (holder.id != member->id) {
                return makeFailure(Error::Kind::Refused,
                                   Tr::tr("That card is %1's. Scan the card of %2.")
                                       .arg(holder.profile.name, member->profile.name),
                                   ErrorField::Scan);
            }
        }
        Result<BadgeReaderCalibration> calibration = learnCalibration(code, scan);
        DAYMARK_CHECK(calibration);
        calibration->saveCalibration(writer);
        writeAuditEntry(writer, context, AuditCode::ReaderConfigured);
        return calibration;
    });
}

Result<BadgeReaderCalibration> resetReaderCalibration(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runWrite([&](Writer &writer) -> Result<BadgeReaderCalibration> {
        BadgeReaderCalibration().saveCalibration(writer);
        writeAuditEntry(writer, context, AuditCode::ReaderReset);
        return BadgeReaderCalibration();
    });
}

Result<BadgeReaderCalibration> loadReaderCalibration(const Context &context)
{
    return context.store.runRead([](Reader &reader) -> Result<BadgeReaderCalibration> {
        return BadgeReaderCalibration::loadCalibration(reader);
    });
}

Result<ScannedCode> identifyScan(const Context &context, const QString &scanned,
                                 const KeyTrace &keys)
{
    return context.store.runRead([&](Reader &reader) -> Result<ScannedCode> {
        const ScanMatch match =
            matchScan(reader, BadgeReaderCalibration::loadCalibration(reader), scanned, keys);
        return ScannedCode{match.code, !match.members.isEmpty(), match.isPartial};
    });
}

} // namespace daymark

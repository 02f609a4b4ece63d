#include "models/checkin/reader/ScanMatcher.h"

#include "models/core/Names.h"

namespace daymark {

namespace {

bool isLatinLetter(QChar character)
{
    return character.unicode() < 0x80 && character.isLetter();
}

bool hasDistinctUsReading(const KeyText &keys)
{
    return !keys.usText.isEmpty() && !keys.usText.contains(QChar::ReplacementCharacter)
           && keys.usText.compare(keys.text, Qt::CaseInsensitive) != 0;
}

/// True if the readings differ only by exchanged letters, such as Y and Z on a German machine.
/// Both are then equally valid in any numbering scheme.
bool differsOnlyInLetters(const KeyText &keys)
{
    const QString text = removeAimPrefix(keys.text);
    const QString usText = removeAimPrefix(keys.usText);
    return std::ranges::equal(text, usText, [](QChar left, QChar right) {
        return left == right || (isLatinLetter(left) && isLatinLetter(right));
    });
}

ScanMatch matchReadings(Reader &reader, const BadgeReaderCalibration &calibration,
                        const KeyText &keys)
{
    using enum BadgeReaderCalibration::KeyLayout;
    if (!hasDistinctUsReading(keys))
        return {calibration.findMatchingMembers(reader, keys.text),
                calibration.decodeScan(keys.text)};
    const bool isUndecidable = differsOnlyInLetters(keys);
    if (isUndecidable && calibration.keyLayout != Unknown) {
        const QString &text = calibration.keyLayout == Us ? keys.usText : keys.text;
        return {BadgeReaderCalibration{calibration.prefix, calibration.suffix}.findMatchingMembers(
                    reader, text),
                calibration.decodeScan(text)};
    }

    ScanMatch match{calibration.findMatchingMembers(reader, keys.text),
                    calibration.decodeScan(keys.text)};
    const bool hasMachineMatch = !match.members.isEmpty();
    // The layout corrections apply to the machine's reading only.
    const BadgeReaderCalibration affixes{calibration.prefix, calibration.suffix};
    for (const QList members = affixes.findMatchingMembers(reader, keys.usText);
         const Member &member : members) {
        if (std::ranges::count(std::as_const(match.members), member.id, &Member::id) == 0)
            match.members.append(member);
    }
    match.needsConfirmation = isUndecidable && !hasMachineMatch && match.members.size() == 1;
    const bool isUsProbable = calibration.keyLayout == Us
                              || selectProbableReading(keys.text, {keys.usText}) == keys.usText;
    if (isUsProbable && match.code == keys.text)
        match.code = affixes.decodeScan(keys.usText);
    return match;
}

} // namespace

QString selectProbableReading(const QString &text, const KeyTrace &keys)
{
    const QString &usText = keys.usText;
    if (!hasDistinctUsReading({text, usText}))
        return text;
    if (removeAimPrefix(usText) != usText && removeAimPrefix(text) == text)
        return usText;
    const auto countAlphanumerics = [](const QString &reading) {
        return std::ranges::count_if(reading,
                                     [](QChar c) { return isLatinLetter(c) || c.isDigit(); });
    };
    // On a French machine the US reading of the name "José" is "Jos2".
    const bool isWord =
        std::ranges::any_of(usText, [](QChar c) { return c.isLower(); })
        && std::ranges::count_if(usText, [](QChar c) { return c.isDigit(); }) * 3 <= usText.size();
    return !isWord && countAlphanumerics(usText) > countAlphanumerics(text) ? usText : text;
}

QStringList listScanReadings(const BadgeReaderCalibration &calibration, const QString &text,
                             const KeyTrace &keys)
{
    const BadgeReaderCalibration affixes{calibration.prefix, calibration.suffix};
    QStringList readings{text, calibration.decodeScan(text)};
    if (hasDistinctUsReading({text, keys.usText}))
        readings << affixes.decodeScan(text) << keys.usText << affixes.decodeScan(keys.usText);
    return readings;
}

ScanMatch matchScan(Reader &reader, const BadgeReaderCalibration &calibration, const QString &text,
                    const KeyTrace &keys)
{
    KeyText longerCode{text, keys.usText};
    for (auto key = keys.precedingKeys.crbegin();
         key != keys.precedingKeys.crend() && longerCode.text.size() < maxCodeLength; ++key) {
        longerCode.text.prepend(key->text);
        if (!keys.usText.isEmpty())
            longerCode.usText.prepend(key->usText);
        // Leading spaces and a symbology identifier do not make a code longer.
        if (normalizeCode(calibration.decodeScan(longerCode.text))
                != normalizeCode(calibration.decodeScan(text))
            && !matchReadings(reader, calibration, longerCode).members.isEmpty()) {
            return {.code = text, .isPartial = true};
        }
    }
    return matchReadings(reader, calibration, {text, keys.usText});
}

} // namespace daymark

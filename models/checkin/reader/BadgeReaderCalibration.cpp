#include "models/checkin/reader/BadgeReaderCalibration.h"

#include "models/core/JsonText.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr auto calibrationKey = "badgeReader"_L1;

/// Codes are mostly ASCII letters and digits; a wrong layout turns them into symbols and accented
/// letters.
qsizetype computeCodePlausibility(const QString &code)
{
    return std::ranges::count_if(
        code, [](QChar c) { return c.unicode() < 0x80 && c.isLetterOrNumber(); });
}

/// Returns whether @p code occurs in @p text at @p start, and is not part of a longer number.
bool isCodeAtOffset(const QString &text, const QString &code, qsizetype start)
{
    // The symbology identifier that barcode readers can prepend, such as ]C0, ends in a digit.
    static const QRegularExpression identifierPattern(uR"(^\][A-Za-z]\d$)"_s);
    const QString before = text.first(start);
    const QString after = text.sliced(start + code.size());
    return normalizeCode(text.sliced(start, code.size())) == code
           && (before.isEmpty() || !before.back().isDigit()
               || identifierPattern.match(before).hasMatch())
           && (after.isEmpty() || !after.front().isDigit());
}

QList<qsizetype> findCodeOffsets(const QString &code, const QString &text)
{
    QList<qsizetype> offsets;
    for (qsizetype start = 0; start + code.size() <= text.size(); ++start) {
        if (isCodeAtOffset(text, code, start))
            offsets.append(start);
    }
    return offsets;
}

tl::unexpected<Error> makeInvalidScanFailure(const QString &message)
{
    return makeFailure(Error::Kind::Invalid, message, ErrorField::Scan);
}

} // namespace

QString removeAimPrefix(const QString &text)
{
    constexpr qsizetype prefixLength = 3;
    const bool hasPrefix = text.size() > prefixLength && text.at(0) == u']' && text.at(1).isLetter()
                           && text.at(2).isLetterOrNumber();
    return hasPrefix ? text.sliced(prefixLength) : text;
}

Result<BadgeReaderCalibration> BadgeReaderCalibration::inferCalibration(const QString &code,
                                                                        const QString &scanned)
{
    const QString key = normalizeCode(code);
    const QString text = scanned.trimmed();
    if (text.isEmpty() || text.size() > 2 * maxCodeLength)
        return makeInvalidScanFailure(
            Tr::tr("Scan the card once, with the reader that is to be set up."));

    BadgeReaderCalibration calibration;
    QList<qsizetype> offsets = findCodeOffsets(key, text);
    // Otherwise some layout would map extra digits to non-digits: in the Hungarian one, the 0 key
    // is ö.
    if (!normalizeCode(text).contains(key)) {
        for (const LayoutMismatch &mismatch : LayoutMismatch::getAll()) {
            const QList<qsizetype> found =
                findCodeOffsets(key, mismatch.decodeText(text).value_or(QString()));
            if (!found.isEmpty())
                calibration.mismatches.append(mismatch);
            offsets += found;
        }
    }
    if (offsets.isEmpty()) {
        return makeInvalidScanFailure(
            Tr::tr("The reader sent “%1”, which is not “%2” under any keyboard layout. "
                   "Check that it is the right card. If the reader sends another number "
                   "than the card shows, give the member that number as a badge.")
                .arg(text, code));
    }
    const qsizetype start = offsets.constFirst();
    calibration.prefix = text.first(start);
    calibration.suffix = text.sliced(start + key.size());
    if (offsets.count(start) != offsets.size()
        || normalizeCode(calibration.decodeScan(text)) != key) {
        return makeInvalidScanFailure(
            Tr::tr("“%1” can be read in more than one way. Use a card with a longer code.")
                .arg(text));
    }
    return calibration;
}

BadgeReaderCalibration BadgeReaderCalibration::loadCalibration(Reader &reader)
{
    const QJsonObject saved = parseJsonObject(reader.getLocalValue(calibrationKey));
    BadgeReaderCalibration calibration{saved["prefix"_L1].toString(),
                                       saved["suffix"_L1].toString()};
    calibration.keyInterval = std::chrono::milliseconds(saved["keyIntervalMs"_L1].toInt());
    if (const QJsonValue usesUsKeys = saved["usesUsKeys"_L1]; usesUsKeys.isBool())
        calibration.keyLayout = usesUsKeys.toBool() ? KeyLayout::Us : KeyLayout::Machine;
    if (const QJsonArray keys = saved["layouts"_L1].toArray(); !keys.isEmpty()) {
        std::ranges::copy_if(
            LayoutMismatch::getAll(), std::back_inserter(calibration.mismatches),
            [&](const LayoutMismatch &candidate) { return keys.contains(candidate.getKey()); });
    }
    return calibration;
}

void BadgeReaderCalibration::saveCalibration(Writer &writer) const
{
    QJsonArray keys;
    for (const LayoutMismatch &mismatch : mismatches)
        keys.append(mismatch.getKey());
    QJsonObject saved{{u"prefix"_s, prefix}, {u"suffix"_s, suffix}, {u"layouts"_s, keys}};
    saved.insert("keyIntervalMs"_L1, qint64{keyInterval.count()});
    if (keyLayout != KeyLayout::Unknown)
        saved.insert("usesUsKeys"_L1, keyLayout == KeyLayout::Us);
    writer.setLocalValue(calibrationKey, isPassThrough() ? QString() : serializeJson(saved));
}

QStringList BadgeReaderCalibration::describeCorrections() const
{
    if (isPassThrough())
        return {Tr::tr("Scans are taken just as the reader sends them.")};
    QStringList lines;
    if (!prefix.isEmpty())
        lines.append(Tr::tr("“%1” is dropped from the start of a scan.").arg(prefix));
    if (!suffix.isEmpty())
        lines.append(Tr::tr("“%1” is dropped from the end of a scan.").arg(suffix));
    QStringList layouts;
    for (const LayoutMismatch &mismatch : mismatches)
        layouts.append(mismatch.getNonUsLayoutName());
    layouts.removeDuplicates();
    if (!layouts.isEmpty())
        lines.append(Tr::tr("The keyboard layout is corrected: %1.").arg(layouts.join(" / "_L1)));
    else if (keyLayout == KeyLayout::Us)
        lines.append(Tr::tr("The reader uses the US keyboard layout."));
    else if (keyLayout == KeyLayout::Machine)
        lines.append(Tr::tr("The reader uses this computer's keyboard layout."));
    if (keyInterval.count() > 0)
        lines.append(Tr::tr("The reader sends a key every %1 ms.").arg(keyInterval.count()));
    return lines;
}

QString BadgeReaderCalibration::decodeScan(const QString &scanned) const
{
    QString unprefixed = removeAimPrefix(scanned);
    if (prefix.isEmpty() && suffix.isEmpty() && mismatches.isEmpty())
        return unprefixed;
    // The symbology identifier from reader set-up matches any other identifier.
    const QString fixedPrefix = removeAimPrefix(prefix + u' ').chopped(1);
    // A learned prefix such as "]" only resembles the start of an identifier.
    const bool resemblesIdentifier = fixedPrefix == prefix && prefix.startsWith(u']');
    const QString text = (resemblesIdentifier ? scanned : unprefixed).trimmed();
    const qsizetype length = text.size() - fixedPrefix.size() - suffix.size();
    if (length <= 0 || !text.startsWith(fixedPrefix, Qt::CaseInsensitive)
        || !text.endsWith(suffix, Qt::CaseInsensitive)) {
        return unprefixed;
    }
    QString body = text.sliced(fixedPrefix.size(), length);
    if (mismatches.isEmpty())
        return body;
    QStringList bestDecodings;
    // Text that is more plausible without decoding was typed manually, or by another reader.
    qsizetype bestScore = computeCodePlausibility(body);
    for (const LayoutMismatch &mismatch : mismatches) {
        const std::optional<QString> decoded = mismatch.decodeText(body);
        const qsizetype score = decoded ? computeCodePlausibility(*decoded) : -1;
        if (score > bestScore)
            bestDecodings.clear();
        if (decoded && score >= bestScore && !bestDecodings.contains(*decoded, Qt::CaseInsensitive))
            bestDecodings.append(*decoded);
        bestScore = std::max(bestScore, score);
    }
    return bestDecodings.size() == 1 ? bestDecodings.constFirst() : scanned;
}

QList<Member> BadgeReaderCalibration::findMatchingMembers(Reader &reader,
                                                          const QString &scanned) const
{
    QList<Member> matches = matchMembers(reader, scanned);
    if (const QString code = decodeScan(scanned); code != scanned) {
        for (const QList decodedMatches = matchMembers(reader, code);
             const Member &member : decodedMatches) {
            if (std::ranges::count(std::as_const(matches), member.id, &Member::id) == 0)
                matches.append(member);
        }
    }
    return matches;
}

} // namespace daymark

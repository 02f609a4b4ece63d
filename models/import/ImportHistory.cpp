#include "models/import/ImportHistory.h"

#include "models/core/Tr.h"
#include "models/import/ImportRecords.h"
#include "models/store/RecordNames.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int importHistoryFormat = 1;
constexpr auto importRevisionKey = "import/last"_L1;
constexpr auto importListKey = "import/list"_L1;
// Followed by the import's id, a slash and a number.
constexpr auto importStepsPrefix = "import/steps/"_L1;
constexpr auto clearedPrefix = "import/cleared/"_L1; // A random id, a slash and a number.
constexpr qsizetype charactersPerValue = 1 << 20;

QString serializeJsonArray(const QJsonArray &array)
{
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

QJsonArray parseJsonArray(const QString &text)
{
    return QJsonDocument::fromJson(text.toUtf8()).array();
}

void saveImportList(Writer &writer, const QJsonArray &list)
{
    writer.setLocalValue(importListKey, serializeJsonArray(list));
    writer.setLocalValue(importRevisionKey, formatId(generateRandomId<EntryId>()));
}

EntryId parseImportId(const QJsonValue &import)
{
    return parseId<EntryId>(import["id"_L1].toString()).value_or(EntryId{});
}

/// "ID KIND FIRST-WORD WORDS", the words little-endian and in Base64.
QString serializeImportStep(const ImportStep &step)
{
    const DayRange bounds = step.days.getBounds();
    QByteArray words;
    for (int wordIndex = DaySet::getWordIndex(bounds.first);
         wordIndex <= DaySet::getWordIndex(bounds.last); ++wordIndex) {
        words.resize(words.size() + 8);
        qToLittleEndian(step.days.getWord(wordIndex), words.end() - 8);
    }
    return formatId(step.member) + u' ' + QLatin1Char(static_cast<char>(step.kind)) + u' '
           + QString::number(DaySet::getWordIndex(bounds.first)) + u' '
           + QLatin1StringView(words.toBase64()) + u'\n';
}

std::optional<ImportStep> parseImportStep(QStringView line)
{
    const QList<QStringView> parts = line.split(u' ');
    const std::optional member = parseId<MemberId>(parts.first());
    if (!member || parts.size() != 4 || parts.at(1).size() != 1)
        return std::nullopt;
    ImportStep step{*member, static_cast<ImportStep::Kind>(parts.at(1).front().toLatin1())};
    const QByteArray words = QByteArray::fromBase64(parts.at(3).toLatin1());
    for (int wordIndex = 0; wordIndex < words.size() / 8; ++wordIndex) {
        step.days.insertWord(parts.at(2).toUShort() + wordIndex,
                             qFromLittleEndian<quint64>(words.data() + wordIndex * 8));
    }
    return step;
}

QList<ImportStep> readSteps(Reader &reader, const QString &prefix)
{
    QList<ImportStep> steps;
    for (const QMap values = reader.getLocalValues(prefix); const QString &lines : values) {
        for (const QStringView line : lines.tokenize(u'\n', Qt::SkipEmptyParts)) {
            if (const std::optional step = parseImportStep(line))
                steps.append(*step);
        }
    }
    return steps;
}

void writeSteps(Writer &writer, const QString &prefix, const QList<ImportStep> &steps)
{
    QString lines;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        lines += serializeImportStep(steps.at(index));
        if (lines.size() >= charactersPerValue || index == steps.size() - 1)
            writer.setLocalValue(prefix + u'/' + QString::number(index), std::exchange(lines, {}));
    }
}

void deleteSteps(Writer &writer, const QString &prefix)
{
    for (const QStringList names = writer.getLocalValues(prefix).keys();
         const QString &name : names)
        writer.setLocalValue(name, {});
}

} // namespace

Record makeReplacementsRecord(MemberId member, EntryId import,
                              const QList<Replacement> &replacements, Instant now)
{
    QJsonArray list;
    for (const auto &[record, previousValue] : replacements)
        list.append(QJsonArray{formatId(record.owner), record.name, record.value, previousValue});
    return {member, replacementsPrefix + formatId(import), serializeJsonArray(list), now};
}

QList<Replacement> readReplacements(Reader &reader, MemberId member, EntryId import)
{
    QList<Replacement> replacements;
    const Record stored = reader.getRecords(member, replacementsPrefix + formatId(import)).value(0);
    for (const QJsonArray list = parseJsonArray(stored.value); const QJsonValue element : list) {
        const MemberId owner = parseId<MemberId>(element[0].toString()).value_or(member);
        replacements.append(
            {{owner, element[1].toString(), element[2].toString()}, element[3].toString()});
    }
    return replacements;
}

QString getImportRevision(Reader &reader)
{
    return reader.getLocalValue(importRevisionKey);
}

Result<QList<PastImport>> loadPastImports(Reader &reader)
{
    QList<PastImport> imports;
    for (const QJsonArray list = parseJsonArray(reader.getLocalValue(importListKey));
         const QJsonValue element : list) {
        if (element["format"_L1].toInt() > importHistoryFormat) {
            return makeFailure(
                Error::Kind::NewerFormat,
                Tr::tr("A newer version of Daymark has imported here. Use that version to "
                       "undo an import."));
        }
        imports.append({parseImportId(element), fromEpochMilliseconds(element["at"_L1].toInteger()),
                        element["actor"_L1].toString(), AuditEvent::readFrom(element.toObject())});
    }
    return imports;
}

QList<ImportStep> loadImportSteps(Reader &reader, EntryId import)
{
    return readSteps(reader, importStepsPrefix + formatId(import));
}

void saveImportHistory(Writer &writer, const PastImport &import, const QList<ImportStep> &steps)
{
    writeSteps(writer, importStepsPrefix + formatId(import.id), steps);
    QJsonArray list = parseJsonArray(writer.getLocalValue(importListKey));
    QJsonObject entry{{u"format"_s, importHistoryFormat},
                      {u"id"_s, formatId(import.id)},
                      {u"at"_s, toMilliseconds(import.timestamp)},
                      {u"actor"_s, import.actor}};
    import.event.writeTo(entry);
    list.append(entry);
    saveImportList(writer, list);
    if (list.size() > maxUndoableImports)
        removeImportHistory(writer, parseImportId(list.first()), import.timestamp);
}

void removeImportHistory(Writer &writer, EntryId import, Instant now)
{
    Changes tombstones;
    for (const QList steps = loadImportSteps(writer, import); const ImportStep &step : steps) {
        if (step.kind == ImportStep::Kind::Updated)
            tombstones.records.append(
                {step.member, replacementsPrefix + formatId(import), {}, now});
    }
    writer.saveChanges(tombstones);
    deleteSteps(writer, importStepsPrefix + formatId(import));

    QJsonArray remaining;
    for (const QJsonArray list = parseJsonArray(writer.getLocalValue(importListKey));
         const QJsonValue element : list) {
        if (parseImportId(element) != import)
            remaining.append(element);
    }
    saveImportList(writer, remaining);
}

void rememberClearedVisits(Writer &writer, const QList<ImportStep> &undoneVisits)
{
    if (undoneVisits.isEmpty())
        return;
    // The store either clears all visits of one undo or voids all of them.
    const ImportStep &sample = undoneVisits.first();
    if (!writer.getMarkedDays(sample.member).contains(sample.days.getBounds().first))
        writeSteps(writer, clearedPrefix + formatId(generateRandomId<EntryId>()), undoneVisits);
}

bool hasClearedVisits(Reader &reader)
{
    return !reader.getLocalValues(clearedPrefix).isEmpty();
}

void voidClearedVisits(Writer &writer)
{
    for (const QList steps = readSteps(writer, clearedPrefix); const ImportStep &step : steps) {
        DaySet days = step.days - writer.getMarkedDays(step.member);
        for (const QList corrections = writer.getRecords(step.member, records::correction);
             const Record &correction : corrections)
            days.remove(records::parseCorrectionDay(correction.name).value());
        Changes voids;
        for (const QList list = days.toList(); const Day day : list)
            voids.records.append(makeImportCorrection(step.member, day, false));
        writer.saveChanges(voids);
    }
    deleteSteps(writer, clearedPrefix);
}

} // namespace daymark

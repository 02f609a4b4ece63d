#include "models/members/MergedFields.h"

#include "models/core/JsonText.h"
#include "models/core/Tr.h"
#include "models/store/ProfileRecords.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using FieldValues = QMap<QString, QString>; ///< By record name.

/// As `records::mergedFields`, for the PIN hash, which the archive must not hold.
constexpr auto mergedPinName = "mergedPin"_L1;

/// The names of the records that a merge can change.
QStringList listMergedFieldNames()
{
    QStringList names{records::expires, records::status, records::notes, records::pin};
    for (const ProfileField &field : getDetailFields())
        names.append(field.name);
    return names;
}

/// @p notes without the lines that @p before has and @p after lacks.
QString removeNoteLines(const QString &notes, const QString &before, const QString &after)
{
    const QStringList beforeLines = before.split(u'\n', Qt::SkipEmptyParts);
    const QStringList afterLines = after.split(u'\n');
    QStringList lines = notes.split(u'\n');
    lines.removeIf([&](const QString &line) {
        return beforeLines.contains(line) && !afterLines.contains(line);
    });
    return lines.join(u'\n');
}

/// The mergeable fields of one id.
struct FieldState
{
    FieldValues current;
    FieldValues beforeMerge;   ///< Only the fields that a merge changed.
    FieldValues afterMerge;    ///< The same keys as `beforeMerge`.
    QList<MemberId> mergedIds; ///< The ids that are merged directly into this one.

    [[nodiscard]] bool hasMergedValue(const QString &field) const
    {
        return afterMerge.contains(field) && afterMerge.value(field) == current.value(field);
    }

    /// The current values, with those that a merge wrote replaced by the previous ones.
    [[nodiscard]] FieldValues getOwnValues() const
    {
        FieldValues values = current;
        for (const QStringList names = listMergedFieldNames(); const QString &field : names) {
            if (hasMergedValue(field))
                values[field] = beforeMerge.value(field);
        }
        values[records::notes] =
            removeNoteLines(values.value(records::notes), afterMerge.value(records::notes),
                            beforeMerge.value(records::notes));
        return values;
    }
};

FieldState loadFieldState(Reader &reader, MemberId id)
{
    FieldState state;
    for (const QList all = reader.getRecords(id); const Record &record : all) {
        if (record.name == records::mergedFields || record.name == mergedPinName) {
            const QJsonObject object = parseJsonObject(record.value);
            for (auto field = object.begin(); field != object.end(); ++field) {
                state.beforeMerge[field.key()] = field->toArray().at(0).toString();
                state.afterMerge[field.key()] = field->toArray().at(1).toString();
            }
        } else if (record.name.startsWith(records::link) && record.value == records::mergedFrom) {
            state.mergedIds +=
                parseId<MemberId>(record.name.sliced(records::link.size())).value_or(id);
        }
        state.current[record.name] = record.value;
    }
    return state;
}

/// Appends to @p notes the lines of @p addition that it lacks.
void appendNoteLines(QString &notes, const QString &addition)
{
    const QStringList existingLines = notes.split(u'\n');
    for (const QStringList lines = addition.split(u'\n', Qt::SkipEmptyParts);
         const QString &line : lines) {
        if (!existingLines.contains(line))
            notes += notes.isEmpty() ? line : u'\n' + line;
    }
}

FieldValues combineFields(FieldValues kept, const FieldValues &other)
{
    // ISO dates sort as text. A missing date is unknown, so any date replaces it.
    kept[records::expires] = std::max(kept.value(records::expires), other.value(records::expires));
    const auto getStatus = [](const FieldValues &values) {
        return parseStatus(values.value(records::status)).value_or(MemberStatus::Active);
    };
    if (getStatus(other) > getStatus(kept))
        kept[records::status] = other.value(records::status);
    if (kept.value(records::pin).isEmpty())
        kept[records::pin] = other.value(records::pin);

    QString notes = kept.value(records::notes);
    appendNoteLines(notes, other.value(records::notes));
    for (const ProfileField &field : getDetailFields()) {
        const QString value = other.value(field.name);
        QString &keptValue = kept[field.name];
        if (keptValue.isEmpty()) {
            keptValue = value;
        } else if (!value.isEmpty() && value.compare(keptValue, Qt::CaseInsensitive) != 0) {
            appendNoteLines(notes, field.mergeNote ? Tr::tr(field.mergeNote).arg(value)
                                                   : Tr::tr("%1: %2").arg(field.getLabel(), value));
        }
    }
    kept[records::notes] = notes;
    return kept;
}

/// The own values of @p id combined with those of every id that is merged into it, transitively.
FieldValues combineSubtree(Reader &reader, MemberId id)
{
    FieldValues values;
    QList<MemberId> ids{id};
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const FieldState state = loadFieldState(reader, ids.at(index));
        values = index == 0 ? state.getOwnValues() : combineFields(values, state.getOwnValues());
        for (const MemberId mergedId : state.mergedIds) {
            if (!ids.contains(mergedId))
                ids.append(mergedId);
        }
    }
    return values;
}

/// The records that change the fields of @p id from @p state to @p target.
QList<Record> buildFieldRecords(MemberId id, const FieldState &state, const FieldValues &target,
                                Instant now)
{
    const FieldValues ownValues = state.getOwnValues();
    QList<Record> changes;
    QJsonObject history;
    for (const QStringList names = listMergedFieldNames(); const QString &field : names) {
        const QString value = target.value(field);
        if (value != state.current.value(field))
            changes.append({id, field, value, now});
        if (value != ownValues.value(field))
            history.insert(field, QJsonArray{ownValues.value(field), value});
    }
    QJsonObject pinHistory;
    if (history.contains(records::pin))
        pinHistory.insert(records::pin, history.take(records::pin));
    for (const auto &[name, object] :
         {std::pair(records::mergedFields, history), {mergedPinName, pinHistory}}) {
        const QString value = object.isEmpty() ? QString() : serializeJson(object);
        if (value != state.current.value(name))
            changes.append({id, name, value, now});
    }
    return changes;
}

} // namespace

Result<QList<Record>> planFieldMerge(Reader &reader, MemberId kept, MemberId other, Instant now)
{
    const FieldState state = loadFieldState(reader, kept);
    const FieldValues target = combineFields(state.current, loadFieldState(reader, other).current);
    if (const qsizetype length = target.value(records::notes).size(); length > maxNotesLength) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("The combined notes would have %L1 characters, and the limit is %L2. "
                   "Shorten the notes of either member, then merge them.")
                .arg(length)
                .arg(maxNotesLength));
    }
    return buildFieldRecords(kept, state, target, now);
}

QList<Record> planFieldUnmerge(Reader &reader, const QList<MemberId> &ids, Instant now)
{
    QList<Record> changes;
    for (const MemberId id : ids) {
        const FieldState state = loadFieldState(reader, id);
        const FieldValues combined = combineSubtree(reader, id);
        FieldValues target = state.current;
        for (const QStringList names = listMergedFieldNames(); const QString &field : names) {
            if (state.hasMergedValue(field)
                || (field == records::notes && state.afterMerge.contains(field)))
                target[field] = combined.value(field);
        }
        changes += buildFieldRecords(id, state, target, now);
    }
    return changes;
}

} // namespace daymark

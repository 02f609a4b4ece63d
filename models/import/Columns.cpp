#include "models/import/Columns.h"

#include "models/core/Tr.h"
#include "models/core/Words.h"
#include "models/store/ProfileRecords.h"

#include <QFile>
#include <QHash>

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

struct FieldInfo
{
    ImportField field;
    QLatin1StringView key;
    const char *label;
    bool canSpanColumns; ///< A second column supplements the first, or fills its blank cells.
    std::optional<ImportKind> requiredKind;

    [[nodiscard]] bool isApplicableTo(ImportKind kind) const
    {
        return requiredKind.value_or(kind) == kind;
    }
};

constexpr std::array importFieldTable{
    FieldInfo{ImportField::Number, "number"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Number"), false},
    FieldInfo{ImportField::Name, "name"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Name"), false},
    FieldInfo{ImportField::GivenName, "given-name"_L1,
              QT_TRANSLATE_NOOP("daymark::Tr", "Given name"), true},
    FieldInfo{ImportField::FamilyName, "family-name"_L1,
              QT_TRANSLATE_NOOP("daymark::Tr", "Family name"), false},
    FieldInfo{ImportField::Badges, "badges"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Badges"), true},
    FieldInfo{ImportField::Groups, "groups"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Groups"), false,
              ImportKind::Members},
    FieldInfo{ImportField::Status, "status"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Status"), false,
              ImportKind::Members},
    FieldInfo{ImportField::Expiry, "expiry"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Expiry"), false,
              ImportKind::Members},
    FieldInfo{ImportField::Points, "points"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Opening points"),
              false, ImportKind::Members},
    FieldInfo{ImportField::Notes, "notes"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Notes"), false,
              ImportKind::Members},
    FieldInfo{ImportField::Date, "date"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Date"), false,
              ImportKind::Visits},
    FieldInfo{ImportField::Time, "time"_L1, QT_TRANSLATE_NOOP("daymark::Tr", "Time"), false,
              ImportKind::Visits},
    FieldInfo{ImportField::Attendance, "attendance"_L1,
              QT_TRANSLATE_NOOP("daymark::Tr", "Present or absent"), true, ImportKind::Visits},
};

/// `fields` and the detail fields of a profile, sorted by ImportField.
const QList<FieldInfo> &getFieldInfos()
{
    static const QList<FieldInfo> infos = [] {
        QList<FieldInfo> rows(importFieldTable.begin(), importFieldTable.end());
        for (std::size_t index = 0; const ProfileField &detail : getDetailFields()) {
            FieldInfo info{getDetailImportField(index++), detail.name, detail.label, true};
            // A visit log identifies members by e-mail address, and has no other detail field.
            if (info.field != ImportField::Email)
                info.requiredKind = ImportKind::Members;
            rows.append(info);
        }
        std::ranges::sort(rows, {}, &FieldInfo::field);
        return rows;
    }();
    return infos;
}

const FieldInfo &getImportFieldInfo(ImportField field)
{
    return *std::ranges::find(getFieldInfos(), field, &FieldInfo::field);
}

QString normalizeHeading(QString heading)
{
    // "Member #" is a member number, but "#" alone is a row counter.
    if (heading.trimmed().size() > 1)
        heading.replace(u'#', "no"_L1);
    return splitNormalizedWords(heading).join(QString());
}

/// Returns the normalized known headings of @p fieldKey, best match first.
QStringList getKnownHeadings(const QString &fieldKey)
{
    static const QHash<QString, QStringList> table = [] {
        QFile file(u":/data/headings.txt"_s);
        if (!file.open(QIODevice::ReadOnly))
            qFatal("Cannot open the resource :/data/headings.txt: the Qt resources are not linked "
                   "into this program");
        QHash<QString, QStringList> headingsByKey;
        for (const QString &line : QString::fromUtf8(file.readAll()).split(u'\n')) {
            const QStringList parts = line.split(u'|');
            for (const QStringList keys = parts.first().split(u' '); const QString &key : keys) {
                for (qsizetype index = 2; index < parts.size(); ++index)
                    headingsByKey[key].append(normalizeHeading(parts.at(index)));
            }
        }
        return headingsByKey;
    }();
    return table.value(fieldKey);
}

QList<qsizetype> findKnownHeadingIndexes(const QStringList &keys, const FieldInfo &info)
{
    QList<qsizetype> found;
    for (const QStringList knownHeadings = getKnownHeadings(info.key);
         const QString &heading : knownHeadings) {
        if (const qsizetype columnIndex = keys.indexOf(heading); columnIndex >= 0)
            found.append(columnIndex);
    }
    return info.canSpanColumns ? found : found.mid(0, 1);
}

qsizetype findHeadingIndex(const QString &heading, const TableRow &row, const QStringList &keys)
{
    if (const qsizetype exactIndex = row.cells.indexOf(heading); exactIndex >= 0)
        return exactIndex;
    const QString key = normalizeHeading(heading);
    return key.isEmpty() ? -1 : keys.indexOf(key);
}

/// Parses @p row as a header. Headings of @p explicitMapping that it lacks are omitted.
Columns parseHeaderRow(const TableRow &row, const ColumnMapping &explicitMapping, ImportKind kind)
{
    QStringList keys;
    for (const QString &cell : row.cells)
        keys.append(normalizeHeading(cell));

    Columns columns{row};
    QStringList unassignedKeys = keys;
    for (const auto &[field, heading] : explicitMapping.asKeyValueRange()) {
        const qsizetype columnIndex = heading.isEmpty() ? -1 : findHeadingIndex(heading, row, keys);
        if (columnIndex < 0)
            continue;
        columns.columnIndexes.insert(field, {columnIndex});
        unassignedKeys[columnIndex].clear();
    }
    for (const FieldInfo &info : getFieldInfos()) {
        if (!info.isApplicableTo(kind))
            continue;
        if (!explicitMapping.contains(info.field)) {
            if (const QList knownIndexes = findKnownHeadingIndexes(unassignedKeys, info);
                !knownIndexes.isEmpty())
                columns.columnIndexes.insert(info.field, knownIndexes);
        } else if (const QList knownIndexes = findKnownHeadingIndexes(keys, info);
                   columns.hasField(info.field)
                   && knownIndexes.mid(0, 1) == columns.columnIndexes.value(info.field)) {
            // Explicitly mapping the column that a preview showed must give the same result as the
            // preview.
            columns.columnIndexes.insert(info.field, knownIndexes);
        }
    }
    return columns;
}

/// Returns whether @p text is a placeholder such as "N/A". Never for names: Na, Nan and Null are
/// real names.
bool isPlaceholder(const QString &text, ImportField field)
{
    constexpr qsizetype maxPlaceholderLength = 5;
    const bool isFreeText = field == ImportField::Name || field == ImportField::GivenName
                            || field == ImportField::FamilyName || field == ImportField::Notes;
    if (isFreeText || text.size() > maxPlaceholderLength
        || std::ranges::any_of(text, [](QChar c) { return c.isDigit(); }))
        return false;
    const QString key = splitNormalizedWords(text).join(QString());
    return key.isEmpty() || getKnownHeadings(u"blank"_s).contains(key);
}

} // namespace

ImportField getDetailImportField(std::size_t detailIndex)
{
    return static_cast<ImportField>(qToUnderlying(ImportField::Email)
                                    + static_cast<int>(detailIndex));
}

QList<ImportField> getImportFields(ImportKind kind)
{
    QList<ImportField> list;
    for (const FieldInfo &info : getFieldInfos()) {
        if (info.isApplicableTo(kind))
            list.append(info.field);
    }
    return list;
}

QString getImportFieldKey(ImportField field)
{
    return getImportFieldInfo(field).key;
}

QString getImportFieldLabel(ImportField field)
{
    return Tr::tr(getImportFieldInfo(field).label);
}

Result<ImportField> parseImportField(const QString &key, ImportKind kind)
{
    QStringList validKeys;
    for (const FieldInfo &info : getFieldInfos()) {
        if (!info.isApplicableTo(kind))
            continue;
        if (normalizeHeading(key) == normalizeHeading(info.key)
            || getKnownHeadings(info.key).contains(normalizeHeading(key)))
            return info.field;
        validKeys.append(info.key);
    }
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("“%1” is not a field. The fields are: %2.").arg(key, validKeys.join(", "_L1)),
        ErrorField::Mapping);
}

Result<Columns> Columns::detectColumns(const QList<TableRow> &rows,
                                       const ColumnMapping &explicitMapping, ImportKind kind)
{
    Columns best;
    // Among rows that match equally many fields, the widest is the most likely header.
    const auto computeRank = [](const Columns &columns) {
        const QStringList &cells = columns.header.cells;
        return std::pair(columns.columnIndexes.size(), cells.size() - cells.count(QString()));
    };
    for (const TableRow &row : rows) {
        if (Columns candidate = parseHeaderRow(row, explicitMapping, kind);
            computeRank(candidate) > computeRank(best))
            best = std::move(candidate);
    }
    for (const auto &[field, heading] : explicitMapping.asKeyValueRange()) {
        if (!heading.isEmpty() && !best.hasField(field)) {
            return makeFailure(Error::Kind::NotFound,
                               Tr::tr("No column is headed “%1”. The headings are: %2.")
                                   .arg(heading, best.header.cells.join(", "_L1).left(1000)),
                               ErrorField::Mapping);
        }
    }
    return best;
}

bool Columns::hasNames() const
{
    return hasField(ImportField::Name) || hasField(ImportField::GivenName)
           || hasField(ImportField::FamilyName);
}

QStringList Columns::getCells(const TableRow &row, ImportField field) const
{
    QStringList found;
    for (const QList columns = columnIndexes.value(field); const qsizetype columnIndex : columns) {
        if (const QString text = row.cells.value(columnIndex).trimmed();
            !text.isEmpty() && !isPlaceholder(text, field))
            found.append(text);
    }
    return found;
}

QString Columns::getCell(const TableRow &row, ImportField field) const
{
    const auto columns = columnIndexes.constFind(field);
    if (columns == columnIndexes.cend())
        return {};
    for (const qsizetype columnIndex : *columns) {
        if (QString text = row.cells.value(columnIndex).simplified();
            !text.isEmpty() && !isPlaceholder(text, field))
            return text;
    }
    return {};
}

ColumnMapping Columns::getMapping() const
{
    ColumnMapping headings;
    for (const auto &[field, columns] : columnIndexes.asKeyValueRange())
        headings.insert(field, header.cells.at(columns.first()));
    return headings;
}

bool isKnownWord(const QString &cell, const QString &key)
{
    return getKnownHeadings(key).contains(normalizeHeading(cell));
}

} // namespace daymark

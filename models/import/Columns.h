#pragma once

#include "models/import/TableReader.h"

#include <QMap>

namespace daymark {

enum class ImportKind { Members, Visits };

/// What a column of an imported file can hold.
enum class ImportField {
    Number,
    Name,
    GivenName,
    FamilyName,
    Badges,
    // The rows of getDetailFields(), in order. Only those that code refers to have an enumerator.
    Email,
    Phone,
    Groups = Email + 100,
    Status,
    Expiry,
    Points,
    Notes,
    Date,
    Time,
    Attendance,
};

/// The import field of the row of getDetailFields() at @p detailIndex.
[[nodiscard]] ImportField getDetailImportField(std::size_t detailIndex);

[[nodiscard]] QList<ImportField> getImportFields(ImportKind kind);
/// Returns the key used by --map and the heading table, such as "given-name".
[[nodiscard]] QString getImportFieldKey(ImportField field);
/// Returns the translated form label, such as "Given name".
[[nodiscard]] QString getImportFieldLabel(ImportField field);
Result<ImportField> parseImportField(const QString &key, ImportKind kind);

/// The heading of the column for each field. An empty heading means that the field has no column.
using ColumnMapping = QMap<ImportField, QString>;

/// The column indexes of a table's fields.
struct Columns
{
    /// The number of leading rows that are searched for the header.
    static constexpr qsizetype maxHeaderSearchRows = 50;

    /// Selects as the header the row of @p rows that matches the most fields. It must contain every
    /// heading in @p explicitMapping; other fields are matched by their known headings.
    static Result<Columns> detectColumns(const QList<TableRow> &rows,
                                         const ColumnMapping &explicitMapping, ImportKind kind);

    [[nodiscard]] bool hasField(ImportField field) const { return columnIndexes.contains(field); }
    [[nodiscard]] bool hasNames() const;
    /// Returns the non-blank cells of @p field, the best-matching column first.
    [[nodiscard]] QStringList getCells(const TableRow &row, ImportField field) const;
    [[nodiscard]] QString getCell(const TableRow &row, ImportField field) const;
    [[nodiscard]] ColumnMapping getMapping() const;

    TableRow header;
    QMap<ImportField, QList<qsizetype>> columnIndexes;
};

/// Returns whether the table of known words lists @p cell under @p key.
[[nodiscard]] bool isKnownWord(const QString &cell, const QString &key);

} // namespace daymark

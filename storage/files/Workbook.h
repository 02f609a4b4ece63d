#pragma once

#include "models/import/TableReader.h"
#include "storage/files/NumberFormat.h"
#include "storage/files/Package.h"

namespace daymark::files {

/// Reads an xlsx file row by row. A formula yields its cached value.
class Workbook
{
public:
    [[nodiscard]] static bool isWorkbookFile(const QString &path);
    static Result<Workbook> openWorkbook(const QString &path);

    /// Returns the names of the visible sheets.
    [[nodiscard]] const QStringList &getSheetNames() const { return m_sheets; }
    Result<> readRows(const TableSource &source, const TableReader::RowHandler &handleRow);

private:
    struct Relation
    {
        QString id;
        QString type; ///< The last path segment of the type URI.
        QString part;
    };

    explicit Workbook(Package package);

    Result<QList<Relation>> readRelations(const QString &part) const;
    Result<> readIndex();
    Result<> readStrings(const Progress &progress);
    Result<> readStyles();
    Result<> readRow(QXmlStreamReader &xml, TableRow &row) const;
    Result<QString> readCell(QXmlStreamReader &xml, const QXmlStreamAttributes &attributes) const;

    Package m_package;
    QStringList m_sheets;
    QStringList m_sheetParts;
    QString m_stringsPart;
    QString m_stylesPart;
    bool m_uses1904Epoch = false;
    QStringList m_strings;
    QList<NumberFormat> m_formats; ///< Indexed by style.
};

} // namespace daymark::files

#pragma once

#include "models/import/TableReader.h"

namespace daymark {

/// Reads tables from disk: xlsx, and text with commas, semicolons or tabs between its cells.
class FileTableReader final : public TableReader
{
public:
    Result<QStringList> listSheets(const QString &path) const override;
    Result<> readRows(const TableSource &source, const RowHandler &handleRow) const override;
};

} // namespace daymark

#pragma once

#include "models/export/TableWriter.h"

namespace daymark {

class FileTableWriter final : public TableWriter
{
public:
    Result<qint64> writeSheet(const QString &path, const Sheet &sheet) const override;
};

} // namespace daymark

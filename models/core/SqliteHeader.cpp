#include "models/core/SqliteHeader.h"

#include <QFile>
#include <QFileInfo>

namespace daymark {

bool hasWalModeHeader(const QString &path)
{
    constexpr qsizetype readVersionOffset = 19; // https://sqlite.org/fileformat.html
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray header = file.read(readVersionOffset + 1);
    return header.size() > readVersionOffset && header.startsWith("SQLite format 3")
           && header.at(readVersionOffset) == 2;
}

} // namespace daymark

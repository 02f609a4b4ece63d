#pragma once

#include "tests/support/TestRunner.h"

#include <QDirIterator>
#include <QProcess>

namespace daymark::test {

/// Returns the contents of all files below @p directory, in lower case. Another process reads them,
/// so that this one never opens a database file.
[[nodiscard]] inline QByteArray readAllFilesLowercased(const QString &directory)
{
    QStringList files;
    for (QDirIterator iterator(directory, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         iterator.hasNext();) {
        files.append(iterator.next());
    }
    QProcess cat;
    cat.setStandardInputFile(QProcess::nullDevice());
    cat.start(QStringLiteral("cat"), files);
    cat.waitForFinished(-1);
    return cat.readAllStandardOutput().toLower();
}

/// Writes @p bytes into the file @p path at @p offset, from another process.
inline void overwriteBytes(const QString &path, qint64 offset, const QByteArray &bytes)
{
    QProcess dd;
    dd.start(QStringLiteral("dd"),
             {QStringLiteral("of=") + path, QStringLiteral("seek=%1").arg(offset),
              QStringLiteral("oflag=seek_bytes"), QStringLiteral("conv=notrunc")});
    dd.write(bytes);
    dd.closeWriteChannel();
    if (!dd.waitForFinished(-1) || dd.exitCode() != 0)
        failTest(QString::asprintf("%s could not be overwritten.", qPrintable(path)));
}

} // namespace daymark::test

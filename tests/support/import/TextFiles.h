#pragma once

#include "tests/support/TestRunner.h"

#include <QFile>
#include <QTemporaryDir>

namespace daymark::test {

/// Writes @p content to roster.csv in @p directory, replacing any previous file, and returns its
/// path.
inline QString writeTextFile(const QTemporaryDir &directory, const QByteArray &content)
{
    QFile file(directory.filePath(QStringLiteral("roster.csv")));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        failTest(QString::asprintf("%s", qPrintable(file.errorString())));
    return file.fileName();
}

} // namespace daymark::test

#pragma once

#include <QFile>

namespace daymark::test {

/// Returns the resident set size of the running process @p processId.
[[nodiscard]] inline int getResidentMegabytes(qint64 processId)
{
    QFile status(QStringLiteral("/proc/%1/status").arg(processId));
    const QString text =
        status.open(QFile::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
    return text.section(QStringLiteral("VmRSS:"), 1).simplified().section(u' ', 0, 0).toInt()
           / 1024;
}

} // namespace daymark::test

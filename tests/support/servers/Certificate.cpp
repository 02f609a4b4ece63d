#include "tests/support/servers/Certificate.h"

#include "tests/support/TestRunner.h"

#include <QProcess>

using namespace Qt::StringLiterals;

namespace daymark::test {

QString makeCertificate(const QTemporaryDir &directory, const QString &name)
{
    QProcess openssl;
    openssl.setWorkingDirectory(directory.path());
    openssl.start(
        u"openssl"_s,
        u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=%1 "
        "-addext subjectAltName=DNS:%1 -keyout %1.key -out %1.crt"_s.arg(name)
            .split(u' '));
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        failTest(
            QString::asprintf("openssl failed: %s", openssl.readAllStandardError().constData()));
    return directory.filePath(name + ".crt"_L1);
}

} // namespace daymark::test

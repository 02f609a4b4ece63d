#include "app/cli/export/PaintProcess.h"

#include "models/core/Tr.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

/// Returns the path of daymark-paint: next to this executable in a build, or in libexec when
/// installed.
QString findPaintExecutable()
{
    const QString applicationDirectory = QCoreApplication::applicationDirPath();
    const QString installedPath = QStandardPaths::findExecutable(
        u"daymark-paint"_s, {applicationDirectory + "/../libexec/daymark"_L1});
    return installedPath.isEmpty() ? applicationDirectory + "/daymark-paint"_L1 : installedPath;
}

} // namespace

Result<QJsonObject> runPaintJob(const QJsonObject &job)
{
    QProcess process;
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start(findPaintExecutable(),
                  {QString::fromUtf8(QJsonDocument(job).toJson(QJsonDocument::Compact))});
    const bool hasFinished = process.waitForFinished(-1);
    QJsonObject response = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    if (!hasFinished || response.isEmpty()) {
        const QString standardError =
            QString::fromUtf8(process.readAllStandardError()).simplified();
        return makeFailure(Error::Kind::Io, Tr::tr("%1 failed: %2.")
                                                .arg(process.program(), standardError.isEmpty()
                                                                            ? process.errorString()
                                                                            : standardError));
    }
    if (response.contains("error"_L1)) {
        return makeFailure(static_cast<Error::Kind>(response.value("error"_L1).toInt()),
                           response.value("message"_L1).toString());
    }
    return response;
}

} // namespace daymark::cli

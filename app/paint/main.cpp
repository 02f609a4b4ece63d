#include "models/core/Language.h"
#include "models/core/Tr.h"
#include "storage/services/ServiceContainer.h"
#include "ui/print/Print.h"
#include "ui/theme/LogoImage.h"

#include <QFile>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;
using namespace daymark;

namespace {

Result<int> writePdf(const QJsonObject &job)
{
    const SystemClock clock;
    const ServiceContainer container(job["data"_L1].toString(), clock);
    const LocalDataDirectory &dataDirectory = container.getDirectory();
    const Result<std::unique_ptr<Store>> store = dataDirectory.openStore();
    DAYMARK_CHECK(store);
    const Context context{**store, clock, job["actor"_L1].toString(), Role::Admin};

    const QString path = job["file"_L1].toString();
    const QString group = job["group"_L1].toString();
    const std::optional month =
        job.contains("month"_L1) ? std::optional(Day(job["month"_L1].toInt())) : std::nullopt;
    QList<MemberRef> memberRefs;
    for (const QJsonArray codes = job["codes"_L1].toArray(); const auto &code : codes)
        memberRefs.append(code.toString());

    if (job["kind"_L1] == "statement"_L1)
        return print::writeStatement(context, path, memberRefs.value(0), month);
    if (job["kind"_L1] == "month"_L1)
        return print::writeMonthlyReport(context, path, month, group);
    return print::writeMemberCards(context, path, memberRefs, group,
                                   job["revoke"_L1].toBool() ? OldCardPolicy::Revoke
                                                             : OldCardPolicy::Keep);
}

Result<QJsonObject> runJob(const QJsonObject &job)
{
    if (job["kind"_L1] == "logo"_L1) {
        return theme::encodeLogo(job["file"_L1].toString()).map([](const QByteArray &png) {
            return QJsonObject{{u"png"_s, QString::fromLatin1(png.toBase64())}};
        });
    }
    if (job.isEmpty())
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("This program is only for daymarkctl to run."));
    return writePdf(job).map([](int pageCount) { return QJsonObject{{u"pages"_s, pageCount}}; });
}

} // namespace

/// Runs the JSON job in the first argument, and writes the JSON response to standard output.
int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop platform theme would try to connect to its display.
    qputenv("QT_QPA_PLATFORMTHEME", "none");
    const QJsonObject job = QJsonDocument::fromJson(argc > 1 ? argv[1] : "").object();
    const QGuiApplication application(argc, argv);
    setLanguage({});

    const Result<QJsonObject> result = runJob(job);
    const QJsonObject response =
        result ? *result
               : QJsonObject{{u"error"_s, static_cast<int>(result.error().kind)},
                             {u"message"_s, result.error().message}};
    const QByteArray bytes = QJsonDocument(response).toJson();
    QFile output;
    return output.open(stdout, QFile::WriteOnly) && output.write(bytes) == bytes.size() ? 0 : 1;
}

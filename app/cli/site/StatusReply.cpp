#include "app/cli/site/StatusReply.h"

#include "models/backup/BackupWarnings.h"
#include "models/sharing/Sharing.h"
#include "models/site/Sites.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

Result<Reply> buildStatusReply(const SiteCall &call, const Result<> &contactResult)
{
    const Result<SiteToday> today = loadToday(call);
    DAYMARK_CHECK(today);
    const Result<SharingStatus> sharingStatus = call.services.sharing.getStatus();
    DAYMARK_CHECK(sharingStatus);

    const QString &name = today->site.settings.name;
    QJsonObject json{{u"mode"_s, sharingStatus->isShared ? u"shared"_s : u"local"_s},
                     {u"online"_s, sharingStatus->isShared && contactResult.has_value()},
                     {u"pending"_s, sharingStatus->pendingCount},
                     {u"name"_s, name},
                     {u"day"_s, today->day.toString()},
                     {u"visitors"_s, today->visitorCount}};
    QList<QStringList> rows{
        {Tr::tr("Site"), name},
        {Tr::tr("Today"), today->day.toString()},
        {Tr::tr("Visitors"), QString::number(today->visitorCount)},
        {Tr::tr("Mode"), sharingStatus->isShared ? Tr::tr("shared") : Tr::tr("local")}};
    const bool isDetached = call.services.backups.getStatus().isDetached;
    json.insert("detached"_L1, isDetached);
    if (isDetached
        && !sharingStatus->isShared) // A shared site gives it as the reason for being offline.
        rows.append({Tr::tr("Warning"), describeDetachment()});
    if (!sharingStatus->isShared)
        return Reply{json, formatTable(rows)};

    json.insert("server"_L1, sharingStatus->url);
    json.insert("keyPrefix"_L1, sharingStatus->keyPrefix);
    json.insert("partitions"_L1, sharingStatus->partitionCount);
    json.insert("catchingUp"_L1, sharingStatus->isMergeDue);
    json.insert("problem"_L1, contactResult ? QJsonValue() : contactResult.error().message);
    json.insert("warnings"_L1, QJsonArray::fromStringList(sharingStatus->warnings));
    rows.append({Tr::tr("Server"), sharingStatus->url});
    rows.append({Tr::tr("Connection"),
                 contactResult ? Tr::tr("online")
                               : Tr::tr("offline. %1").arg(contactResult.error().message)});
    rows.append({Tr::tr("Changes waiting"), QString::number(sharingStatus->pendingCount)});
    if (sharingStatus->isMergeDue)
        rows.append({Tr::tr("Catching up"), Tr::tr("run “daymarkctl sync” to finish")});
    for (const QString &warning : sharingStatus->warnings)
        rows.append({Tr::tr("Warning"), warning});
    return Reply{json, formatTable(rows)};
}

} // namespace daymark::cli

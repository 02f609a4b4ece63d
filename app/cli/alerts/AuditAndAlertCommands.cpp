#include "app/cli/Commands.h"
#include "models/alerts/StaffAlerts.h"
#include "models/staff/AuditTrail.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

constexpr int maxAuditPageSize = 100'000;

/// Parses @p text as "TIMESTAMP:NAME", the pagination cursor printed at the end of a page.
std::optional<RecordCursor> parseAuditCursor(const QString &text)
{
    bool isNumber = false;
    const qint64 timestampMs = text.section(u':', 0, 0).toLongLong(&isNumber);
    if (!isNumber || !text.contains(u':'))
        return std::nullopt;
    return RecordCursor{fromEpochMilliseconds(timestampMs), text.section(u':', 1)};
}

Result<Reply> runAudit(const SiteCall &call)
{
    const int limit = call.arguments.getText("--limit", u"50"_s).toInt();
    if (limit < 1 || limit > maxAuditPageSize)
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("--limit takes a number from 1 to %1.").arg(maxAuditPageSize));
    const std::optional<RecordCursor> cursor =
        call.arguments.contains("--before") ? parseAuditCursor(call.arguments.getText("--before"))
                                            : RecordCursor();
    if (!cursor)
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("--before takes what the last page ended with."));
    const Result<AuditPage> page = loadAuditTrail(call, limit, *cursor);
    DAYMARK_CHECK(page);

    QJsonArray entries;
    QList<QStringList> rows;
    for (const AuditLine &line : page->lines) {
        const QString timeText = line.timestamp.toString(Qt::ISODate);
        entries.append(QJsonObject{{u"at"_s, timeText},
                                   {u"actor"_s, line.actor},
                                   {u"what"_s, line.description},
                                   {u"number"_s, line.memberNumber},
                                   {u"name"_s, line.memberName}});
        rows.append({timeText, line.actor, line.memberNumber, line.memberName, line.description});
    }
    QStringList lines = rows.isEmpty() ? QStringList{Tr::tr("No changes.")} : formatTable(rows);
    QJsonValue nextCursor;
    if (page->nextCursor) {
        nextCursor = QString(QString::number(toMilliseconds(page->nextCursor->timestamp)) + u':'
                             + page->nextCursor->name);
        lines.append(Tr::tr("For older changes, add: --before %1").arg(nextCursor.toString()));
    }
    return Reply{QJsonObject{{u"entries"_s, entries}, {u"older"_s, nextCursor}}, lines};
}

Result<Reply> runAttentionList(const SiteCall &call)
{
    const Result<StaffAlerts> alerts =
        loadStaffAlerts(call, call.services.sharing, call.services.backups);
    DAYMARK_CHECK(alerts);
    QJsonArray json;
    QStringList lines;
    const auto addAlert = [&](const QString &kind, const QString &text, QJsonObject item = {}) {
        item.insert("kind"_L1, kind);
        item.insert("text"_L1, text);
        json.append(item);
        lines.append(text);
    };

    for (const BackupWarning &warning : alerts->backupWarnings)
        addAlert(warning.kind, warning.text);
    if (alerts->clock.needsStaff())
        addAlert(u"clock"_s, alerts->describeClock());
    for (const KioskStatus &kiosk : alerts->driftingKiosks)
        addAlert(u"clock"_s, StaffAlerts::describeAlert(kiosk), {{u"kiosk"_s, kiosk.id}});
    for (const Conflicts::DuplicateCode &duplicateCode : alerts->conflicts.duplicateCodes)
        addAlert(u"clash"_s, StaffAlerts::describeAlert(duplicateCode),
                 {{u"code"_s, duplicateCode.code}});
    for (const Conflicts::DoubleSpend &spend : alerts->conflicts.doubleSpends)
        addAlert(u"double-spend"_s, StaffAlerts::describeAlert(spend),
                 {{u"number"_s, spend.member.number}});
    for (const UnknownCode &unknownCode : alerts->unknownCodes.codes) {
        const QString lastScanTime =
            alerts->site.toLocalTime(unknownCode.lastScanTime).toString(Qt::ISODate);
        QJsonObject item{{u"code"_s, unknownCode.code},
                         {u"scans"_s, unknownCode.scanCount},
                         {u"last"_s, lastScanTime}};
        if (const std::optional<MemberSummary> &owner = unknownCode.revokedCardOwner) {
            item.insert("number"_L1, owner->number);
            addAlert(u"revoked-card"_s,
                     Tr::tr("The replaced card “%1” of %2 (number %3) was last scanned at %4.")
                         .arg(unknownCode.code, owner->name, owner->number, lastScanTime),
                     item);
        } else {
            addAlert(u"unknown"_s,
                     Tr::tr("The unknown badge “%1” was last scanned at %2.")
                         .arg(unknownCode.code, lastScanTime),
                     item);
        }
    }
    if (alerts->unknownCodes.hasMore)
        lines.append(Tr::tr("Older unknown badges appear as these are settled."));
    return Reply{json, lines.isEmpty() ? QStringList{Tr::tr("Nothing needs attention.")} : lines};
}

Result<Reply> runAttentionAssign(const SiteCall &call)
{
    const Arguments &arguments = call.arguments;
    return assignUnknownCode(call, arguments.getText("BADGE"), arguments.getText("CODE"),
                             arguments.contains("--visit-only") ? AssignMode::VisitOnly
                                                                : AssignMode::AsBadge)
        .map([](int addedVisitCount) {
            return Reply{QJsonObject{{u"added"_s, addedVisitCount}},
                         {Tr::tr("Assigned. New visits: %1.").arg(addedVisitCount)}};
        });
}

Result<Reply> dismissCode(const SiteCall &call)
{
    return dismissUnknownCode(call, call.arguments.getText("BADGE")).map([](int scanCount) {
        return Reply{QJsonObject{{u"dismissed"_s, scanCount}},
                     {Tr::tr("Scans dismissed: %1.").arg(scanCount)}};
    });
}

Result<Reply> dismissListed(const SiteCall &call)
{
    const Result<UnknownCodes> listed =
        call.store.runRead([&](Reader &reader) -> Result<UnknownCodes> {
            return loadUnknownCodes(reader, call.clock);
        });
    DAYMARK_CHECK(listed);
    const Result<int> scanCount = dismissListedCodes(call, listed->codes);
    DAYMARK_CHECK(scanCount);
    QStringList codes;
    std::ranges::transform(listed->codes, std::back_inserter(codes), &UnknownCode::code);
    QStringList lines = codes;
    lines.append(Tr::tr("Scans dismissed: %1.").arg(*scanCount));
    if (listed->hasMore)
        lines.append(Tr::tr("Older unknown badges appear as these are settled."));
    return Reply{QJsonObject{{u"dismissed"_s, *scanCount},
                             {u"codes"_s, QJsonArray::fromStringList(codes)},
                             {u"more"_s, listed->hasMore}},
                 lines};
}

} // namespace

QList<Command> createAuditAndAlertCommands()
{
    const Parameter badgeParameter =
        makeRequiredParameter("BADGE", Tr::tr("An unknown code from the list"));
    return {
        {.name = "audit",
         .summary = Tr::tr("Show what staff changed, newest first"),
         .parameters = {{"--limit N", Tr::tr("How many changes; 50 unless given")},
                        {"--before PLACE", Tr::tr("Go on from where the last page ended")}},
         .examples = {"", "--limit 1000 --json"},
         .handler = runAudit},
        {.name = "attention", .summary = Tr::tr("What waits for staff to settle it")},
        {.name = "attention list",
         .summary = Tr::tr("List unknown badges, wrong clocks, clashes and trouble with backups"),
         .examples = {""},
         .handler = runAttentionList},
        {.name = "attention assign",
         .summary = Tr::tr("Give an unknown badge to a member, and count its scans as visits"),
         .parameters = {badgeParameter,
                        makeCodeParameter(),
                        {"--visit-only", Tr::tr("Do not keep it as their badge")}},
         .examples = {"04A1B2C3 1001"},
         .effect = Command::Effect::Writes,
         .handler = runAttentionAssign},
        {.name = "attention dismiss",
         .summary = Tr::tr("Forget the scans of an unknown badge"),
         .parameters = {badgeParameter},
         .examples = {"04A1B2C3"},
         .effect = Command::Effect::Writes,
         .handler = dismissCode},
        {.name = "attention dismiss-all",
         .summary = Tr::tr("Forget the scans of the unknown badges that the list shows"),
         .examples = {""},
         .effect = Command::Effect::Writes,
         .handler = dismissListed},
    };
}

} // namespace daymark::cli

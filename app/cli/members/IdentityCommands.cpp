#include "app/cli/Commands.h"
#include "app/cli/members/DayJson.h"
#include "app/cli/members/MemberReply.h"
#include "app/cli/terminal/Input.h"
#include "models/context/ClockTrust.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Pins.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<Reply> applyMemberStatus(const SiteCall &call, MemberStatus status,
                                const QString &messageTemplate)
{
    return buildMemberReply(call, setMemberStatus(call, call.arguments.getText("CODE"), status),
                            messageTemplate);
}

Result<Reply> runMembersSuspend(const SiteCall &call)
{
    return applyMemberStatus(call, MemberStatus::Suspended, Tr::tr("Suspended %1, number %2."));
}

Result<Reply> runMembersArchive(const SiteCall &call)
{
    return applyMemberStatus(call, MemberStatus::Archived, Tr::tr("Archived %1, number %2."));
}

Result<Reply> runMembersReinstate(const SiteCall &call)
{
    const Result<Member> member =
        setMemberStatus(call, call.arguments.getText("CODE"), MemberStatus::Active);
    DAYMARK_CHECK(member);
    const Result<Day> today = call.store.runRead([&](Reader &reader) -> Result<Day> {
        return reader.getSite().toDay(getTrustedTimestamp(reader, call.clock));
    });
    DAYMARK_CHECK(today);
    return buildMemberReply(
        call, member,
        member->profile.getStatusOn(*today) == MemberStatus::Expired
            ? Tr::tr("%1, number %2, is still expired. Change the expiry date with “daymarkctl "
                     "members edit --expires” to let them check in.")
            : Tr::tr("Reinstated %1, number %2."));
}

Result<Reply> runMembersPin(const SiteCall &call)
{
    const bool shouldRemove = call.arguments.contains("--remove");
    DAYMARK_CHECK(loadMemberFromCodeArgument(call));
    const Result<QString> newPin = shouldRemove ? QString() : readNewPin();
    DAYMARK_CHECK(newPin);
    if (!shouldRemove && newPin->isEmpty())
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("No PIN was given. To take one away, use --remove."));
    DAYMARK_CHECK(setPin(call, call.arguments.getText("CODE"), *newPin));
    return buildMemberReply(call, loadMemberFromCodeArgument(call),
                            shouldRemove ? Tr::tr("%1, number %2, has no PIN now.")
                                         : Tr::tr("%1, number %2, has a new PIN."));
}

/// One line for each field that the merge changes from @p before to @p after.
QStringList describeMergedFields(const Profile &before, const Profile &after)
{
    QStringList lines;
    const auto addIfChanged = [&](const QString &label, const QString &oldValue,
                                  const QString &newValue) {
        if (newValue != oldValue)
            lines.append(Tr::tr("%1: %2").arg(label, newValue));
    };
    addIfChanged(Tr::tr("Status"), getStatusLabel(before.status), getStatusLabel(after.status));
    addIfChanged(Tr::tr("Expires"), formatOptionalDay(before.expires),
                 formatOptionalDay(after.expires));
    for (const ProfileField &field : getDetailFields())
        addIfChanged(field.getLabel(), field.formatLine(before), field.formatLine(after));
    addIfChanged(Tr::tr("Notes"), before.notes.simplified(), after.notes.simplified());
    return lines;
}

Result<Reply> runMergeDryRun(const SiteCall &call)
{
    const Result<MergePreview> mergePreview =
        previewMerge(call, call.arguments.getText("KEEP"), call.arguments.getText("OTHER"));
    DAYMARK_CHECK(mergePreview);
    QJsonObject json;
    QList<QStringList> rows{{{},
                             Tr::tr("Number"),
                             Tr::tr("Name"),
                             Tr::tr("Visits"),
                             Tr::tr("Streak"),
                             Tr::tr("Points"),
                             Tr::tr("Status"),
                             Tr::tr("Expires")}};
    for (const ProfileField &field : getDetailFields())
        rows.first().append(field.getLabel());
    const auto addMemberRow = [&](const QString &key, const QString &title,
                                  const MemberView &view) {
        const Profile &profile = view.member.profile;
        const MemberStats &stats = view.stats;
        const MemberStatus status = profile.getStatusOn(stats.attendance.today);
        QJsonObject memberJson{{u"number"_s, profile.number},
                               {u"name"_s, profile.name},
                               {u"totalVisits"_s, stats.totalVisits},
                               {u"streak"_s, stats.streak},
                               {u"points"_s, stats.points},
                               {u"status"_s, getStatusKey(status)},
                               {u"expires"_s, formatDayJson(profile.expires)},
                               {u"notes"_s, profile.notes}};
        rows.append({title, profile.number, profile.name, QString::number(stats.totalVisits),
                     QString::number(stats.streak), QString::number(stats.points),
                     getStatusLabel(status), formatOptionalDay(profile.expires)});
        for (const ProfileField &field : getDetailFields()) {
            memberJson.insert(field.name, getFieldJson(field, profile));
            rows.last().append(field.formatLine(profile));
        }
        json.insert(key, memberJson);
    };
    addMemberRow(u"kept"_s, Tr::tr("Kept"), mergePreview->primary);
    addMemberRow(u"other"_s, Tr::tr("Duplicate"), mergePreview->duplicate);
    addMemberRow(u"merged"_s, Tr::tr("Together"), mergePreview->merged);
    return Reply{json, formatTable(rows)
                           << describeMergedFields(mergePreview->primary.member.profile,
                                                   mergePreview->merged.member.profile)
                           << Tr::tr("This was a dry run: nothing has changed.")};
}

Result<Reply> runMembersMerge(const SiteCall &call)
{
    if (call.arguments.contains("--dry-run"))
        return runMergeDryRun(call);
    const QString keep = call.arguments.getText("KEEP");
    const Result<Member> before =
        call.store.runRead([&](Reader &reader) { return findMember(reader, keep); });
    DAYMARK_CHECK(before);
    const Result<Member> merged = mergeMembers(call, keep, call.arguments.getText("OTHER"));
    Result<Reply> reply = buildMemberReply(call, merged, Tr::tr("Both are now %1, number %2."));
    if (reply)
        reply->lines += describeMergedFields(before->profile, merged->profile);
    return reply;
}

Result<Reply> runMembersUnmerge(const SiteCall &call)
{
    DAYMARK_CHECK(loadMemberFromCodeArgument(call));
    // Gets the id that owns this code. findMember() would return the primary member of the merge.
    const Result<MemberId> id = call.store.runRead([&](Reader &reader) -> Result<MemberId> {
        QList<MemberId> holders = reader.findMembersByCode(call.arguments.getText("CODE"));
        holders.removeIf([&](MemberId holder) { return loadProfile(reader, holder).isRemoved; });
        return holders.value(0);
    });
    DAYMARK_CHECK(id);
    DAYMARK_CHECK(unmergeMember(call, *id));
    return buildMemberReply(call, loadMemberFromCodeArgument(call),
                            Tr::tr("%1, number %2, is a separate member again."));
}

Result<Reply> runMembersErase(const SiteCall &call)
{
    const Result<Member> member = loadMemberFromCodeArgument(call);
    DAYMARK_CHECK(member);
    DAYMARK_CHECK(eraseMember(call, member->id));
    // Omits the name, which would otherwise persist in a script's log.
    return Reply{QJsonObject{{u"erased"_s, member->profile.number}},
                 {Tr::tr("Erased member %1.").arg(member->profile.number)}};
}

} // namespace

QList<Command> createIdentityCommands()
{
    const auto makeStatusCommand = [](const char *name, const QString &summary,
                                      Command::SiteHandler handler) {
        return Command{name,   summary, {makeCodeParameter()}, {"1001"}, Command::Effect::Writes,
                       handler};
    };
    return {
        makeStatusCommand("members suspend", Tr::tr("Send a member to the desk whenever they scan"),
                          runMembersSuspend),
        makeStatusCommand("members archive",
                          Tr::tr("Put away a member who has left, with their history"),
                          runMembersArchive),
        makeStatusCommand("members reinstate",
                          Tr::tr("End a suspension, or bring back an archived member"),
                          runMembersReinstate),
        {.name = "members pin",
         .summary = Tr::tr("Give a member a PIN, typed or from standard input"),
         .parameters = {makeCodeParameter(), {"--remove", Tr::tr("Take their PIN away")}},
         .examples = {"1001", "1001 --remove"},
         .effect = Command::Effect::Writes,
         .handler = runMembersPin},
        {.name = "members merge",
         .summary = Tr::tr("Make one person of two members"),
         .parameters = {makeRequiredParameter("KEEP",
                                              Tr::tr("The member whose name and number stay")),
                        makeRequiredParameter(
                            "OTHER", Tr::tr("The duplicate; its number and badges go on working")),
                        {"--dry-run", Tr::tr("Show the result, and change nothing")}},
         .examples = {"1001 1002"},
         .effect = Command::Effect::Writes,
         .handler = runMembersMerge},
        {.name = "members unmerge",
         .summary = Tr::tr("Undo a merge"),
         .parameters = {makeRequiredParameter("CODE",
                                              Tr::tr("The number that was merged into another"))},
         .examples = {"1002"},
         .effect = Command::Effect::Writes,
         .handler = runMembersUnmerge},
        {.name = "members erase",
         .summary = Tr::tr("Remove a person for good; daily totals keep their visits"),
         .parameters = {makeCodeParameter()},
         .examples = {"1002"},
         .effect = Command::Effect::Writes,
         .handler = runMembersErase},
    };
}

} // namespace daymark::cli

#include "app/cli/Commands.h"
#include "app/cli/members/MemberReply.h"
#include "app/cli/terminal/RedirectAudit.h"
#include "models/core/Names.h"
#include "models/members/MemberList.h"
#include "models/members/Members.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

/// Applies the options common to `members add` and `members edit` to @p profile.
Result<Profile> applyProfileOptions(Profile profile, const Arguments &arguments)
{
    profile.badges += arguments.getValues("--badge");
    profile.groups += arguments.getValues("--group");
    for (const ProfileField &field : getProfileFields()) {
        const QByteArray option = QByteArray(field.option).split(' ').constFirst();
        if (field.option && arguments.contains(option.constData()))
            DAYMARK_CHECK(field.parseValue(profile, arguments.getText(option.constData())));
    }
    return profile;
}

/// Removes @p itemsToRemove from @p items. In @p errorTemplate, %1 is @p memberName and %2 is the
/// missing item.
Result<> removeProfileItems(QStringList &items, const QStringList &itemsToRemove,
                            const QString &errorTemplate, const QString &memberName)
{
    for (const QString &item : itemsToRemove) {
        if (items.removeIf([&](const QString &existingItem) {
                return normalizeCode(existingItem) == normalizeCode(item);
            })
            == 0)
            return makeFailure(Error::Kind::NotFound, errorTemplate.arg(memberName, item));
    }
    return {};
}

Result<Reply> runMembersAdd(const SiteCall &call)
{
    const Arguments &arguments = call.arguments;
    const Result<Profile> profile =
        applyProfileOptions({arguments.getText("NUMBER"), arguments.getText("NAME")}, arguments);
    DAYMARK_CHECK(profile);
    return buildMemberReply(call, addMember(call, *profile), Tr::tr("Added %1, number %2."));
}

Result<Reply> runMembersEdit(const SiteCall &call)
{
    const Result<Member> member = loadMemberFromCodeArgument(call);
    DAYMARK_CHECK(member);
    const Arguments &arguments = call.arguments;
    const Profile &oldProfile = member->profile;
    Profile editedProfile = oldProfile;
    editedProfile.number = arguments.getText("--number", oldProfile.number);
    editedProfile.name = arguments.getText("--name", oldProfile.name);
    DAYMARK_CHECK(removeProfileItems(editedProfile.badges, arguments.getValues("--remove-badge"),
                                     Tr::tr("%1 has no badge “%2”."), oldProfile.name));
    DAYMARK_CHECK(removeProfileItems(editedProfile.groups, arguments.getValues("--remove-group"),
                                     Tr::tr("%1 is in no group “%2”."), oldProfile.name));
    const Result<Profile> newProfile = applyProfileOptions(editedProfile, arguments);
    DAYMARK_CHECK(newProfile);
    return buildMemberReply(call, editMember(call, member->id, oldProfile, *newProfile),
                            Tr::tr("Saved %1, number %2."));
}

Result<Reply> runMembersShow(const SiteCall &call)
{
    const Result<Member> member = loadMemberFromCodeArgument(call);
    Result<Reply> reply = buildMemberReply(call, member, Tr::tr("%1, number %2"));
    DAYMARK_CHECK(reply);
    DAYMARK_CHECK(auditRedirectedOutput(call));
    const Profile &profile = member->profile;
    QList<QStringList> rows{{Tr::tr("Status"), reply->json["status"_L1].toString()},
                            {Tr::tr("Expires"), formatOptionalDay(profile.expires)},
                            {Tr::tr("Joined"), formatOptionalDay(member->getJoinDay())},
                            {Tr::tr("Groups"), profile.groups.join(", "_L1)},
                            {Tr::tr("Badges"), profile.badges.join(", "_L1)}};
    for (const ProfileField &field : getDetailFields())
        rows.append({field.getLabel(), field.formatLine(profile)});
    rows.append({Tr::tr("PIN"), member->hasPin() ? Tr::tr("set") : QString()});
    rows.append({Tr::tr("Notes"), profile.notes.simplified()});
    rows.removeIf([](const QStringList &row) { return row.last().isEmpty(); });
    reply->lines += formatTable(rows);
    return reply;
}

Result<MemberQuery> parseMemberQuery(const Arguments &arguments)
{
    // In the order of MemberQuery::SortKey. The parser has already rejected any other value.
    const QStringList sortKeys = u"number name status groups expires badges email"_s.split(u' ');
    MemberQuery query{.text = arguments.getText("--search"),
                      .matchCodes = true,
                      .group = arguments.getText("--group"),
                      .sortKey = static_cast<MemberQuery::SortKey>(
                          sortKeys.indexOf(arguments.getText("--sort", sortKeys.first()))),
                      .isDescending = arguments.contains("--reverse")};
    for (const QStringList keys = arguments.getValues("--status"); const QString &key : keys)
        DAYMARK_CHECK(
            parseStatus(key).map([&](MemberStatus status) { query.statuses.append(status); }));
    return query;
}

Result<Reply> runMembersList(const SiteCall &call)
{
    const Result<MemberQuery> query = parseMemberQuery(call.arguments);
    DAYMARK_CHECK(query);
    const Result<MemberListing> listing =
        readMemberList(call, *query, 0, std::numeric_limits<int>::max());
    DAYMARK_CHECK(listing);
    DAYMARK_CHECK(auditRedirectedOutput(call));
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("Number"), Tr::tr("Name"), Tr::tr("Status"), Tr::tr("Groups"),
                             Tr::tr("Expires"), Tr::tr("Badges"), Tr::tr("E-mail")}};
    for (const MemberSummary &member : listing->slice.members) {
        const MemberStatus status = member.getStatusOn(listing->today);
        if (call.console.isJsonOutput()) {
            json.append(toJson(member, status));
        } else {
            rows.append({member.number, member.name, getStatusKey(status),
                         member.groups.join(", "_L1), formatOptionalDay(member.expires),
                         member.badges.join(", "_L1), member.email});
        }
    }
    return Reply{json, listing->slice.totalCount == 0 ? QStringList{Tr::tr("No members.")}
                                                      : formatTable(rows)};
}

Result<Reply> runMembersGroups(const SiteCall &call)
{
    return listGroups(call).map([](const QStringList &names) {
        return Reply{QJsonArray::fromStringList(names),
                     names.isEmpty() ? QStringList{Tr::tr("No groups.")} : names};
    });
}

} // namespace

QList<Command> createMemberCommands()
{
    constexpr auto repeatable = Parameter::Cardinality::Repeatable;
    QList<Parameter> profileOptions{
        {"--badge CODE", Tr::tr("A badge to give them; may be repeated"), repeatable},
        {"--group NAME", Tr::tr("A group to put them in; may be repeated"), repeatable}};
    for (const ProfileField &field : getProfileFields()) {
        if (field.option)
            profileOptions.append({field.option, Tr::tr(field.optionHelp)});
    }
    return {
        {.name = "members", .summary = Tr::tr("Add, list, edit, suspend, merge and erase members")},
        {.name = "members add",
         .summary = Tr::tr("Add a member"),
         .parameters =
             QList{makeRequiredParameter(
                       "NUMBER", Tr::tr("What they type at the kiosk; '' draws a random one")),
                   makeRequiredParameter("NAME", Tr::tr("Their full name"))}
             + profileOptions,
         .examples = {"1001 'Maria Lopez' --badge 0012345"},
         .effect = Command::Effect::Writes,
         .handler = runMembersAdd},
        {.name = "members list",
         .summary = Tr::tr("List members, by number unless sorted"),
         .parameters = {{"--search TEXT",
                         Tr::tr("Only those whose name, number or badge starts so")},
                        {"--group NAME", Tr::tr("Only those in this group")},
                        {"--status active|expired|suspended|archived",
                         Tr::tr("Only those; may be repeated"), repeatable},
                        {"--sort number|name|status|groups|expires|badges|email",
                         Tr::tr("The column to sort by")},
                        {"--reverse", Tr::tr("Sort from last to first")}},
         .examples = {"--json", "--search lopez", "--status expired --sort expires"},
         .handler = runMembersList},
        {.name = "members show",
         .summary = Tr::tr("Show a member's details"),
         .parameters = {makeCodeParameter()},
         .examples = {"1001"},
         .handler = runMembersShow},
        {.name = "members groups",
         .summary = Tr::tr("List the groups"),
         .examples = {"--json"},
         .handler = runMembersGroups},
        {.name = "members edit",
         .summary = Tr::tr("Change a member's details"),
         .parameters =
             QList<Parameter>{makeCodeParameter(),
                              {"--number NUMBER", Tr::tr("Their new number")},
                              {"--name NAME", Tr::tr("Their new name")},
                              {"--remove-badge CODE",
                               Tr::tr("A badge to take away; may be repeated"), repeatable},
                              {"--remove-group NAME",
                               Tr::tr("A group to take them out of; may be repeated"), repeatable}}
             + profileOptions,
         .examples = {"1001 --remove-badge 0012345 --badge 0067890", "1001 --email ''",
                      "1001 --expires 2027-12-31"},
         .effect = Command::Effect::Writes,
         .handler = runMembersEdit},
    };
}

} // namespace daymark::cli

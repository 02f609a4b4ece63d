#include "app/cli/Commands.h"
#include "app/cli/terminal/Input.h"
#include "models/staff/Staff.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QString formatRoleKey(Role role)
{
    return role == Role::Admin ? u"admin"_s : u"desk"_s;
}

QJsonObject toAccountJson(const StaffAccount &account)
{
    return {{u"name"_s, account.name}, {u"role"_s, formatRoleKey(account.role)}};
}

Result<Reply> runStaffAdd(const SiteCall &call)
{
    const StaffAccount account{
        call.arguments.getText("NAME"),
        call.arguments.getText("--role") == formatRoleKey(Role::Desk) ? Role::Desk : Role::Admin};
    const Result<QString> password = readNewPassword();
    DAYMARK_CHECK(password);
    DAYMARK_CHECK(addStaff(call, account, *password));
    return Reply{toAccountJson(account),
                 {Tr::tr("Added %1 as %2.").arg(account.name, formatRoleKey(account.role))}};
}

Result<Reply> runStaffList(const SiteCall &call)
{
    const Result<QList<StaffAccount>> accounts = listStaff(call);
    DAYMARK_CHECK(accounts);
    QJsonArray json;
    QList<QStringList> rows;
    for (const StaffAccount &account : *accounts) {
        json.append(toAccountJson(account));
        rows.append({account.name, formatRoleKey(account.role)});
    }
    return Reply{json, rows.isEmpty() ? QStringList{Tr::tr("No staff.")} : formatTable(rows)};
}

Result<Reply> runStaffPassword(const SiteCall &call)
{
    const QString name = call.arguments.getText("NAME");
    const Result<QString> password = readNewPassword();
    DAYMARK_CHECK(password);
    DAYMARK_CHECK(changeStaff(call, name, {.password = *password}));
    return Reply{QJsonObject{{u"name"_s, name}}, {Tr::tr("Changed the password of %1.").arg(name)}};
}

Result<Reply> runStaffRole(const SiteCall &call)
{
    const QString key = call.arguments.getText("ROLE");
    if (key != formatRoleKey(Role::Admin) && key != formatRoleKey(Role::Desk))
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("The role is admin or desk, not “%1”.").arg(key));
    const StaffAccount account{call.arguments.getText("NAME"),
                               key == formatRoleKey(Role::Admin) ? Role::Admin : Role::Desk};
    DAYMARK_CHECK(changeStaff(call, account.name, {.role = account.role}));
    return Reply{toAccountJson(account), {Tr::tr("%1 is now %2.").arg(account.name, key)}};
}

Result<Reply> runStaffRemove(const SiteCall &call)
{
    const QString name = call.arguments.getText("NAME");
    DAYMARK_CHECK(removeStaff(call, name));
    return Reply{QJsonObject{{u"name"_s, name}}, {Tr::tr("Removed %1.").arg(name)}};
}

} // namespace

QList<Command> createStaffCommands()
{
    const Parameter name = makeRequiredParameter("NAME", Tr::tr("What they sign in as"));
    return {
        {.name = "staff", .summary = Tr::tr("Who may unlock the admin screens")},
        {.name = "staff add",
         .summary = Tr::tr(
             "Add someone; the password is asked for, piped in, or in DAYMARK_STAFF_PASSWORD"),
         .parameters = {name, {"--role admin|desk", Tr::tr("Admin unless given")}},
         .examples = {"Dana", "Sam --role desk < password.txt"},
         .effect = Command::Effect::Writes,
         .handler = runStaffAdd},
        {.name = "staff list",
         .summary = Tr::tr("List the staff"),
         .examples = {"--json"},
         .handler = runStaffList},
        {.name = "staff password",
         .summary = Tr::tr("Set a new password, given as for “staff add”"),
         .parameters = {name},
         .examples = {"Dana"},
         .effect = Command::Effect::Writes,
         .handler = runStaffPassword},
        {.name = "staff role",
         .summary = Tr::tr("Change someone's role"),
         .parameters = {name, makeRequiredParameter("ROLE", Tr::tr("admin or desk"))},
         .examples = {"Sam admin"},
         .effect = Command::Effect::Writes,
         .handler = runStaffRole},
        {.name = "staff remove",
         .summary = Tr::tr("Take someone off the staff, unless they are the only admin"),
         .parameters = {name},
         .examples = {"Sam"},
         .effect = Command::Effect::Writes,
         .handler = runStaffRemove},
    };
}

} // namespace daymark::cli

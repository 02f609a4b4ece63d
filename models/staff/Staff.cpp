#include "models/staff/Staff.h"

#include "models/context/Audit.h"
#include "models/context/Throttle.h"
#include "models/core/JsonText.h"
#include "models/core/Names.h"
#include "models/core/Password.h"
#include "models/core/Tr.h"
#include "models/store/RecordNames.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

struct StaffCredentials
{
    StaffAccount account;
    QString hash;
};

QString makeStaffRecordName(const QString &staffName)
{
    return records::staff + normalizeCode(staffName.simplified());
}

QList<StaffCredentials> loadStaffCredentials(Reader &reader)
{
    QList<StaffCredentials> credentialsList;
    for (const QList staffRecords = reader.getRecords(siteOwner, records::staff);
         const Record &record : staffRecords) {
        const QJsonObject object = parseJsonObject(record.value);
        if (!object.isEmpty()) {
            credentialsList.append({{object["name"_L1].toString(),
                                     object["role"_L1] == "admin"_L1 ? Role::Admin : Role::Desk},
                                    object["hash"_L1].toString()});
        }
    }
    return credentialsList;
}

Result<StaffCredentials> findStaffCredentials(Reader &reader, const QString &name)
{
    for (const QList allCredentials = loadStaffCredentials(reader);
         const StaffCredentials &credentials : allCredentials) {
        if (makeStaffRecordName(credentials.account.name) == makeStaffRecordName(name))
            return credentials;
    }
    return makeFailure(Error::Kind::NotFound,
                       Tr::tr("No member of staff is called “%1”.").arg(name), ErrorField::Name);
}

Record makeCredentialsRecord(const StaffCredentials &credentials, Instant now)
{
    const QJsonObject value{
        {u"name"_s, credentials.account.name},
        {u"role"_s, credentials.account.role == Role::Admin ? u"admin"_s : u"desk"_s},
        {u"hash"_s, credentials.hash}};
    return {siteOwner, makeStaffRecordName(credentials.account.name), serializeJson(value), now};
}

Result<QString> validateAndHashPassword(const QString &password)
{
    if (password.size() < minPasswordLength) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("A password needs at least %1 characters.").arg(minPasswordLength),
            ErrorField::Password);
    }
    return hashPassword(password);
}

Result<> requireRemainingAdmin(Reader &reader, const StaffAccount &affectedAccount)
{
    const auto isAdmin = [](const StaffCredentials &credentials) {
        return credentials.account.role == Role::Admin;
    };
    if (affectedAccount.role != Role::Admin
        || std::ranges::count_if(loadStaffCredentials(reader), isAdmin) > 1)
        return {};
    return makeFailure(
        Error::Kind::Refused,
        Tr::tr("%1 is the only admin. Make someone else an admin first.").arg(affectedAccount.name),
        ErrorField::Role);
}

} // namespace

Result<Record> makeStaffRecord(const StaffAccount &account, const QString &password, Instant now)
{
    const QString name = account.name.simplified();
    if (name.isEmpty() || name.size() > maxTextLength) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("Staff need a name, of at most %1 characters.").arg(maxTextLength),
            ErrorField::Name);
    }
    return validateAndHashPassword(password).map([&](const QString &hash) {
        return makeCredentialsRecord({{name, account.role}, hash}, now);
    });
}

Result<QList<StaffAccount>> listStaff(const Context &context)
{
    return context.store.runRead([](Reader &reader) -> Result<QList<StaffAccount>> {
        QList<StaffAccount> accounts;
        for (const QList allCredentials = loadStaffCredentials(reader);
             const StaffCredentials &credentials : allCredentials)
            accounts.append(credentials.account);
        return accounts;
    });
}

Result<> addStaff(const Context &context, const StaffAccount &account, const QString &password)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    // Hash before the transaction: hashing is slow, and a transaction blocks check-ins.
    const Result<Record> record =
        makeStaffRecord(account, password, context.clock.getCurrentTime());
    DAYMARK_CHECK(record);
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        if (findStaffCredentials(writer, account.name)) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("Someone on the staff is already called “%1”. Choose another name.")
                    .arg(account.name),
                ErrorField::Name);
        }
        writer.saveChanges({.records = {*record}});
        writeAuditEntry(
            writer, context,
            {account.role == Role::Admin ? AuditCode::AdminAdded : AuditCode::DeskStaffAdded,
             {account.name.simplified()}});
        return {};
    });
}

Result<> changeStaff(const Context &context, const QString &name, const StaffChange &change)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const Result<QString> hash =
        change.password ? validateAndHashPassword(*change.password) : QString();
    DAYMARK_CHECK(hash);
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        Result<StaffCredentials> credentials = findStaffCredentials(writer, name);
        DAYMARK_CHECK(credentials);
        StaffAccount &account = credentials->account;
        const Role role = change.role.value_or(account.role);
        if (role == account.role && !change.password)
            return {};
        if (role != account.role) {
            DAYMARK_CHECK(requireRemainingAdmin(writer, account));
            account.role = role;
            writeAuditEntry(writer, context,
                            {role == Role::Admin ? AuditCode::AdminRoleSet : AuditCode::DeskRoleSet,
                             {account.name}});
        }
        if (change.password) {
            credentials->hash = *hash;
            resetFailedAttempts(writer, makeStaffRecordName(name));
            writeAuditEntry(writer, context, {AuditCode::PasswordChanged, {account.name}});
        }
        writer.saveChanges(
            {.records = {makeCredentialsRecord(*credentials, context.clock.getCurrentTime())}});
        return {};
    });
}

Result<> removeStaff(const Context &context, const QString &name)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return context.store.runWrite([&](Writer &writer) -> Result<> {
        const Result<StaffCredentials> credentials = findStaffCredentials(writer, name);
        DAYMARK_CHECK(credentials);
        DAYMARK_CHECK(requireRemainingAdmin(writer, credentials->account));
        writer.saveChanges(
            {.records = {
                 {siteOwner, makeStaffRecordName(name), {}, context.clock.getCurrentTime()}}});
        writeAuditEntry(writer, context, {AuditCode::StaffRemoved, {credentials->account.name}});
        return {};
    });
}

Result<StaffAccount> authenticateStaff(const Context &context, const QString &name,
                                       const QString &password)
{
    const Result<StaffCredentials> credentials =
        context.store.runRead([&](Reader &reader) { return findStaffCredentials(reader, name); });
    DAYMARK_CHECK(credentials);
    const Result<bool> isPasswordValid =
        verifyWithThrottle(context, makeStaffRecordName(name),
                           [&] { return verifyPassword(credentials->hash, password); });
    DAYMARK_CHECK(isPasswordValid);
    if (!*isPasswordValid)
        return makeFailure(Error::Kind::Denied, Tr::tr("That password is wrong."),
                           ErrorField::Password);
    return credentials->account;
}

} // namespace daymark

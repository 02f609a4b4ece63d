#pragma once

#include "models/context/Context.h"

namespace daymark {

struct StaffAccount
{
    QString name;
    Role role = Role::Admin;

    /// Returns a copy of @p kioskContext with this account as the actor and role.
    [[nodiscard]] Context makeContext(const Context &kioskContext) const
    {
        return {kioskContext.store, kioskContext.clock, name, role};
    }

    friend bool operator==(const StaffAccount &, const StaffAccount &) = default;
};

constexpr int minPasswordLength = 8;

/// Returns the accounts, sorted by name.
Result<QList<StaffAccount>> listStaff(const Context &context);
/// On failure, Error::field is "name" or "password".
Result<> addStaff(const Context &context, const StaffAccount &account, const QString &password);

/// Unset fields are left unchanged.
struct StaffChange
{
    std::optional<Role> role;
    std::optional<QString> password;
};

// The last admin can be neither demoted nor removed.
Result<> changeStaff(const Context &context, const QString &name, const StaffChange &change);
Result<> removeStaff(const Context &context, const QString &name);

/// Takes about 100 ms. After three failed attempts, the delay before each further attempt doubles,
/// up to five minutes. The delay persists across restarts.
Result<StaffAccount> authenticateStaff(const Context &context, const QString &name,
                                       const QString &password);

/// For other use cases: validates @p account and hashes @p password with Argon2id.
Result<Record> makeStaffRecord(const StaffAccount &account, const QString &password, Instant now);

} // namespace daymark

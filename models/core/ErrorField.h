#pragma once

#include <QString>

#include <array>

namespace daymark {

/// The input that caused an Error.
enum class ErrorField {
    None,
    // Members and staff.
    Number,
    Name,
    Email,
    Phone,
    Notes,
    Status,
    Expires,
    Joined,
    Badges,
    Groups,
    Pin,
    Password,
    PasswordAgain,
    Role,
    // Settings and rules.
    SiteName,
    Zone,
    DayStart,
    Accent,
    Logo,
    ClosedWeekdays,
    WeeklyGoal,
    PointsLadder,
    MakeUpWithinDays,
    Rewards,
    // The ledger and reports.
    Points,
    Reason,
    Days,
    Group,
    // The badge reader.
    Code,
    Scan,
    Samples,
    // Imports, exports and backups.
    Encoding,
    Sheet,
    Mapping,
    DateOrder,
    Marks,
    Month,
    DaysFromOne,
    Layout,
    Prefix,
    Directory,
    // Servers.
    Url,
    Host,
    Port,
    Database,
    Certificate,
};

struct ErrorFieldKey
{
    ErrorField field;
    const char *key;
};

inline constexpr auto errorFieldKeys = std::to_array<ErrorFieldKey>({
    {ErrorField::Number, "number"},
    {ErrorField::Name, "name"},
    {ErrorField::Email, "email"},
    {ErrorField::Phone, "phone"},
    {ErrorField::Notes, "notes"},
    {ErrorField::Status, "status"},
    {ErrorField::Expires, "expires"},
    {ErrorField::Joined, "joined"},
    {ErrorField::Badges, "badges"},
    {ErrorField::Groups, "groups"},
    {ErrorField::Pin, "pin"},
    {ErrorField::Password, "password"},
    {ErrorField::PasswordAgain, "passwordAgain"},
    {ErrorField::Role, "role"},
    {ErrorField::SiteName, "siteName"},
    {ErrorField::Zone, "zone"},
    {ErrorField::DayStart, "dayStart"},
    {ErrorField::Accent, "accent"},
    {ErrorField::Logo, "logo"},
    {ErrorField::ClosedWeekdays, "closedWeekdays"},
    {ErrorField::WeeklyGoal, "weeklyGoal"},
    {ErrorField::PointsLadder, "pointsLadder"},
    {ErrorField::MakeUpWithinDays, "makeUpWithinDays"},
    {ErrorField::Rewards, "rewards"},
    {ErrorField::Points, "points"},
    {ErrorField::Reason, "reason"},
    {ErrorField::Days, "days"},
    {ErrorField::Group, "group"},
    {ErrorField::Code, "code"},
    {ErrorField::Scan, "scan"},
    {ErrorField::Samples, "samples"},
    {ErrorField::Encoding, "encoding"},
    {ErrorField::Sheet, "sheet"},
    {ErrorField::Mapping, "mapping"},
    {ErrorField::DateOrder, "dateOrder"},
    {ErrorField::Marks, "marks"},
    {ErrorField::Month, "month"},
    {ErrorField::DaysFromOne, "daysFromOne"},
    {ErrorField::Layout, "layout"},
    {ErrorField::Prefix, "prefix"},
    {ErrorField::Directory, "folder"},
    {ErrorField::Url, "url"},
    {ErrorField::Host, "host"},
    {ErrorField::Port, "port"},
    {ErrorField::Database, "database"},
    {ErrorField::Certificate, "certificate"},
});

/// Returns the key of the input in a Form, such as "siteName". Empty for ErrorField::None.
[[nodiscard]] QString getFieldKey(ErrorField field);
/// The inverse of getFieldKey(). Returns ErrorField::None if no field has @p key.
[[nodiscard]] ErrorField parseErrorField(const QString &key);

} // namespace daymark

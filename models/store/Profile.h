#pragma once

#include "models/core/Day.h"

#include <QStringList>

#include <optional>

namespace daymark {

class AuditEvent;

/// Only an active member is checked in without staff approval.
enum class MemberStatus : quint8 {
    Active,
    Expired, ///< Never stored: derived for an active member after the expiry date.
    Suspended,
    Archived, ///< A former member. The history is kept, but lists exclude the member by default.
};

/// Returns the key used in records and on the command line, such as "active".
[[nodiscard]] QString getStatusKey(MemberStatus status);
/// Returns the translated display label, such as "Active".
[[nodiscard]] QString getStatusLabel(MemberStatus status);
/// The language-independent form of getStatusLabel(), for an argument of another event.
[[nodiscard]] AuditEvent makeStatusEvent(MemberStatus status);
Result<MemberStatus> parseStatus(const QString &key);

struct Profile
{
    QString number;
    QString name;
    QString email;
    QString phone;
    QStringList badges;
    QStringList groups;
    QString notes;
    MemberStatus status = MemberStatus::Active; ///< As set by staff; see getStatusOn().
    std::optional<Day> expires;                 ///< The last day on which the membership is valid.
    std::optional<Day> joined;                  ///< Unset if an import did not provide it.

    [[nodiscard]] MemberStatus getStatusOn(Day day) const
    {
        return status == MemberStatus::Active && expires && *expires < day ? MemberStatus::Expired
                                                                           : status;
    }

    friend bool operator==(const Profile &, const Profile &) = default;
};

} // namespace daymark

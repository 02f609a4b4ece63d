#pragma once

#include "app/cli/parser/Command.h"
#include "models/store/ProfileRecords.h"

namespace daymark::cli {

/// Loads the member identified by the CODE argument.
Result<Member> loadMemberFromCodeArgument(const SiteCall &call);

/// Builds a reply with the details of @p member. In @p messageTemplate, %1 is the name and %2 is
/// the number.
Result<Reply> buildMemberReply(const SiteCall &call, const Result<Member> &member,
                               const QString &messageTemplate);

/// Returns the JSON keys common to `members list` and `members show`.
[[nodiscard]] QJsonObject toJson(const MemberSummary &member, MemberStatus status);

/// The value of @p field in @p profile. An unset date is null.
[[nodiscard]] QJsonValue getFieldJson(const ProfileField &field, const Profile &profile);

[[nodiscard]] QString formatOptionalDay(std::optional<Day> day);

} // namespace daymark::cli

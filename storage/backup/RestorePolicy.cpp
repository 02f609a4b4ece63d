#include "storage/backup/RestorePolicy.h"

#include "models/import/ImportHistory.h"
#include "models/import/ImportRecords.h"
#include "models/members/RevokedCards.h"
#include "models/store/RecordNames.h"
#include "models/store/RetiredYears.h"

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

struct RestorePolicyRow
{
    QLatin1StringView name; ///< A prefix if it ends in a slash.
    RestoreAction action;
    RestoreCategory category;
};

/// The first row that matches applies.
constexpr RestorePolicyRow restorePolicyRows[]{
    {records::correction, RestoreAction::KeepWithMember, RestoreCategory::Corrections},
    {records::hold, RestoreAction::KeepWithMember, RestoreCategory::Holds},
    {records::ledger, RestoreAction::KeepWithMember, RestoreCategory::LedgerEntries},
    {records::badge, RestoreAction::KeepWithMember, RestoreCategory::Badges},
    {records::numberCard, RestoreAction::KeepWithMember, RestoreCategory::Badges},
    {records::status, RestoreAction::KeepWithMember, RestoreCategory::Statuses},
    {records::pin, RestoreAction::KeepWithMember, RestoreCategory::Pins},
    {records::erased, RestoreAction::Keep, RestoreCategory::Erasures},
    {records::staff, RestoreAction::Keep, RestoreCategory::Staff},
    {records::attempt, RestoreAction::Keep, RestoreCategory::FailedScans},
    {records::refusal, RestoreAction::Keep, RestoreCategory::FailedScans},
    {revokedCardPrefix, RestoreAction::Keep, RestoreCategory::Unlisted},
    {records::audit, RestoreAction::Keep, RestoreCategory::Unlisted},
    {records::retired, RestoreAction::Keep, RestoreCategory::Unlisted},
    {records::late, RestoreAction::Keep, RestoreCategory::Unlisted},

    {records::link, RestoreAction::Revert, RestoreCategory::Merges},
    {records::mergedFields, RestoreAction::Revert, RestoreCategory::Unlisted},
    {records::removed, RestoreAction::Revert, RestoreCategory::MissingMembers},
    {replacementsPrefix, RestoreAction::Revert, RestoreCategory::Unlisted},
    {records::firstRules, RestoreAction::Revert, RestoreCategory::Rules},
    {records::rules, RestoreAction::Revert, RestoreCategory::Rules},
    {records::closure, RestoreAction::Revert, RestoreCategory::Closures},
    {records::logoDigest, RestoreAction::Revert, RestoreCategory::Unlisted},
};

/// These local values describe the records and visits beside them.
constexpr std::array revertedLocalValuePrefixes{"import/"_L1, "retired/"_L1, "sync/"_L1};

} // namespace

RestorePolicy getRestorePolicy(const Record &record)
{
    if (record.name.startsWith(records::correction) && record.timestamp < importTimestampLimit)
        return {RestoreAction::Revert, RestoreCategory::Unlisted};
    for (const RestorePolicyRow &row : restorePolicyRows) {
        if (row.name.endsWith(u'/') ? record.name.startsWith(row.name) : record.name == row.name)
            return {row.action, row.category};
    }
    return {RestoreAction::Revert,
            record.owner == siteOwner ? RestoreCategory::Settings : RestoreCategory::MemberFields};
}

bool isPartOfMember(const Record &record)
{
    const RestoreCategory category = getRestorePolicy(record).category;
    return category != RestoreCategory::Unlisted && category != RestoreCategory::Merges;
}

bool isLocalValueKept(const QString &name)
{
    return std::ranges::none_of(revertedLocalValuePrefixes,
                                [&](QLatin1StringView prefix) { return name.startsWith(prefix); });
}

} // namespace daymark

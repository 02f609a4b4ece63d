#pragma once

#include "models/rules/History.h"
#include "models/store/Changes.h"
#include "models/store/Profile.h"

#include <functional>

namespace daymark {

/// Identifies one member within one BulkReader, and is meaningless outside it. Unlike an id it
/// needs no lookup, so a report resolves only the members that it lists.
enum class MemberIndex : quint32 {};

/// One member as read by a bulk pass: voids applied, merged ids combined.
struct BulkMember
{
    MemberIndex memberIndex{};
    bool isErased = false; ///< Erased members count in totals, but are never listed.
    History history;       ///< Its holds and ledger are in no particular order.
    std::optional<Day> joined;
};

/// A member's first real scan on a day that counts as visited.
struct Arrival
{
    MemberIndex memberIndex{};
    bool isErased = false;
    Day day;
    Instant timestamp;
    ScanMethod method = ScanMethod::Badge;
};

/// The id, number and name of the member at a MemberIndex.
struct IndexedMember
{
    MemberIndex memberIndex{};
    MemberId id{};
    QString number;
    QString name;
};

/// The fields that determine whether a member may check in.
struct Membership
{
    MemberIndex memberIndex{};
    MemberId id{};
    MemberStatus status = MemberStatus::Active;
    std::optional<Day> expires;
    QString name;
};

/// Runs queries over all members. Like the Reader that created it, it is valid only inside one
/// transaction, which reports any storage failure.
class BulkReader
{
public:
    enum class LedgerScope {
        None,
        MakeUps, ///< At least the entries that affect a streak.
        Points,  ///< At least those of MakeUps, and the entries that affect the balance.
        All,
    };

    /// Selects the data that a pass reads. Selecting less is faster.
    struct ReadOptions
    {
        /// Visits outside this range are excluded.
        DayRange days{Day::getMinDay(), Day::getMaxDay()};
        bool includeAbsentees = false; ///< Includes members without a visit in `days`.
        bool includeHolds = false;
        LedgerScope ledgerScope = LedgerScope::None;
        bool includeJoinDay = false;
        bool activeOnly = false; ///< Excludes suspended and archived members.
    };

    /// The BulkMember is valid only during the call.
    using Visitor = std::function<void(const BulkMember &)>;

    virtual ~BulkReader() = default;

    [[nodiscard]] virtual bool hasMembers() = 0;
    /// Restricts subsequent queries to the members of @p group. Returns false if it has none.
    [[nodiscard]] virtual bool filterByGroup(const QString &group) = 0;

    /// Calls @p visitor once for each member, in unspecified order, with a few thousand in memory
    /// at a time.
    virtual void forEachMember(const ReadOptions &options, const Visitor &visitor) = 0;

    /// Returns the exclusive upper bound of all member indexes. No index is 0.
    [[nodiscard]] virtual qsizetype getMemberIndexLimit() = 0;
    /// Calls @p visitor for each member with a single id and no voided day, ignoring the group
    /// filter.
    virtual void forEachSimpleMember(bool includeNames,
                                     const std::function<void(const Membership &)> &visitor) = 0;
    /// Calls the visitor with the normalizeCode() of every number and badge, in order, and the
    /// index of its holder. A number whose card was revoked has MemberIndex{0}, which requires a
    /// full lookup.
    virtual void forEachCode(const std::function<void(const QString &, MemberIndex)> &visitor) = 0;

    /// The ids for which Member::isRemoved is true. A pass treats them as anonymous.
    [[nodiscard]] virtual QList<MemberId> listRemovedMembers() = 0;

    /// Calls @p visitor for each arrival in @p days, one day at a time. Reads the visit log, which
    /// may have gaps on a shared site.
    virtual void forEachArrival(DayRange days,
                                const std::function<void(const Arrival &)> &visitor) = 0;

    /// Returns the first @p limit of @p memberIndexes in order of member number. Skips those
    /// without a number: erased members, and ids whose fields have not been synced to this machine.
    [[nodiscard]] virtual QList<IndexedMember>
    resolveMembers(const QList<MemberIndex> &memberIndexes, qsizetype limit) = 0;
};

} // namespace daymark

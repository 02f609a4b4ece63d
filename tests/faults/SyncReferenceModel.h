#pragma once

#include "models/core/Day.h"
#include "models/core/Ids.h"

#include <QStringList>

#include <map>
#include <set>

namespace daymark::test {

/// The expected state of a shared site, derived only from the ordered user actions and their
/// results. It is independent of stamps, feeds and merge rules.
struct SyncReferenceModel
{
    struct DayState
    {
        bool isVisited = false;
        bool wasEverVoided = false;
    };

    struct Person
    {
        QString number;
        QStringList names; ///< Every name assigned to the member, oldest first.
        std::map<Day, DayState> days;
        bool isErased = false;
    };

    using Link = std::pair<MemberId, MemberId>;
    [[nodiscard]] static Link makeLink(MemberId a, MemberId b) { return std::minmax(a, b); }

    /// Returns @p id and every id that @p links connect it to.
    [[nodiscard]] static std::set<MemberId> findLinkedIds(MemberId id, const std::set<Link> &links)
    {
        std::set<MemberId> found{id};
        for (size_t previousSize = 0; previousSize != found.size();) {
            previousSize = found.size();
            for (const auto &[a, b] : links) {
                if (found.contains(a) || found.contains(b))
                    found.insert({a, b});
            }
        }
        return found;
    }

    [[nodiscard]] bool isErasedWithin(MemberId id, const std::set<Link> &candidateLinks) const
    {
        return std::ranges::any_of(findLinkedIds(id, candidateLinks), [&](MemberId linkedId) {
            return members.at(linkedId).isErased;
        });
    }

    std::map<MemberId, Person> members;
    std::set<Link> links;
    std::set<Link> everLinked;
    /// Grants and hand-overs that were reported as successful.
    std::map<EntryId, MemberId> confirmedEntries;

    bool areClocksInSync = true; ///< If false, the order of edits and voids is undefined.
    /// If true, a double hand-over is allowed, provided that it is reported.
    bool hasRedisLostData = false;
    /// If true, a negative reward balance need not be a double hand-over.
    bool mergeWasUndone = false;
};

} // namespace daymark::test

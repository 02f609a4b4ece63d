#pragma once

#include "models/store/Store.h"

#include <QHash>
#include <QSet>

#include <vector>

namespace daymark {

/// An in-memory cache of nearly all members, indexed by code, for batch check-ins. It excludes
/// members whose check-in needs more than their history: see BulkReader::forEachSimpleMember().
/// Access is random and dominated by CPU cache misses, so it uses a few flat arrays.
class MemberCache
{
public:
    struct Entry
    {
        MemberId id{};
        std::optional<Day> expires;
        quint32 offset = 0; ///< The index of its first visit word in m_words.
        qint16 firstWord = 0;
        MemberStatus status : 8 = MemberStatus::Active;
        bool hasHoldsOrLedger = false; ///< If true, m_holdsAndLedgers has the member.
    };

    /// Allocates visit words up to the one that contains @p today.
    MemberCache(Reader &reader, Day today, bool shouldLoadNames);

    /// Excludes the members that other connections have scanned since the last call. Returns false
    /// if anything else has changed or @p today is out of range; the cache must then be discarded.
    [[nodiscard]] bool applyExternalChanges(Reader &reader, Day today);
    void excludeMember(MemberId member) { m_excludedMembers.insert(member); }

    /// Returns the member index for each of @p codes. Batched so that the CPU can prefetch.
    [[nodiscard]] std::vector<MemberIndex> findMemberIndexes(const QStringList &codes) const;
    /// Returns null unless the member is cached and @p day is within the entry's word range.
    [[nodiscard]] const Entry *findEntry(MemberIndex memberIndex, Day day) const;
    [[nodiscard]] QString getName(MemberIndex memberIndex) const
    {
        return m_names.value(qToUnderlying(memberIndex));
    }
    /// Sets the visit on @p day, and returns whether it was already set.
    bool testAndSetVisit(const Entry &entry, Day day);
    /// The returned reference is valid until the next call.
    [[nodiscard]] const History &getHistory(const Entry &entry);

private:
    static constexpr MemberIndex noMember{0};

    struct Slot
    {
        size_t digest = 0; ///< The hash of a code; 0 only in an empty slot.
        MemberIndex memberIndex = noMember;
    };

    void addMemberHistory(const BulkMember &bulkMember);
    /// Returns the index of the slot with @p digest, or of the empty slot where it would be
    /// inserted.
    [[nodiscard]] size_t findSlotIndex(size_t digest) const;

    int m_lastWord;
    std::vector<Entry> m_entries; ///< By member index. An entry with a null id is not cached.
    /// The visit words of each entry, from its `firstWord` to m_lastWord.
    std::vector<quint64> m_words;
    QHash<MemberId, History> m_holdsAndLedgers;
    QStringList m_names;
    std::vector<Slot> m_slots;
    QSet<MemberId> m_excludedMembers;
    History m_history;
};

} // namespace daymark

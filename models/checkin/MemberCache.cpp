#include "models/checkin/MemberCache.h"

#include "models/core/Names.h"

#include <bit>

namespace daymark {

namespace {

size_t computeCodeDigest(const QString &key)
{
    static_assert(sizeof(size_t) == 8, "size_t must be 64 bits, so that the digest of an unknown "
                                       "code does not collide with one of millions.");
    return qHash(key, 0) | 1U; // With seed 0, Qt hashes strings with SipHash on every CPU.
}

} // namespace

MemberCache::MemberCache(Reader &reader, Day today, bool shouldLoadNames)
    : m_lastWord(DaySet::getWordIndex(today))
{
    std::ignore = reader.takeExternallyScannedMembers();
    const std::unique_ptr<BulkReader> bulkReader = reader.createBulkReader();
    m_entries.resize(bulkReader->getMemberIndexLimit());
    m_names.resize(shouldLoadNames ? bulkReader->getMemberIndexLimit() : 0);
    bulkReader->forEachSimpleMember(shouldLoadNames, [&](const Membership &member) {
        m_entries.at(qToUnderlying(member.memberIndex)) = {
            .id = member.id, .expires = member.expires, .status = member.status};
        if (shouldLoadNames)
            m_names[qToUnderlying(member.memberIndex)] = member.name;
    });
    bulkReader->forEachMember(
        {.includeAbsentees = true,
         .includeHolds = true,
         .ledgerScope = BulkReader::LedgerScope::Points},
        [this](const BulkMember &bulkMember) { addMemberHistory(bulkMember); });

    std::vector<Slot> codes;
    bulkReader->forEachCode([&](const QString &key, MemberIndex memberIndex) {
        codes.push_back({computeCodeDigest(key), memberIndex});
    });
    m_slots.resize(std::bit_ceil(codes.size() * 3 / 2 + 1));
    for (const Slot &code : codes) {
        Slot &slot = m_slots[findSlotIndex(code.digest)];
        slot = {code.digest, slot.digest == 0 || slot.memberIndex == code.memberIndex
                                 ? code.memberIndex
                                 : noMember};
    }
}

void MemberCache::addMemberHistory(const BulkMember &bulkMember)
{
    if (qToUnderlying(bulkMember.memberIndex) >= m_entries.size())
        return;
    Entry &entry = m_entries[qToUnderlying(bulkMember.memberIndex)];
    const History &history = bulkMember.history;
    const int firstWord =
        history.visits.isEmpty()
            ? m_lastWord
            : std::min(DaySet::getWordIndex(history.visits.getBounds().first), m_lastWord);
    entry.offset = static_cast<quint32>(m_words.size());
    entry.firstWord = static_cast<qint16>(firstWord);
    for (int word = firstWord; word <= m_lastWord; ++word)
        m_words.push_back(history.visits.getWord(word));

    entry.hasHoldsOrLedger = !history.holds.isEmpty() || !history.ledger.isEmpty();
    if (entry.hasHoldsOrLedger)
        m_holdsAndLedgers.insert(entry.id, {.holds = history.holds, .ledger = history.ledger});
}

size_t MemberCache::findSlotIndex(size_t digest) const
{
    const size_t mask = m_slots.size() - 1;
    size_t index = digest >> 1U & mask;
    while (m_slots[index].digest != 0 && m_slots[index].digest != digest)
        index = (index + 1) & mask;
    return index;
}

bool MemberCache::applyExternalChanges(Reader &reader, Day today)
{
    const std::optional<QList<MemberId>> scannedIds = reader.takeExternallyScannedMembers();
    for (const QList ids = scannedIds.value_or(QList<MemberId>()); const MemberId id : ids)
        excludeMember(id);
    return scannedIds && DaySet::getWordIndex(today) <= m_lastWord;
}

std::vector<MemberIndex> MemberCache::findMemberIndexes(const QStringList &codes) const
{
    std::vector<size_t> digests(codes.size());
    std::ranges::transform(codes, digests.begin(), [](const QString &code) {
        return computeCodeDigest(normalizeCode(code));
    });
    std::vector<MemberIndex> memberIndexes(codes.size());
    std::ranges::transform(digests, memberIndexes.begin(), [this](size_t digest) {
        return m_slots[findSlotIndex(digest)].memberIndex;
    });
    return memberIndexes;
}

const MemberCache::Entry *MemberCache::findEntry(MemberIndex memberIndex, Day day) const
{
    if (qToUnderlying(memberIndex) >= m_entries.size())
        return nullptr;
    const Entry &entry = m_entries[qToUnderlying(memberIndex)];
    const bool isInRange =
        DaySet::getWordIndex(day) >= entry.firstWord && DaySet::getWordIndex(day) <= m_lastWord;
    return isInRange && entry.id != MemberId{} && !m_excludedMembers.contains(entry.id) ? &entry
                                                                                        : nullptr;
}

bool MemberCache::testAndSetVisit(const Entry &entry, Day day)
{
    quint64 &word = m_words[entry.offset + DaySet::getWordIndex(day) - entry.firstWord];
    const quint64 bit = quint64{1} << DaySet::getBitIndex(day);
    return (std::exchange(word, word | bit) & bit) != 0;
}

const History &MemberCache::getHistory(const Entry &entry)
{
    const History holdsAndLedger =
        entry.hasHoldsOrLedger ? m_holdsAndLedgers.value(entry.id) : History();
    m_history.holds = holdsAndLedger.holds;
    m_history.ledger = holdsAndLedger.ledger;
    m_history.visits.assignWords(
        entry.firstWord,
        std::span(m_words).subspan(entry.offset, m_lastWord - entry.firstWord + 1));
    return m_history;
}

} // namespace daymark

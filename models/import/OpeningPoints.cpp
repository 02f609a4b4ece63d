#include "models/import/OpeningPoints.h"

#include "models/core/Tr.h"

namespace daymark {

namespace {

constexpr quint64 maxOpeningEntries = 1 << 16;

quint64 getEntryIdOffset(MemberId member, const LedgerEntry &entry)
{
    return static_cast<quint64>(entry.id) - static_cast<quint64>(member);
}

} // namespace

bool isOpeningEntry(MemberId member, const LedgerEntry &entry)
{
    return getEntryIdOffset(member, entry) < maxOpeningEntries;
}

std::optional<LedgerEntry> makeOpeningEntry(MemberId member, const History &history, int points)
{
    for (const QList entries = history.getEffectiveEntries(Day::getMaxDay());
         const LedgerEntry &entry : entries) {
        if (isOpeningEntry(member, entry))
            points -= entry.points;
    }
    if (points == 0)
        return std::nullopt;
    const auto previousCount = std::ranges::count_if(
        history.ledger, [&](const LedgerEntry &entry) { return isOpeningEntry(member, entry); });
    return LedgerEntry{
        .id = EntryId{static_cast<quint64>(member) + static_cast<quint64>(previousCount)},
        .kind = LedgerEntry::Kind::Adjustment,
        .points = points,
        .reason = Tr::tr("Opening points")};
}

} // namespace daymark

#include "models/rewards/Rewards.h"

#include "models/context/ClockGuard.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/members/MergedLedger.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RetiredYears.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Kind = LedgerEntry::Kind;

/// Validates and fills in the fields that are specific to one kind of entry.
using LedgerEntryBuilder = std::function<Result<>(const MemberView &, LedgerEntry &)>;

Result<MemberView> commitLedgerEntry(const Context &context, const MemberRef &memberRef,
                                     SpendValidationScope validationScope,
                                     const LedgerEntryBuilder &buildEntry)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    std::optional<MemberView> updatedView;
    const auto planRecord = [&](Reader &reader) -> Result<Record> {
        Result<Member> member = findMember(reader, memberRef);
        DAYMARK_CHECK(member);
        DAYMARK_CHECK(requireCompleteHistory(reader));
        const Result<Instant> now = getTrustedTime(reader, context.clock);
        DAYMARK_CHECK(now);
        const Day today = reader.getSite().toDay(*now);
        // A spend dated in the future by a kiosk with a fast clock still counts.
        for (LedgerEntry &existingEntry : member->history.ledger)
            existingEntry.day = std::min(existingEntry.day, today);

        LedgerEntry entry{.id = generateRandomId<EntryId>(),
                          .timestamp = *now,
                          .day = today,
                          .kiosk = reader.getKioskId(),
                          .actor = context.actor};
        DAYMARK_CHECK(buildEntry(MemberView::fromMember(reader.getSite(), *member, today), entry));
        member->history.ledger.append(entry);
        updatedView = MemberView::fromMember(reader.getSite(), *member, today);
        return makeLedgerRecord(selectLedgerOwner(reader, *member, entry, today), entry);
    };
    const auto saveLocally = [&](Writer &writer) -> Result<> {
        return planRecord(writer).map(
            [&](const Record &record) { writer.saveChanges({.records = {record}}); });
    };
    DAYMARK_CHECK(validationScope == SpendValidationScope::Site
                      ? context.store.commitSpend(planRecord)
                      : context.store.runWrite(saveLocally));
    return *updatedView;
}

Result<MemberView> commitSpendEntry(const Context &context, const MemberRef &memberRef,
                                    SpendValidationScope validationScope,
                                    const LedgerEntryBuilder &buildEntry)
{
    if (validationScope == SpendValidationScope::Local)
        DAYMARK_CHECK(context.requireRole(Role::Admin));
    return commitLedgerEntry(context, memberRef, validationScope, buildEntry);
}

Result<Reward> findReward(const MemberView &view, const QString &id)
{
    QStringList knownIds;
    for (const RewardBalance &balance : view.stats.rewards) {
        if (balance.reward.id == id)
            return balance.reward;
        knownIds.append(balance.reward.id);
    }
    return makeFailure(Error::Kind::NotFound,
                       knownIds.isEmpty()
                           ? Tr::tr("There is no reward “%1”: the rules have none.").arg(id)
                           : Tr::tr("There is no reward “%1”. The rewards are: %2.")
                                 .arg(id, knownIds.join(", "_L1)));
}

Result<> requireAvailableReward(const MemberView &view, const QString &id)
{
    const Result<Reward> reward = findReward(view, id);
    DAYMARK_CHECK(reward);
    if (view.stats.getAvailableCount(id) > 0)
        return {};
    return makeFailure(
        Error::Kind::Refused,
        Tr::tr("%1 has no “%2” available. It must be earned, bought or granted first.")
            .arg(view.member.profile.name, reward->name));
}

Result<> requireMissedDay(const MemberView &view, Day day)
{
    const auto makeRefusal = [&](const QString &message) {
        return makeFailure(Error::Kind::Refused, message.arg(day.toString()));
    };
    const Attendance &attendance = view.stats.attendance;
    const int makeUpWindowDays = view.site.rules.getRulesOn(attendance.today).makeUpWithinDays;
    if (day >= attendance.today)
        return makeRefusal(Tr::tr("%1 is not over yet. Only a missed day can be made up."));
    if (attendance.visited.contains(day))
        return makeRefusal(Tr::tr("%1 was visited, so it needs no make-up."));
    if (attendance.madeUp.contains(day))
        return makeRefusal(Tr::tr("%1 has been made up already."));
    if (day < attendance.visited.getBounds().first)
        return makeRefusal(Tr::tr("%1 is before this member's first visit, so it was not missed."));
    if (attendance.excusable.contains(day))
        return makeRefusal(Tr::tr("%1 was closed or on hold, so it does not break the streak."));
    if (attendance.today - day > makeUpWindowDays)
        return makeRefusal(Tr::tr("%1 is too long ago. Make-ups reach back %n day(s).", nullptr,
                                  makeUpWindowDays));
    return {};
}

Result<> setEntryReason(LedgerEntry &entry, const QString &reason)
{
    entry.reason = reason.simplified();
    if (entry.reason.isEmpty() || entry.reason.size() > maxTextLength) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("Give a reason, of at most %1 characters.").arg(maxTextLength),
                           ErrorField::Reason);
    }
    return {};
}

} // namespace

Result<MemberView> grantReward(const Context &context, const MemberRef &memberRef,
                               const QString &rewardId)
{
    return commitLedgerEntry(context, memberRef, SpendValidationScope::Local,
                             [&](const MemberView &view, LedgerEntry &entry) -> Result<> {
                                 entry.kind = Kind::Grant;
                                 entry.reward = rewardId;
                                 DAYMARK_CHECK(findReward(view, rewardId));
                                 return {};
                             });
}

Result<MemberView> buyReward(const Context &context, const MemberRef &memberRef,
                             const QString &rewardId, SpendValidationScope validationScope)
{
    const auto buildEntry = [&](const MemberView &view, LedgerEntry &entry) -> Result<> {
        const Result<Reward> reward = findReward(view, rewardId);
        DAYMARK_CHECK(reward);
        if (reward->trigger != Reward::Trigger::Price
            || !view.site.rules.getRulesOn(entry.day).findReward(rewardId)) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("“%1” is not for sale. Staff can grant it.").arg(reward->name));
        }
        if (view.stats.points < reward->amount) {
            return makeFailure(
                Error::Kind::Refused,
                Tr::tr("“%1” costs %n point(s), and %2 has %3.", nullptr, reward->amount)
                    .arg(reward->name, view.member.profile.name,
                         QString::number(view.stats.points)));
        }
        entry.kind = Kind::Purchase;
        entry.reward = rewardId;
        entry.points = -reward->amount;
        return {};
    };
    return commitSpendEntry(context, memberRef, validationScope, buildEntry);
}

Result<MemberView> handOverReward(const Context &context, const MemberRef &memberRef,
                                  const QString &rewardId, SpendValidationScope validationScope)
{
    return commitSpendEntry(context, memberRef, validationScope,
                            [&](const MemberView &view, LedgerEntry &entry) {
                                entry.kind = Kind::HandOver;
                                entry.reward = rewardId;
                                return requireAvailableReward(view, rewardId);
                            });
}

Result<MemberView> makeUpDay(const Context &context, const MemberRef &memberRef, Day day,
                             SpendValidationScope validationScope)
{
    return commitSpendEntry(context, memberRef, validationScope,
                            [&](const MemberView &view, LedgerEntry &entry) -> Result<> {
                                entry.kind = Kind::MakeUp;
                                entry.reward = makeUpRewardId;
                                entry.day = day;
                                DAYMARK_CHECK(requireMissedDay(view, day));
                                return requireAvailableReward(view, makeUpRewardId);
                            });
}

Result<MemberView> adjustPoints(const Context &context, const MemberRef &memberRef, int points,
                                const QString &reason)
{
    return commitLedgerEntry(context, memberRef, SpendValidationScope::Local,
                             [&](const MemberView &, LedgerEntry &entry) -> Result<> {
                                 if (points == 0) {
                                     return makeFailure(
                                         Error::Kind::Invalid,
                                         Tr::tr("An adjustment needs a number other than zero."),
                                         ErrorField::Points);
                                 }
                                 entry.kind = Kind::Adjustment;
                                 entry.points = points;
                                 return setEntryReason(entry, reason);
                             });
}

Result<MemberView> reverseEntry(const Context &context, const MemberRef &memberRef, EntryId entry,
                                const QString &reason)
{
    const auto buildEntry = [&](const MemberView &view, LedgerEntry &reversal) -> Result<> {
        const QList<LedgerEntry> effectiveEntries =
            view.member.history.getEffectiveEntries(reversal.day);
        if (std::ranges::count(effectiveEntries, entry, &LedgerEntry::id) == 0) {
            return makeFailure(Error::Kind::NotFound,
                               Tr::tr("This member has no entry %1, or it is reversed already.")
                                   .arg(formatId(entry)));
        }
        reversal.kind = Kind::Reversal;
        reversal.reversedEntryId = entry;
        return setEntryReason(reversal, reason);
    };
    return commitLedgerEntry(context, memberRef, SpendValidationScope::Local, buildEntry);
}

bool canBeMadeUp(const MemberView &view, Day day)
{
    return requireMissedDay(view, day).has_value();
}

Result<int> parsePoints(const QString &text)
{
    constexpr int maxPoints = 1'000'000;
    bool isNumber = false;
    const int points =
        text.normalized(QString::NormalizationForm_KC).replace(u'−', u'-').toInt(&isNumber);
    if (isNumber && points >= -maxPoints && points <= maxPoints)
        return points;
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("Give a whole number such as 10 or -10, of at most %L1.").arg(maxPoints),
        ErrorField::Points);
}

} // namespace daymark

#include "models/sharing/Conflicts.h"

#include "models/rules/MemberStats.h"
#include "models/store/RetiredYears.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr auto doubleSpendKeyPrefix = "overspent/"_L1;

MemberSummary makeConflictMemberSummary(const Member &member)
{
    const Profile &profile = member.profile;
    return {member.id, profile.number, profile.name, profile.email, profile.badges};
}

std::optional<Conflicts::DoubleSpend> findDoubleSpend(Reader &reader, const Clock &clock,
                                                      const QString &id)
{
    const Member member = loadMember(reader, parseId<MemberId>(id).value_or(siteOwner));
    if (!member.isPresent() || !requireCompleteHistory(reader))
        return std::nullopt;
    // Another kiosk's clock may already be in the next day.
    const MemberStats stats = MemberStats::fromHistory(
        member.history, reader.getSite(), reader.getSite().toDay(clock.getCurrentTime()) + 1);
    Conflicts::DoubleSpend doubleSpend{.member = makeConflictMemberSummary(member),
                                       .points = std::max<qint64>(-stats.points, 0)};
    for (const RewardBalance &balance : stats.rewards) {
        if (balance.getAvailableCount() < 0)
            doubleSpend.rewards.append(balance.reward.name);
    }
    return doubleSpend.points > 0 || !doubleSpend.rewards.isEmpty() ? std::optional(doubleSpend)
                                                                    : std::nullopt;
}

} // namespace

Result<Conflicts> loadConflicts(const Context &context)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<Conflicts> {
        Conflicts conflicts;
        for (const QStringList codes = reader.findDuplicateCodes(); const QString &code : codes) {
            Conflicts::DuplicateCode duplicateCode{code};
            for (const QList matches = matchMembers(reader, code); const Member &member : matches)
                duplicateCode.members.append(makeConflictMemberSummary(member));
            if (duplicateCode.members.size() > 1)
                conflicts.duplicateCodes.append(duplicateCode);
        }
        QList<MemberId> listedIds;
        for (const QMap candidates = reader.getLocalValues(doubleSpendKeyPrefix);
             const QString &id : candidates) {
            const std::optional doubleSpend = findDoubleSpend(reader, context.clock, id);
            if (doubleSpend && !listedIds.contains(doubleSpend->member.id)) {
                listedIds.append(doubleSpend->member.id);
                conflicts.doubleSpends.append(*doubleSpend);
            }
        }
        return conflicts;
    });
}

void markPossibleDoubleSpend(Writer &writer, MemberId member)
{
    writer.setLocalValue(doubleSpendKeyPrefix + formatId(member), formatId(member));
}

void pruneDoubleSpendCandidates(Writer &writer, const Clock &clock)
{
    for (const QMap candidates = writer.getLocalValues(doubleSpendKeyPrefix);
         const QString &id : candidates) {
        if (!findDoubleSpend(writer, clock, id))
            writer.setLocalValue(doubleSpendKeyPrefix + id, {});
    }
}

} // namespace daymark

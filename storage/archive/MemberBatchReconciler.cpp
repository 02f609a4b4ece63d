#include "storage/archive/MemberBatchReconciler.h"

#include "models/rules/MemberStatsCalculator.h"
#include "models/store/LedgerRecords.h"
#include "models/store/MemberSource.h"
#include "storage/archive/Literals.h"

#include <QSet>

namespace daymark::archive {

namespace {

constexpr qsizetype maxCodeSize = 255;

void accumulateVisitorCounts(DayCounts &visitorCounts, const QByteArrayList &userSignRows, int sign)
{
    constexpr qsizetype dateSize = std::size("'2026-03-09'") - 1;
    for (const QByteArray &row : userSignRows)
        visitorCounts[row.sliced(row.indexOf(',') + 1, dateSize)] += sign;
}

QByteArrayList buildLedgerRows(const Member &member)
{
    QSet<EntryId> effectiveIds;
    for (const QList effectiveEntries = member.history.getEffectiveEntries(Day::getMaxDay());
         const LedgerEntry &entry : effectiveEntries)
        effectiveIds.insert(entry.id);
    QByteArrayList rows;
    for (const LedgerEntry &entry : member.history.ledger) {
        const bool isReversal = entry.kind == LedgerEntry::Kind::Reversal;
        rows.append(formatLiterals(member.id, entry.id, getLedgerKindKey(entry.kind), entry.day,
                                   entry.timestamp, entry.reward, entry.points,
                                   effectiveIds.contains(entry.id),
                                   isReversal ? std::optional(entry.reversedEntryId) : std::nullopt,
                                   entry.kiosk, entry.actor, entry.reason));
    }
    return rows;
}

/// A day's points do not depend on later days, so the archive needs no clock.
Day getLastHistoryDay(const History &history)
{
    Day last = history.visits.isEmpty() ? Day::getMinDay() : history.visits.getBounds().last;
    for (const LedgerEntry &entry : history.ledger)
        last = std::max(last, entry.day);
    return last;
}

} // namespace

MemberBatchReconciler::MemberBatchReconciler(Store &store, const Site &site,
                                             TableReconciler &reconciler)
    : m_store(store)
    , m_site(site)
    , m_reconciler(reconciler)
{}

/// Also loads every id that is or was merged with one of @p ids.
Result<> MemberBatchReconciler::loadEntries(QList<MemberId> ids)
{
    while (!ids.isEmpty()) {
        Result<ArchivedSourceData> remoteData = readArchivedSourceData(
            m_reconciler.getConnection(), buildInCondition("member_id", ids));
        DAYMARK_CHECK(remoteData);
        QList<MemberId> linked;
        DAYMARK_CHECK(m_store.runRead([&](Reader &reader) -> Result<> {
            for (const MemberId id : std::as_const(ids)) {
                const MemberSourceData localData = readLocalSourceData(reader, id);
                Entry &entry = m_entries[id] = {remoteData->byOwner[id], localData};
                entry.merged.mergeFrom(entry.archived);
                entry.isAhead = entry.merged != localData;
                linked += entry.merged.getLinkedIds();
            }
            return {};
        }));
        linked.removeIf([&](MemberId id) { return m_entries.contains(id); });
        ids = linked;
    }
    resolveMembers();
    return {};
}

void MemberBatchReconciler::resolveMembers()
{
    const MemberSource source{
        .getRecords = [&](MemberId id) { return m_entries.at(id).merged.records.values(); },
        .getMarkedDays = [&](MemberId id) { return m_entries.at(id).merged.days; }};
    for (auto &[id, entry] : m_entries) {
        entry.member = loadMember(source, id);
        // Erasing one id applies to its merged ids even before a kiosk has propagated the mark.
        if (entry.member.isErased) {
            for (const MemberId mergedId : std::as_const(entry.member.ids))
                m_entries.at(mergedId).merged.dropPersonalRecords();
            entry.member = loadMember(source, id);
        }
    }
}

void MemberBatchReconciler::addProfileRows(TargetRows &rows, MemberId id, const Entry &entry)
{
    rows.records += buildRecordRows(entry.merged);
    const Member &member = entry.member;
    if (member.id != id)
        rows.merges.append(formatLiterals(id, member.id));
    if (member.id != id || !member.isPresent())
        return;
    const Profile &profile = member.profile;
    rows.members.append(formatLiterals(id, profile.number.left(maxCodeSize), profile.name,
                                       profile.email, getStatusKey(profile.status), profile.joined,
                                       profile.expires));
    for (const QString &group : profile.groups)
        rows.groups.append(formatLiterals(id, group.left(maxCodeSize)));
    rows.ledger += buildLedgerRows(member);
}

void MemberBatchReconciler::addDayRows(TargetRows &rows, MemberId id, const Entry &entry,
                                       Day firstDay) const
{
    if (!entry.merged.days.isEmpty())
        rows.markedDays.append(buildMarkedDaysRow(id, entry.merged.days));
    if (entry.member.id != id)
        return;
    const History &history = entry.member.history;
    const Attendance attendance =
        MemberStatsCalculator(m_site, getLastHistoryDay(history)).computeAttendance(history);
    for (const QList days =
             attendance.attended.getIntersection({firstDay, attendance.today}).toList();
         const Day day : days) {
        (attendance.visited.contains(day) ? rows.userSign : rows.madeUp)
            .append(formatLiterals(id, day, computePointsEarned(attendance, m_site, {day, day})));
    }
}

void MemberBatchReconciler::reconcileProfileRows(
    const TargetRows &rows, const std::function<QByteArray(const char *)> &buildCondition)
{
    m_reconciler.reconcileRows(tables::records, buildCondition("member_id"), rows.records);
    m_reconciler.reconcileRows(tables::merges, buildCondition("member_id"), rows.merges);
    m_reconciler.reconcileRows(tables::members, buildCondition("user_id"), rows.members);
    m_reconciler.reconcileRows(tables::memberGroups, buildCondition("user_id"), rows.groups);
    m_reconciler.reconcileRows(tables::ledger, buildCondition("user_id"), rows.ledger);
}

Result<> MemberBatchReconciler::reconcileRange(const QList<MemberId> &ids, MemberId first,
                                               MemberId last, DayCounts &visitorCounts)
{
    DAYMARK_CHECK(loadEntries(ids));
    TargetRows rows;
    for (const MemberId id : ids) {
        const Entry &entry = m_entries.at(id);
        addProfileRows(rows, id, entry);
        addDayRows(rows, id, entry, Day::getMinDay());
        m_aheadOfLocalCount += entry.isAhead ? 1 : 0;
    }
    const auto buildCondition = [&](const QByteArray &column) -> QByteArray {
        // No member has the id 0, but the site's records do.
        const MemberId from = column == "member_id" ? std::max(first, MemberId{1}) : first;
        return column + " BETWEEN " + formatLiteral(from) + " AND " + formatLiteral(last);
    };
    reconcileProfileRows(rows, buildCondition);
    m_reconciler.reconcileRows(tables::markedDays, buildCondition("member_id"), rows.markedDays);
    m_reconciler.reconcileRows(tables::madeUp, buildCondition("user_id"), rows.madeUp);
    m_reconciler.reconcileRows(tables::userSign, buildCondition("user_id"), rows.userSign);
    accumulateVisitorCounts(visitorCounts, rows.userSign, 1);
    return {};
}

Result<> MemberBatchReconciler::reconcileChanged(const QList<MemberId> &ids,
                                                 DayCounts &visitorCounts)
{
    DAYMARK_CHECK(loadEntries(ids));
    TargetRows rows;
    QList<MemberId> rewrittenIds;
    QList<MemberId> affectedIds;
    QMap<Day, QList<MemberId>> idsByFirstDay;
    for (const auto &[id, entry] : m_entries) {
        // A change to one id may affect any row of a linked id.
        const bool needsFullRewrite = entry.merged.records != entry.archived.records
                                      || !entry.merged.getLinkedIds().isEmpty()
                                      || entry.member.id != id;
        const DaySet addedDays = entry.merged.days - entry.archived.days;
        if (!needsFullRewrite && addedDays.isEmpty())
            continue;
        if (needsFullRewrite) {
            rewrittenIds.append(id);
            addProfileRows(rows, id, entry);
        }
        const Day firstDay = needsFullRewrite ? Day::getMinDay() : addedDays.getBounds().first;
        affectedIds.append(id);
        idsByFirstDay[firstDay].append(id);
        addDayRows(rows, id, entry, firstDay);
    }
    if (affectedIds.isEmpty())
        return {};

    QByteArrayList ranges;
    for (const auto &[firstDay, group] : idsByFirstDay.asKeyValueRange())
        ranges.append(buildInCondition("user_id", group)
                      + " AND sign_date >= " + formatLiteral(firstDay));
    reconcileProfileRows(
        rows, [&](const char *column) { return buildInCondition(column, rewrittenIds); });
    m_reconciler.reconcileRows(tables::markedDays, buildInCondition("member_id", affectedIds),
                               rows.markedDays);
    m_reconciler.reconcileRows(tables::madeUp, ranges.join(" OR "), rows.madeUp);
    const TableReconciler::RowChanges visitChanges =
        m_reconciler.reconcileRows(tables::userSign, ranges.join(" OR "), rows.userSign);
    accumulateVisitorCounts(visitorCounts, visitChanges.addedRows, 1);
    accumulateVisitorCounts(visitorCounts, visitChanges.removedKeys, -1);
    return {};
}

} // namespace daymark::archive

#pragma once

#include "models/store/Member.h"
#include "storage/archive/MemberSourceData.h"
#include "storage/archive/TableReconciler.h"

namespace daymark::archive {

/// Visitor counts, keyed by the formatLiteral() of the day.
using DayCounts = QHash<QByteArray, qint64>;

/// Merges the local and archived data of a batch of members, and reconciles the rows derived from
/// it. An instance handles one page of a pass, inside one MySQL transaction.
class MemberBatchReconciler
{
public:
    MemberBatchReconciler(Store &store, const Site &site, TableReconciler &reconciler);

    /// Reconciles every row with an id from @p first to @p last; @p ids are the known ids in that
    /// range. Adds their visits to @p visitorCounts.
    Result<> reconcileRange(const QList<MemberId> &ids, MemberId first, MemberId last,
                            DayCounts &visitorCounts);
    /// Reconciles only the rows that changes to @p ids can affect. Adds inserted visits to @p
    /// visitorCounts, and subtracts deleted ones.
    Result<> reconcileChanged(const QList<MemberId> &ids, DayCounts &visitorCounts);

    /// Returns the number of members for which the archive has data that the data directory lacks.
    [[nodiscard]] int getAheadOfLocalCount() const { return m_aheadOfLocalCount; }

private:
    struct Entry
    {
        MemberSourceData archived;
        MemberSourceData merged;
        bool isAhead = false;
        Member member;
    };

    /// The target content of the tables.
    struct TargetRows
    {
        QByteArrayList records, markedDays, userSign, madeUp, members, groups, merges, ledger;
    };

    Result<> loadEntries(QList<MemberId> ids);
    void resolveMembers();
    static void addProfileRows(TargetRows &rows, MemberId id, const Entry &entry);
    void addDayRows(TargetRows &rows, MemberId id, const Entry &entry, Day firstDay) const;
    void reconcileProfileRows(const TargetRows &rows,
                              const std::function<QByteArray(const char *)> &buildCondition);

    Store &m_store;
    const Site &m_site;
    TableReconciler &m_reconciler;
    std::map<MemberId, Entry> m_entries;
    int m_aheadOfLocalCount = 0;
};

} // namespace daymark::archive

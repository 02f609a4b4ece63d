#pragma once

#include "storage/sqlite/queries/MemberListIndex.h"
#include "storage/sqlite/records/LocalValues.h"
#include "storage/sqlite/store/ArchiveTransaction.h"
#include "storage/sqlite/store/BackupTransaction.h"
#include "storage/sqlite/store/SyncTransaction.h"
#include "storage/sqlite/visits/DeferredWriteQueue.h"

namespace daymark::sqlite {

/// One SQLite transaction, which delegates each query to the corresponding table. Private to
/// storage/sqlite: other directories use one of its base classes.
class SqliteTransaction final : public SyncTransaction,
                                public BackupTransaction,
                                public ArchiveTransaction
{
public:
    explicit SqliteTransaction(Database &database);

    // Transaction lifecycle.
    void refreshCaches();
    void flushJournal() override;
    void invalidateCaches();
    /// Returns true once after a member has been erased.
    [[nodiscard]] bool takeErasureFlag() { return std::exchange(m_hasErasure, false); }
    /// Buffers saved changes until takeDeferredWrite(). They and @p queuedChanges are visible only
    /// in per-member reads.
    void beginDeferredWrite(const QList<Changes> &queuedChanges);
    [[nodiscard]] DeferredWrite takeDeferredWrite();
    /// Records @p scans that this connection saves or overlays for another connection.
    void recordExternalScans(const QList<Scan> &scans);
    void foldJournal() override { m_journal.foldScans(); }
    /// From now on, save() replaces the stamps that were read from @p clock while it is untrusted.
    void setClock(const Clock &clock) { m_clock = &clock; }

    const Site &getSite() override;
    KioskId getKioskId() override { return m_kiosk; }
    QList<Record> getRecords(MemberId owner, const QString &prefix) override;
    QList<Record> getNewestRecords(const QString &prefix, int limit,
                                   const RecordCursor &before) override;
    DaySet getMarkedDays(MemberId member) override;
    QList<Scan> getScans(MemberId member, Day day) override;
    QList<MemberId> findMembersByCode(const QString &code) override;
    QStringList findDuplicateCodes() override { return m_records.findDuplicateCodes(); }
    QList<MemberId> queryMemberIds(const MemberQuery &query) override;
    MemberSlice queryMemberSlice(const MemberQuery &query, int offset, int count) override
    {
        return m_memberListIndex.querySlice(query, offset, count);
    }
    QList<MemberId> suggestMembers(const QString &text, int limit) override
    {
        return m_memberListIndex.suggestMembers(text, limit);
    }
    QStringList getGroups() override { return m_memberListIndex.getGroups(); }
    QList<MemberSummary> getMemberSummaries(const QList<MemberId> &members) override;
    int countVisitors(Day day) override;
    std::unique_ptr<BulkReader> createBulkReader() override;
    std::optional<QList<MemberId>> takeExternallyScannedMembers() override
    {
        return std::exchange(m_externallyScannedMembers, QList<MemberId>());
    }
    QMap<QString, QString> getLocalValues(const QString &prefix) override;
    void saveChanges(const Changes &changes) override;
    void setLocalValue(const QString &name, const QString &value) override;

    // ReplicaTransaction.
    [[nodiscard]] bool isShared() const override { return m_isShared; }
    void setShared(bool isShared) override;
    QList<Record> mergeChanges(const Changes &changes) override;
    QList<MemberId> getIdsByRow() override { return m_rows.getAllIds(); }
    std::optional<Record> findStoredRecord(MemberId owner, const QString &name) override
    {
        return m_records.findRecord(owner, name);
    }
    QList<Record> readRecordPage(Row &nextRow, qsizetype minimumCount) override
    {
        return m_records.readPage(nextRow, minimumCount);
    }
    bool hasRemovalMarkers() override { return m_records.hasRemovalMarkers(); }
    [[nodiscard]] const QList<Scan> &getUnfoldedScans() const override
    {
        return m_journal.getUnfoldedScans();
    }
    [[nodiscard]] Day getFirstRetainedDay() const override { return m_firstRetainedDay; }
    std::optional<Retirement> findLatestRetirement() override
    {
        return RetiredYearStore::findLatestRetirement(m_database);
    }
    RetiredYearStore getRetiredYears() override { return RetiredYearStore(*this); }

    // SyncTransaction.
    Outbox &getOutbox() override { return m_outbox; }
    QList<int> getVisitedWordIndexes() override { return m_tiles.getWordIndexes(); }
    std::vector<quint64> readVisitWords(int wordIndex, qsizetype rowCount) override;
    qint64 countErasures() override;

    // BackupTransaction.
    QList<Record> readStoredRecords(MemberId owner) override
    {
        return m_records.getRecords(owner, {});
    }
    VisitLog getVisitLog() override { return VisitLog(m_database); }
    QList<MemberId> findIdsWithoutNumber() override;
    void storeKioskId(KioskId kioskId) override;

    // ArchiveTransaction.
    [[nodiscard]] QString getDatabasePath() const override { return m_database.getFilePath(); }
    ChangeLog getChangeLog() override { return ChangeLog(m_database); }
    QList<Scan> readFoldedScans(Day firstDay) override
    {
        return sqlite::readFoldedScans(m_database, firstDay);
    }
    void deleteSiteRecords() override;

    /// Rebuilds the member list rows and search terms of @p members from their records.
    void reindexMembers(const QList<MemberId> &members);
    [[nodiscard]] Database &getDatabase() { return m_database; }

private:
    void saveStamped(const Changes &changes);
    QList<Record> putRecords(const QList<Record> &records, RecordTable::WriteMode writeMode);
    /// Applies the side effects of storing the site-owned @p record.
    void applySiteRecordEffects(const Record &record);
    void readRetirement();
    /// Returns whether other kiosks, a retirement's VisitChecksum or an archive may include the
    /// visits marked here.
    [[nodiscard]] bool hasReplicas();
    [[nodiscard]] QList<Record> buildLateRecords(const Changes &changes);
    void putVisits(const QList<Visits> &visits);
    void overlayDeferredChanges(const Changes &deferred);
    void markMembersChanged(const Changes &changes);

    Database &m_database;
    const Clock *m_clock = nullptr;
    MemberRows m_rows;
    VisitTiles m_tiles;
    Journal m_journal;
    RecordTable m_records;
    MemberListIndex m_memberListIndex;
    Outbox m_outbox;
    LocalValues m_localValues;

    /// The data_version of the snapshot for which the fields below are valid.
    std::optional<qint64> m_dataVersion;
    qint64 m_siteRevision = 0;
    qint64 m_memberRevision = 0;
    /// Collected only after takeExternallyScannedMembers() has been called.
    std::optional<QList<MemberId>> m_externallyScannedMembers;
    bool m_isSiteStale = true;
    Site m_site;
    Day m_firstRetainedDay;
    KioskId m_kiosk{};
    bool m_isShared = false;
    bool m_hasErasure = false;
    std::optional<DeferredWrite> m_deferredWrite;
    QMultiHash<MemberId, Record> m_overlayRecords;
};

} // namespace daymark::sqlite

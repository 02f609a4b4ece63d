#pragma once

#include "models/store/Changes.h"
#include "storage/sqlite/visits/ScanList.h"
#include "storage/sqlite/visits/VisitLog.h"
#include "storage/sqlite/visits/VisitTiles.h"

namespace daymark::sqlite {

/// The write-optimized part of the visit log. A transaction's scans are appended as one row, so a
/// check-in writes one page regardless of the site's size. Rows are folded into the tiles and the
/// VisitLog in bulk; until then each connection caches them in memory.
class Journal
{
public:
    enum class DeliveryState { Unsent, Delivered };

    Journal(Database &database, MemberRows &rows, VisitTiles &tiles);

    /// Reads and returns the scans that other connections appended. Returns std::nullopt if they
    /// have folded scans that this connection never read.
    std::optional<QList<Scan>> readNewScans(qint64 foldedSeq);
    /// Invalidates the cached scans. Call it after a rollback.
    void invalidateCache();

    void appendScans(const QList<Scan> &scans, DeliveryState delivery);
    /// Discards the appended scans of a read transaction, which only overlays them.
    void discardAppended();
    /// Writes the appended scans, and folds if enough rows have accumulated. Call it before a
    /// commit.
    void flushAppended();
    void foldScans();

    [[nodiscard]] QList<Scan> getScans(MemberId member, Day day);
    /// Returns the days of @p member in the tiles and in the unfolded scans.
    [[nodiscard]] DaySet getMarkedDays(MemberId member);
    [[nodiscard]] const QList<Scan> &getUnfoldedScans() const { return m_unfolded.getScans(); }

    /// Appends the oldest unsent scans to @p scans, and returns the sequence number to pass to
    /// confirmSent(). @p afterSeq is zero, or an earlier return value.
    qint64 readUnsentScans(QList<Scan> &scans, qsizetype limit, qint64 afterSeq);
    void confirmSent(qint64 throughSeq);
    [[nodiscard]] qint64 countUnsentScans();

private:
    void writeAppended();
    void writeScans(const QList<Scan> &scans, DeliveryState delivery);
    [[nodiscard]] QList<Scan> decodeRow(const QByteArray &bytes);
    void dropFinishedRows();

    Database &m_database;
    MemberRows &m_rows;
    VisitTiles &m_tiles;
    VisitLog m_log;
    ScanList m_unfolded;
    QList<Scan> m_appendedUnsent;
    QList<Scan> m_appendedDelivered;
    qint64 m_foldedSeq = -1;
    qint64 m_lastSeq = -1; ///< Never reused, even after its row is deleted.
};

} // namespace daymark::sqlite

#pragma once

#include "models/sharing/MarkedDaysSource.h"
#include "models/store/RetiredYears.h"

namespace daymark::sqlite {

class Database;
class ReplicaTransaction;
class SqliteTransaction;

/// The retired years of a data directory. An instance is valid for one transaction.
class RetiredYearStore
{
public:
    explicit RetiredYearStore(SqliteTransaction &transaction);

    [[nodiscard]] static std::optional<Retirement> findLatestRetirement(Database &database);
    /// Calls @p visitor with each member's marked days, in a data directory or a backup.
    static void forEachMarkedDaySet(ReplicaTransaction &transaction,
                                    const MarkedDaysVisitor &visitor);

    // For SqliteTransaction.
    /// Returns the late records that must accompany @p changes, which are about to be applied. New
    /// visits can be identified only if the retired history is verified.
    [[nodiscard]] QList<Record> buildLateRecords(const Changes &changes);
    /// Marks the retired history as unverified. Call it when a retirement has arrived.
    void markHistoryUnverified();

    /// Returns whether changes have arrived that may let verifyHistory() succeed.
    [[nodiscard]] static bool isVerificationDue(Reader &reader);
    /// Marks the retired history as verified if the local visits match the retirement's
    /// VisitChecksum.
    void verifyHistory();

    /// Retires the years up to @p year, provided that @p archive has exactly the local visits.
    Result<> retireYears(int year, const MarkedDaysSource &archive, Instant now);
    /// Merges the retired visits from @p source. Fails unless the local history is then complete.
    Result<> fetchRetiredVisits(const MarkedDaysSource &source);

private:
    using DaysByMember = QHash<MemberId, DaySet>;

    [[nodiscard]] DaysByMember readLateVisits();
    [[nodiscard]] DaysByMember readVoids(DayRange days);
    [[nodiscard]] VisitChecksum computeChecksumExcluding(const DaysByMember &excluded,
                                                         DayRange days);
    /// Verifies like verifyHistory(), assuming that the checksum excludes @p late. On success,
    /// those visits are saved as late records for all kiosks.
    bool tryVerifyHistory(const DaysByMember &late);
    [[nodiscard]] bool isHistoryUnverified();

    SqliteTransaction &m_transaction;
    std::optional<Retirement> m_retirement;
};

} // namespace daymark::sqlite

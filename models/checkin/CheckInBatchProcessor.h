#pragma once

#include "models/checkin/CheckIn.h"
#include "models/checkin/MemberCache.h"

namespace daymark {

class ScanProcessor;

/// The short result of a scan that recorded or repeated a visit.
struct CheckInSummary
{
    bool isRepeat = false;
    Day day;
    int streak = 0;
    qint64 points = 0;
    QString name;
    QList<Reward> earnedRewards; ///< Earned by this scan.

    /// @p checkIn must satisfy isDated().
    [[nodiscard]] static CheckInSummary fromCheckIn(const CheckInResult &checkIn);
};

/// Processes check-ins in batches, one commit per batch. Once individual lookups have cost about as
/// much as reading all members, it loads them into a MemberCache. Members that are not cached go
/// through ScanProcessor.
class CheckInBatchProcessor
{
public:
    enum class DetailLevel {
        StatsOnly, ///< A CheckInSummary may lack `name` and `earnedRewards`.
        Greeting,
    };
    /// A CheckInResult if no CheckInSummary applies, and an Error for a refused request.
    using Response = std::variant<CheckInSummary, CheckInResult, Error>;

    CheckInBatchProcessor(Context context, DetailLevel detailLevel);

    /// Returns the number of requests that can be committed in a few milliseconds.
    [[nodiscard]] qsizetype getBatchSize() const;

    /// Sets the @p count of requests that are queued after the next batch.
    void setPendingCount(qsizetype count) { m_pendingCount = count; }

    /// Calls @p onResponse for each of @p requests in order. The responses are valid only if this
    /// succeeds, so the caller must buffer them until it returns.
    Result<> processBatch(const QList<ScanRequest> &requests,
                          const std::function<void(const Response &)> &onResponse);

private:
    struct Batch;

    void prepareMemberCache(ScanProcessor &scanProcessor, qsizetype requestCount);
    [[nodiscard]] std::optional<CheckInSummary>
    processCachedScan(Batch &batch, const ScanRequest &request, MemberIndex memberIndex);
    [[nodiscard]] Response processUncachedScan(Batch &batch, const ScanRequest &request);

    Context m_context;
    DetailLevel m_detailLevel;
    std::optional<MemberCache> m_memberCache;
    bool m_hasBuiltCache = false;
    qsizetype m_pendingCount = 0;
    qsizetype m_lookupCount = 0; ///< Lookups in large batches since the cache was last built.
};

} // namespace daymark

#include "models/checkin/CheckInBatchProcessor.h"

#include "models/checkin/ScanProcessor.h"
#include "models/rules/MemberStatsCalculator.h"

namespace daymark {

namespace {

/// Smaller batches, however many, do not justify the cache's memory.
constexpr qsizetype minBatchSizeForCache = 100;
constexpr qsizetype membersReadPerLookup = 50;

QStringList collectRequestCodes(const QList<ScanRequest> &requests)
{
    QStringList codes;
    codes.reserve(requests.size());
    for (const ScanRequest &request : requests) {
        const QString *code = std::get_if<QString>(&request.memberRef);
        codes.append(code ? *code : QString());
    }
    return codes;
}

} // namespace

struct CheckInBatchProcessor::Batch
{
    ScanProcessor scanProcessor;
    Changes unsavedChanges;
    std::optional<MemberStatsCalculator> calculator; ///< For the day of the latest scan.
};

CheckInSummary CheckInSummary::fromCheckIn(const CheckInResult &checkIn)
{
    const bool isRepeat = checkIn.outcome == CheckInResult::Outcome::AlreadyCheckedIn;
    const MemberStats &stats = checkIn.view->stats;
    return {isRepeat,
            checkIn.day,
            stats.streak,
            stats.points,
            checkIn.view->member.profile.name,
            isRepeat ? QList<Reward>() : stats.getRewardsEarnedOn(checkIn.day)};
}

CheckInBatchProcessor::CheckInBatchProcessor(Context context, DetailLevel detailLevel)
    : m_context(std::move(context))
    , m_detailLevel(detailLevel)
{}

qsizetype CheckInBatchProcessor::getBatchSize() const
{
    return m_memberCache ? 8000 : 1000;
}

Result<>
CheckInBatchProcessor::processBatch(const QList<ScanRequest> &requests,
                                    const std::function<void(const Response &)> &onResponse)
{
    Result<> result = m_context.store.runNonBlockingWrite([&](Writer &writer) -> Result<> {
        Batch batch{ScanProcessor(writer, m_context)};
        prepareMemberCache(batch.scanProcessor, requests.size());
        const std::vector<MemberIndex> memberIndexes =
            m_memberCache ? m_memberCache->findMemberIndexes(collectRequestCodes(requests))
                          : std::vector<MemberIndex>(requests.size());
        for (auto memberIndex = memberIndexes.begin(); const ScanRequest &request : requests) {
            std::optional<CheckInSummary> summary =
                processCachedScan(batch, request, *memberIndex++);
            onResponse(summary ? std::move(*summary) : processUncachedScan(batch, request));
        }
        writer.saveChanges(batch.unsavedChanges);
        return {};
    });
    if (!result)
        m_memberCache.reset();
    return result;
}

void CheckInBatchProcessor::prepareMemberCache(ScanProcessor &scanProcessor, qsizetype requestCount)
{
    Reader &reader = scanProcessor.getWriter();
    const Day today = scanProcessor.getCurrentTime().day;
    if (m_memberCache && !m_memberCache->applyExternalChanges(reader, today))
        m_memberCache.reset();
    if (m_memberCache || requestCount < minBatchSizeForCache
        || !scanProcessor.getCurrentTime().isClockTrusted)
        return;
    m_lookupCount += requestCount;
    // After edits have invalidated the cache, only completed lookups count towards rebuilding it.
    const qsizetype pendingCount = m_hasBuiltCache ? 0 : m_pendingCount;
    if ((m_lookupCount + pendingCount) * membersReadPerLookup
        >= reader.createBulkReader()->getMemberIndexLimit()) {
        m_memberCache.emplace(reader, today, m_detailLevel == DetailLevel::Greeting);
        m_lookupCount = 0;
        m_hasBuiltCache = true;
    }
}

std::optional<CheckInSummary> CheckInBatchProcessor::processCachedScan(Batch &batch,
                                                                       const ScanRequest &request,
                                                                       MemberIndex memberIndex)
{
    ScanProcessor &scanProcessor = batch.scanProcessor;
    const QString *code = std::get_if<QString>(&request.memberRef);
    if (!m_memberCache || !code || request.isStaffOverride || !scanProcessor.hasCompleteHistory()
        || !scanProcessor.isUnchangedByDecoding(*code))
        return std::nullopt;
    const Result<ScanProcessor::ScanTime> scanTime = scanProcessor.resolveScanTime(request);
    const MemberCache::Entry *entry = scanTime && scanTime->isClockTrusted
                                          ? m_memberCache->findEntry(memberIndex, scanTime->day)
                                          : nullptr;
    if (!entry
        || Profile{.status = entry->status, .expires = entry->expires}.getStatusOn(scanTime->day)
               != MemberStatus::Active)
        return std::nullopt;

    const Day day = scanTime->day;
    const Site &site = scanProcessor.getWriter().getSite();
    CheckInSummary summary{.isRepeat = m_memberCache->testAndSetVisit(*entry, day), .day = day};
    const History &history = m_memberCache->getHistory(*entry);
    batch.unsavedChanges.scans.append({entry->id, day, scanTime->timestamp,
                                       scanProcessor.getWriter().getKioskId(), request.method});

    if (!batch.calculator || batch.calculator->getToday() != day)
        batch.calculator.emplace(site, day);
    const Attendance attendance = batch.calculator->computeAttendance(history);
    summary.streak = attendance.computeStreakOn(day);
    summary.points = computePointsBalance(attendance, history, site);
    if (m_detailLevel == DetailLevel::Greeting) {
        summary.name = m_memberCache->getName(memberIndex);
        if (!summary.isRepeat) {
            for (const QList awards =
                     computeAwards(attendance, computeWeeks(attendance, site), site, {day, day});
                 const Award &award : awards)
                summary.earnedRewards.append(*site.rules.getRulesOn(day).findReward(award.reward));
        }
    }
    return summary;
}

CheckInBatchProcessor::Response
CheckInBatchProcessor::processUncachedScan(Batch &batch, const ScanRequest &request)
{
    batch.scanProcessor.getWriter().saveChanges(std::exchange(batch.unsavedChanges, {}));
    const Result<CheckInResult> scan = batch.scanProcessor.processScan(request);
    if (!scan)
        return scan.error();
    if (m_memberCache && scan->view && scan->outcome != CheckInResult::Outcome::Refused)
        m_memberCache->excludeMember(scan->view->member.id);
    return scan->isDated() ? Response(CheckInSummary::fromCheckIn(*scan)) : Response(*scan);
}

} // namespace daymark

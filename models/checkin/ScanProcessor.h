#pragma once

#include "models/checkin/CheckIn.h"
#include "models/checkin/reader/ScanMatcher.h"

namespace daymark {

/// Validates and saves the scans of one transaction.
class ScanProcessor
{
public:
    struct ScanTime
    {
        Instant timestamp;
        Day day;
        bool isClockTrusted = true; ///< If false, `timestamp` is the unverified system time.
    };

    ScanProcessor(Writer &writer, const Context &context);

    [[nodiscard]] Writer &getWriter() { return m_writer; }
    [[nodiscard]] const ScanTime &getCurrentTime() const { return m_now; }
    [[nodiscard]] bool hasCompleteHistory() const { return m_hasCompleteHistory; }
    /// Fails if the time of @p request is on a future day.
    Result<ScanTime> resolveScanTime(const ScanRequest &request) const;
    /// Returns whether the reader calibration leaves @p code unchanged, so that it has one
    /// interpretation.
    [[nodiscard]] bool isUnchangedByDecoding(const QString &code) const
    {
        return m_calibration.decodeScan(code) == code;
    }

    /// Leaves `arrivedAt` empty for a repeated scan.
    Result<CheckInResult> processScan(const ScanRequest &request);

private:
    /// Looks up the code of @p scanMatch among removed members and revoked cards. Returns the
    /// refusal of a revoked card; otherwise adds the member to check in, if any, to @p scanMatch.
    std::optional<CheckInResult> resolveUnmatchedCode(const ScanRequest &request,
                                                      ScanMatch &scanMatch,
                                                      const ScanTime &scanTime);
    /// Returns whether @p request is a scan of a replaced card that holds @p member's number.
    [[nodiscard]] bool isRevokedCard(const ScanRequest &request, const Member &member) const;
    void auditStaffOverride(MemberId member, MemberStatus status, const ScanTime &scanTime);
    [[nodiscard]] CheckInResult rejectUnresolvedScan(const ScanRequest &request,
                                                     const ScanMatch &scanMatch,
                                                     const ScanTime &scanTime);

    Writer &m_writer;
    const Context &m_context;
    BadgeReaderCalibration m_calibration;
    bool m_hasCompleteHistory;
    Result<Instant> m_trustedNow;
    ScanTime m_now;
};

} // namespace daymark

#pragma once

#include "models/checkin/Disclosure.h"
#include "models/checkin/reader/KeyTrace.h"
#include "models/members/MemberView.h"

namespace daymark {

struct ScanRequest
{
    MemberRef memberRef;
    ScanMethod method = ScanMethod::Badge;
    std::optional<Instant> timestamp; ///< Defaults to the current time.
    bool isStaffOverride = false;     ///< Staff admit the member regardless of status.
    bool isStreamed = false; ///< A line of `checkin -`, which a badge reader may have sent.
    KeyTrace keys;
};

/// The member data that the kiosk may show publicly.
struct Candidate
{
    MemberId id{};
    QString name; ///< "Maria L."
    QString
        numberSuffix; ///< Part of their number, "…03", only where two in a list have equal names.
};

struct CheckInResult
{
    enum class Outcome {
        CheckedIn,
        AlreadyCheckedIn,
        Undated, ///< Saved, but the clock is untrusted: `view` has no stats.
        /// Visit recorded, but this machine lacks retired years: `view` has no stats.
        Uncounted,
        Unknown,        ///< No visit, and no `view`.
        Ambiguous,      ///< No visit, and no `view`: prompt for one of `candidates`.
        Refused,        ///< No visit: expired, suspended or archived. `view` has no stats.
        CardRevoked,    ///< No visit: the number on a replaced card. `view` has no stats.
        KeypadDisabled, ///< No visit, and no `view`: the site accepts no typed numbers.
    };

    Outcome outcome = Outcome::Unknown;
    Day day;
    /// The time of the day's first scan. Empty if staff or an import entered the visit.
    std::optional<Instant> arrivedAt;
    std::optional<MemberView> view; ///< As of `day`.
    QList<Candidate> candidates;
    /// Ambiguous because the reader's keyboard layout is unknown. There is one candidate.
    bool needsReaderSetup = false;

    /// Returns whether `day` is visited and `view` has stats.
    [[nodiscard]] bool isDated() const
    {
        return outcome == Outcome::CheckedIn || outcome == Outcome::AlreadyCheckedIn;
    }
};

/// Returns the proof of identity that @p request provides.
[[nodiscard]] IdentityProof getIdentityProof(const ScanRequest &request);

/// Processes @p request. The result is already durable on disk when this returns.
Result<CheckInResult> checkInMember(const Context &context, const ScanRequest &request);

struct NameMatches
{
    QList<Candidate> candidates;
    bool hasMore = false; ///< More members match: prompt for more letters.
};

/// Runs the kiosk's name search. Returns at most a few candidates, and none for a single letter or
/// if the site has disabled it.
Result<NameMatches> searchNames(const Context &context, const QString &text);

} // namespace daymark

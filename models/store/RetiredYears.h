#pragma once

#include "models/store/Store.h"

/// Past years whose visits Redis no longer stores. Every data directory retains them, and verifies
/// them against the VisitChecksum of the site's latest retirement. See docs/development/sync.md.
namespace daymark {

namespace records {
/// year/id: the VisitChecksum of the visits up to the end of that year. The greatest name is in
/// effect.
inline constexpr QLatin1StringView retired{"retired/"};
/// id/member/word/bits: marked days of retired years that are not in that retirement's checksum.
inline constexpr QLatin1StringView late{"late/"};
} // namespace records

/// The key of a local value that is set from the arrival of a retirement until the local visits
/// match its checksum.
inline constexpr QLatin1StringView unverifiedHistoryKey{"retired/lacking"};

/// Fails while the retired history is unverified. Call it before showing or evaluating a streak, a
/// total or a balance.
Result<> requireCompleteHistory(Reader &reader);

struct Retirement
{
    int year = 0; ///< The last retired year.
    EntryId id{};

    [[nodiscard]] static std::optional<Retirement> fromRecordName(const QString &recordName);
    [[nodiscard]] QString toRecordName() const;
    [[nodiscard]] DayRange getDays() const;
};

/// Visits that are synced as records, since Redis has no bitmap for their days.
struct LateVisits
{
    EntryId retirement{};
    Visits visits;

    [[nodiscard]] static std::optional<LateVisits> fromRecordName(const QString &recordName);
    /// Returns identical records for identical visits, on any kiosk.
    [[nodiscard]] QList<Record> toRecords() const;
};

/// For each day, the number of visiting members and the XOR of their ids.
class VisitChecksum
{
public:
    [[nodiscard]] static std::optional<VisitChecksum> fromText(const QString &text);
    [[nodiscard]] QString toText() const;

    void addVisits(MemberId member, const DaySet &days);

    /// Returns the visits in this checksum that are not in @p other. Returns std::nullopt if it
    /// lacks any, or has more than one surplus visit on a day. The caller must verify that these
    /// members did visit on these days.
    [[nodiscard]] std::optional<QList<Visits>> computeSurplus(const VisitChecksum &other) const;

private:
    struct DayChecksum
    {
        qint32 count = 0;
        quint64 idXor = 0;
    };

    [[nodiscard]] DayChecksum getDayChecksum(size_t day) const
    {
        return day < m_dayChecksums.size() ? m_dayChecksums[day] : DayChecksum();
    }

    std::vector<DayChecksum> m_dayChecksums; ///< Indexed by Day::getIndex().
};

} // namespace daymark

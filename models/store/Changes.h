#pragma once

#include "models/core/Clock.h"
#include "models/core/DaySet.h"
#include "models/core/Ids.h"

namespace daymark {

/// The owner of the records that belong to no member.
inline constexpr MemberId siteOwner{0};

/// One small keyed value. RecordNames.h lists them.
struct Record
{
    MemberId owner = siteOwner;
    QString name;  ///< Never holds a member's personal details; only values do.
    QString value; ///< Empty for a tombstone.
    Instant timestamp;

    /// Implements the merge rule: the later timestamp wins, and on a tie the greater value as UTF-8
    /// bytes.
    [[nodiscard]] bool hasPrecedenceOver(const Record &other) const
    {
        return timestamp != other.timestamp ? timestamp > other.timestamp
                                            : value.toUtf8() > other.value.toUtf8();
    }

    friend bool operator==(const Record &, const Record &) = default;
};

/// Stored as an integer: append new enumerators at the end.
enum class ScanMethod : quint8 { Badge, Keypad, NameSearch, CommandLine, Staff };

/// An entry of the visit log. It marks its day as visited; repeated scans are logged too.
struct Scan
{
    MemberId member{};
    Day day;
    Instant timestamp; ///< For ScanMethod::Staff, when the visit was entered.
    KioskId kiosk{};
    ScanMethod method = ScanMethod::Badge;

    friend bool operator==(const Scan &, const Scan &) = default;
};

/// Visited days without scan details, as produced by imports and full merges.
struct Visits
{
    MemberId member{};
    DaySet days;
};

/// A set of changes. Applying it is idempotent, and commutes with applying other sets.
struct Changes
{
    QList<Record> records;
    QList<Scan> scans;
    QList<Visits> visits;

    [[nodiscard]] qsizetype size() const { return records.size() + scans.size() + visits.size(); }
    [[nodiscard]] bool isEmpty() const { return size() == 0; }
};

} // namespace daymark

#pragma once

#include "models/rules/Site.h"

namespace daymark {

/// A transaction on points or rewards. Immutable once written.
struct LedgerEntry
{
    enum class Kind { Purchase, HandOver, MakeUp, Grant, Adjustment, Reversal };

    EntryId id{};
    Kind kind = Kind::Grant;
    Instant timestamp;
    Day day; ///< The site day of `timestamp`; for a make-up, the day that is made up.
    KioskId kiosk{};
    QString actor;
    QString reward;            ///< Empty for an adjustment or a reversal.
    int points = 0;            ///< Added to the balance, so negative for a purchase.
    EntryId reversedEntryId{}; ///< For a reversal.
    QString reason;

    friend bool operator==(const LedgerEntry &, const LedgerEntry &) = default;
};

/// All member data that the rules take as input.
struct History
{
    DaySet visits;
    QList<Absence> holds;
    QList<LedgerEntry> ledger; ///< Oldest first.

    /// Returns the entries in effect as of @p day, excluding later entries, reversed entries and
    /// reversals.
    [[nodiscard]] QList<LedgerEntry> getEffectiveEntries(Day day) const;

    friend bool operator==(const History &, const History &) = default;
};

} // namespace daymark

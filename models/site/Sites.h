#pragma once

#include "models/context/UndoableChange.h"
#include "models/staff/Staff.h"

namespace daymark {

struct NewSiteConfig
{
    SiteSettings settings;          ///< Its rewardsFrom is ignored in favour of the field below.
    std::optional<Day> rewardsFrom; ///< Defaults to today.
    Rules rules = Rules::fromPreset();
    std::optional<StaffAccount> admin;
    QString adminPassword;
};

/// Validates @p site and returns its initial records. On failure, Error::field is "siteName",
/// "zone", "name", "password" or a key of the rules.
Result<QList<Record>> buildInitialRecords(const NewSiteConfig &site, const Clock &clock);

Result<Site> loadSite(const Context &context);

/// The data that the idle kiosk shows.
struct SiteToday
{
    Site site;
    Day day;
    int visitorCount = 0;
};
Result<SiteToday> loadToday(const Context &context);

/// Saves the settings that @p editSettings modifies.
Result<Site> changeSettings(const Context &context,
                            const std::function<void(SiteSettings &)> &editSettings);

/// Selects the days to which the closed weekdays of new rules apply.
enum class ClosedWeekdayScope { FromDate, AllHistory };

struct RulesChange
{
    /// The days on which the new rules are in effect; the end may be unbounded.
    DayRange days;
    Rules replaced;               ///< The rules that were in effect on the first of `days`.
    QStringList changes;          ///< The differences from `replaced`.
    bool rewritesHistory = false; ///< The closed weekdays of other rules versions change too.
    UndoableChange undoableChange;
};
/// Adds a version effective from @p from, which defaults to today. Adds none if @p rules change
/// nothing.
Result<RulesChange> setRules(const Context &context, const Rules &rules,
                             std::optional<Day> from = {},
                             ClosedWeekdayScope weekdayScope = ClosedWeekdayScope::FromDate);

/// For other use cases: computes the change that setRules() would save.
Result<RulesChange> planRulesChange(Reader &reader, const Clock &clock, const Rules &rules,
                                    std::optional<Day> from, ClosedWeekdayScope weekdayScope);

} // namespace daymark

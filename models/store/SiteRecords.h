#pragma once

#include "models/rules/Site.h"
#include "models/store/Changes.h"

namespace daymark {

class Reader;

[[nodiscard]] QString readSiteId(Reader &reader);

/// Builds a site from its records. Fails if one of them is malformed or the zone is missing.
Result<Site> readSite(const QList<Record> &records);

/// Applies one "site/" record to @p site.
Result<> readSiteRecord(Site &site, const Record &record);

[[nodiscard]] QList<Record> makeSettingsRecords(const SiteSettings &settings, Instant timestamp);
/// Without @p from, makes the record of the initial version, which has no start day.
[[nodiscard]] Record makeRulesRecord(const Rules &rules, std::optional<Day> from,
                                     Instant timestamp);

/// Reads a hold or a closure, whose record's name starts with @p prefix.
Result<Absence> readAbsence(const Record &record, QLatin1StringView prefix);

[[nodiscard]] Error makeMalformedRecordError(const Record &record);

} // namespace daymark

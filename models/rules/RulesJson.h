#pragma once

#include "models/core/AuditEvent.h"
#include "models/rules/Rules.h"

#include <QJsonObject>

namespace daymark {

/// Parses a rules file. An omitted key keeps its value from @p baseRules or, without those, takes
/// its default. An unknown key is an error, since it is most likely misspelled.
Result<Rules> parseRules(const QByteArray &json, const std::optional<Rules> &baseRules = {});
[[nodiscard]] QJsonObject toJson(const Rules &rules);

/// Checks rules that were built in code against the limits that parseRules() enforces.
Result<> validateRules(const Rules &rules);

/// Returns one event for each difference.
[[nodiscard]] QList<AuditEvent> describeChanges(const Rules &before, const Rules &after);

} // namespace daymark

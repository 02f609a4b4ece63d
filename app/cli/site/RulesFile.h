#pragma once

#include "models/rules/Rules.h"

namespace daymark::cli {

/// An error names the file. See parseRules() for @p baseRules.
Result<Rules> readRulesFile(const QString &path, const std::optional<Rules> &baseRules = {});

} // namespace daymark::cli

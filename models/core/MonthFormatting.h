#pragma once

#include "models/core/Day.h"

namespace daymark {

/// Formats the month of @p day, such as "March 2026".
[[nodiscard]] QString formatMonth(Day day);

} // namespace daymark

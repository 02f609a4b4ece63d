#pragma once

#include "models/store/Changes.h"

namespace daymark {

/// Validates that an external @p record is safe to store. Fails with Error::Kind::Io if the cause
/// is local, such as a time zone that this machine lacks.
Result<> validateRecord(const Record &record);

} // namespace daymark

#pragma once

#include "models/checkin/CheckIn.h"

namespace daymark {

/// Returns the public list entries for @p members. No two entries have both the same name and the
/// same hint.
[[nodiscard]] QList<Candidate> buildCandidates(const QList<MemberSummary> &members);

} // namespace daymark

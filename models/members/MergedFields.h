#pragma once

#include "models/store/Member.h"

/// A merge copies to the kept id the later expiry, the stricter status, the contact details, the
/// notes and a missing PIN. `records::mergedFields` stores the previous values for an unmerge.
namespace daymark {

/// The records that merge @p other's fields into @p kept. Fails if the combined notes would exceed
/// maxNotesLength.
Result<QList<Record>> planFieldMerge(Reader &reader, MemberId kept, MemberId other, Instant now);

/// The records that recompute the merged fields of @p ids from the links that remain. A field that
/// was edited since the merge keeps its value.
[[nodiscard]] QList<Record> planFieldUnmerge(Reader &reader, const QList<MemberId> &ids,
                                             Instant now);

} // namespace daymark

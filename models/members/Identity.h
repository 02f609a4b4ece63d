#pragma once

#include "models/members/MemberView.h"

namespace daymark {

struct MergePreview
{
    MemberView primary;
    MemberView duplicate;
    MemberView merged;
};

/// Returns the result that mergeMembers() would have, as of today.
Result<MergePreview> previewMerge(const Context &context, const MemberRef &primary,
                                  const MemberRef &duplicate);

/// Links two members into one person with @p primary's name and number, and the fields that
/// planFieldMerge() combines. The numbers and badges of both stay valid.
Result<Member> mergeMembers(const Context &context, const MemberRef &primary,
                            const MemberRef &duplicate);

/// Unlinks @p id, with its own visits and ledger, from the member that it was merged into.
Result<> unmergeMember(const Context &context, MemberId id);

/// Erases a member permanently. Their visits stay as anonymous bits, so daily totals stay correct.
/// Also erases the entries of the same person that the undo of an import removed.
Result<> eraseMember(const Context &context, const MemberRef &memberRef);

/// The number of members whom the undo of an import removed, and whose details are still stored.
Result<int> countRemovedMembers(const Context &context);
/// Erases all of those members, and returns their number.
Result<int> eraseRemovedMembers(const Context &context);

} // namespace daymark

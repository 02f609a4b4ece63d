#pragma once

#include "models/store/Member.h"

namespace daymark {

/// The subset of Reader that loadMember() needs, for data that is not in a store.
struct MemberSource
{
    std::function<QList<Record>(MemberId)> getRecords;
    std::function<DaySet(MemberId)> getMarkedDays;
};

[[nodiscard]] Member loadMember(const MemberSource &source, MemberId id);

} // namespace daymark

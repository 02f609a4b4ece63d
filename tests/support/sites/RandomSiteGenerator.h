#pragma once

#include "tests/support/sites/TestSite.h"

namespace daymark::test {

struct RandomSiteOptions
{
    int memberCount = 0;
    int dayCount = 500; ///< The default spans two tile ranges.
    quint32 seed = 1;
};

/// Fills @p site with every case that a bulk read must handle: partial histories, folded and
/// unfolded scans, voids, holds, ledgers, merges and erasures. Returns each person once, as
/// loadMember() reads them.
QList<Member> populateRandomSite(const TestSite &site, const RandomSiteOptions &options);

} // namespace daymark::test

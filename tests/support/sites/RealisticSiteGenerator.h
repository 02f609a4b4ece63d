#pragma once

#include "tests/support/sites/TestSite.h"

namespace daymark::test {

/// Fills @p site with ten years of irregular data up to the system date: monthly rule changes,
/// closures, Latin and Chinese names, badges, groups, holds, ledgers, voids, merges, and a month of
/// scans. Members are numbered by getMemberNumber(). The first has a visit on every day and
/// hundreds of holds and ledger entries.
void populateRealisticSite(TestSite &site, int memberCount);

} // namespace daymark::test

#pragma once

#include "tests/support/sites/TestSite.h"

namespace daymark::test {

/// Returns the member number that populateSite() assigns at @p index.
[[nodiscard]] QString getMemberNumber(int index);

/// Returns the member counts in the benchmark's arguments; by default 1,000, 100,000 and 1,000,000.
[[nodiscard]] QList<int> parseSiteSizes();

/// Adds @p memberCount members, each with a seeded history of the @p dayCount days before today.
/// Their visit frequencies range from daily to rare.
void populateSite(const TestSite &site, int memberCount, int dayCount, quint32 seed = 1,
                  void (*customizeProfile)(Profile &, int index) = nullptr);

} // namespace daymark::test

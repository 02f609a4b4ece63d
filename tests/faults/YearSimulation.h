#pragma once

#include <QtGlobal>

namespace daymark::test {

/// Simulates 372 days at a kiosk on a TestClock. Fails the current test if a greeting, a statistic
/// or a backup differs from the reference model.
void simulateYear(quint32 seed);

} // namespace daymark::test

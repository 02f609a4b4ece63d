#pragma once

#include "models/core/Clock.h"
#include "models/core/DaySet.h"
#include "models/core/Result.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <source_location>

namespace daymark {

// QCOMPARE uses these to print mismatched values.
char *toString(Day day);
char *toString(const DaySet &days);

namespace test {

/// Parses an ISO date such as "2026-03-09".
[[nodiscard]] Day makeDay(const char *iso);
/// Parses a range such as "2026-03-09..2026-03-11", or a single date.
[[nodiscard]] DayRange makeDayRange(const char *text);
/// Parses space-separated ranges, such as "03-02..03-04 03-09". The default year is 2026.
[[nodiscard]] DaySet makeDaySet(const QString &text);
/// Parses an ISO instant such as "2026-03-09T12:00:00Z".
[[nodiscard]] Instant makeInstant(const char *iso);

/// Returns the value of @p result, or fails the current test function if it holds an error.
template<typename T>
T requireSuccess(Result<T> result, std::source_location location = std::source_location::current())
{
    if (!result)
        failTest(result.error().message, location);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace test
} // namespace daymark

/// Fails the test unless @p expression returns an error of kind @p errorKind whose message contains
/// @p text.
#define VERIFY_FAILS(expression, errorKind, text)                                                  \
    do {                                                                                           \
        const auto &failed = (expression);                                                         \
        QVERIFY2(!failed, #expression " succeeded");                                               \
        QVERIFY2(failed.error().kind == ::daymark::Error::Kind::errorKind,                         \
                 qPrintable(failed.error().message));                                              \
        QVERIFY2(failed.error().message.contains(text), qPrintable(failed.error().message));       \
    } while (false)

#pragma once

#include <QObject>
#include <QStringList>

#include <source_location>

namespace daymark::test {

/// Fails the current test function and unwinds it. The remaining test functions still run.
[[noreturn]] void failTest(const QString &message,
                           std::source_location location = std::source_location::current());

/// Makes the class of @p metaObject available to runRegisteredTests(). Always returns true.
bool registerTestClass(const QMetaObject &metaObject, QObject *(*createInstance)());

/// Runs the test class named by `arguments[1]` and passes it the remaining arguments. Without a
/// class name, runs every class. Returns the exit code of the program.
int runRegisteredTests(QStringList arguments);

} // namespace daymark::test

/// Replaces QTEST_MAIN, so that the test classes of one layer share a program.
#define DAYMARK_REGISTER_TEST(Class)                                                               \
    [[maybe_unused]] static const bool isRegistered##Class = ::daymark::test::registerTestClass(   \
        Class::staticMetaObject, []() -> QObject * { return new (Class); });

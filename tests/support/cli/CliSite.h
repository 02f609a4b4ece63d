#pragma once

#include "tests/support/cli/Daymarkctl.h"

#include <QJsonDocument>
#include <QTest>

namespace daymark::test {

/// A site in America/New_York with member 1001, Maria Lopez, whose badge is 0012. daymarkctl reads
/// the system clock, so tests date their visits in 2020.
struct CliSite : Daymarkctl
{
    explicit CliSite(const QString &initOptions = {})
    {
        runExpectingSuccess(
            QStringLiteral("init --zone America/New_York --rewards-from 2020-01-01 ")
            + initOptions);
        runExpectingSuccess(QStringLiteral(R"(members add 1001 "Maria Lopez" --badge 0012)"));
    }
};

/// Returns @p value reduced, recursively, to the keys that @p expected has.
inline QJsonValue selectExpectedKeys(const QJsonValue &value, const QJsonValue &expected)
{
    if (!expected.isObject())
        return value;
    QJsonObject selected;
    for (const QStringList keys = expected.toObject().keys(); const QString &key : keys)
        selected.insert(key, selectExpectedKeys(value[key], expected[key]));
    return selected;
}

inline QJsonValue parseJson(const char *text)
{
    return ProcessResult{.standardOutput = QString::fromUtf8(text)}.toJson();
}

} // namespace daymark::test

/// Fails the test unless @p value contains every key and value of the JSON text @p expected.
#define COMPARE_JSON(value, expected)                                                              \
    do {                                                                                           \
        const QJsonValue expectedJson = ::daymark::test::parseJson(expected);                      \
        QVERIFY(!expectedJson.isUndefined());                                                      \
        QCOMPARE(::daymark::test::selectExpectedKeys(value, expectedJson), expectedJson);          \
    } while (false)

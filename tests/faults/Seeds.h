#pragma once

#include <QTest>

namespace daymark::test {

/// Adds a data row for each of @p defaultCount seeds. DAYMARK_SEEDS and DAYMARK_FIRST_SEED override
/// the count and the first seed.
inline void addSeedRows(int defaultCount)
{
    QTest::addColumn<int>("seed");
    const int first = qEnvironmentVariableIntValue("DAYMARK_FIRST_SEED");
    const int count = qEnvironmentVariable("DAYMARK_SEEDS", QString::number(defaultCount)).toInt();
    for (int seed = first; seed < first + count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

} // namespace daymark::test

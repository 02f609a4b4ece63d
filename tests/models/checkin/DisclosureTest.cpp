#include "models/checkin/GuessLimiter.h"
#include "tests/support/sites/TestSite.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

class DisclosureTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyProofTable()
    {
        using enum IdentityProof;
        using enum Disclosure;
        for (const bool hasPin : {false, true}) {
            for (const bool hasBadge : {false, true}) {
                for (const bool isLimited : {false, true}) {
                    QCOMPARE(computeDisclosure({ScannedCode, hasPin, hasBadge, isLimited}),
                             Everything);
                    QCOMPARE(computeDisclosure({Pin, hasPin, hasBadge, isLimited}), Everything);
                    QCOMPARE(computeDisclosure({NameSearch, hasPin, hasBadge, isLimited}),
                             CheckedInOnly);
                }
                QCOMPARE(computeDisclosure({TypedNumber, hasPin, hasBadge, true}), CheckedInOnly);
            }
        }
        QCOMPARE(computeDisclosure({.proof = TypedNumber, .hasPin = true}), GivenName);
        QCOMPARE(computeDisclosure({.proof = TypedNumber, .hasPin = true, .hasBadge = true}),
                 GivenName);
        QCOMPARE(computeDisclosure({.proof = TypedNumber, .hasBadge = true}), CurrentMonth);
        QCOMPARE(computeDisclosure({.proof = TypedNumber}), Everything);
    }

    void verifyGuessLimit_data()
    {
        QTest::addColumn<QString>("numbers"); // A leading "?" marks an unknown number.
        QTest::addColumn<int>("intervalSeconds");
        QTest::addColumn<bool>("isExpectedActive");
        QTest::newRow("consecutive") << "1001 1002 1003" << 5 << true;
        QTest::newRow("range of 10, unordered") << "1011 1001 1005" << 5 << true;
        QTest::newRow("range of 11") << "1001 1005 1012" << 5 << false;
        QTest::newRow("two neighbours") << "1001 1002" << 5 << false;
        QTest::newRow("interleaved") << "1001 5000 1002 7000 1003" << 5 << true;
        QTest::newRow("three unknown") << "?17 ?5000 ?abc" << 5 << true;
        QTest::newRow("two unknown") << "?17 ?5000 1001" << 5 << false;
        QTest::newRow("known and unknown neighbours") << "1001 ?1002 1003" << 5 << true;
        QTest::newRow("one number repeated") << "1001 1001 1001" << 5 << false;
        QTest::newRow("within 60 s") << "1001 1002 1003" << 30 << true;
        QTest::newRow("over 60 s") << "1001 1002 1003" << 31 << false;
        QTest::newRow("common prefix") << "A-099 a-100 A-101" << 5 << true;
        QTest::newRow("different prefixes") << "A1 B2 C3" << 5 << false;
        QTest::newRow("full width") << "1001 １００２ 1003" << 5 << true;
        QTest::newRow("beyond 64 bits")
            << "999999999999999999999991 999999999999999999999992 999999999999999999999993" << 5
            << true;
    }

    void verifyGuessLimit()
    {
        QFETCH(QString, numbers);
        QFETCH(int, intervalSeconds);
        QFETCH(bool, isExpectedActive);
        GuessLimiter limiter;
        std::chrono::milliseconds uptime{};
        for (const QStringList list = numbers.split(u' '); const QString &number : list) {
            uptime += std::chrono::seconds(intervalSeconds);
            limiter.recordTypedNumber(number.section(u'?', -1), !number.startsWith(u'?'), uptime);
        }
        QCOMPARE(limiter.isActive(uptime), isExpectedActive);
        QCOMPARE(limiter.isActive(uptime + 5min - 1ms), isExpectedActive);
        QVERIFY(!limiter.isActive(uptime + 5min));
    }
};

DAYMARK_REGISTER_TEST(DisclosureTest)
#include "DisclosureTest.moc"

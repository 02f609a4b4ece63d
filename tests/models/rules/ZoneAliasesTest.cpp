#include "models/rules/ZoneAliases.h"

#include "models/store/RecordNames.h"
#include "tests/support/sites/TestSite.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

class ZoneAliasesTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { setZoneLoader({}); }

    void verifySiteOpensWithoutItsStoredZoneName_data()
    {
        QTest::addColumn<QByteArray>("storedId");
        QTest::addColumn<QByteArray>("installedId");
        QTest::addColumn<int>("expectedOffsetMinutes");
        QTest::newRow("legacy spelling") << "Asia/Calcutta"_ba << "Asia/Kolkata"_ba << 330;
        QTest::newRow("legacy region") << "US/Eastern"_ba << "America/New_York"_ba << -240;
        QTest::newRow("name newer than the data") << "Europe/Kyiv"_ba << "Europe/Kiev"_ba << 120;
    }

    void verifySiteOpensWithoutItsStoredZoneName()
    {
        QFETCH(QByteArray, storedId);
        QFETCH(QByteArray, installedId);
        QFETCH(int, expectedOffsetMinutes);
        // The machine that runs the test may have either name.
        const QTimeZone zone = loadZoneOrAlias(installedId);
        TestSite site;
        site.addMember(u"1"_s, u"Ann"_s);
        requireSuccess(site.store->runWrite([&](Writer &writer) -> Result<> {
            writer.saveChanges(
                {.records = {{siteOwner, records::zone, QString::fromLatin1(storedId),
                              site.clock.getCurrentTime() + std::chrono::seconds(1)}}});
            return {};
        }));

        setZoneLoader([&](const QByteArray &id) { return id == installedId ? zone : QTimeZone(); });
        site.reopenStore();
        QCOMPARE(requireSuccess(loadSite(site.getContext()))
                     .toLocalTime(site.clock.getCurrentTime())
                     .offsetFromUtc(),
                 expectedOffsetMinutes * 60);
        site.scanCode(u"1"_s);
        QVERIFY(parseZone(QString::fromLatin1(storedId)));
    }

    void verifyUnknownZoneStaysInvalid()
    {
        QVERIFY(!loadZoneOrAlias("Mars/Olympus").isValid());
        VERIFY_FAILS(parseZone(u"Mars/Olympus"_s), Invalid, u"not a time zone");
    }
};

DAYMARK_REGISTER_TEST(ZoneAliasesTest)
#include "ZoneAliasesTest.moc"

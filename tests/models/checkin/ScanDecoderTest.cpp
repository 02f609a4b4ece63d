#include "models/checkin/Attempts.h"
#include "models/checkin/reader/ReaderSetup.h"
#include "tests/support/sites/TestSite.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using namespace daymark;
using namespace daymark::test;

namespace {

/// Sends @p keys to @p decoder, and returns the last scan. Each interval in @p intervalsMs precedes
/// one key, and the last one repeats. "^" is Shift, "~" a dead tilde, and "\n" Enter.
std::optional<DecodedScan> decodeKeys(ScanDecoder &decoder, const QString &keys,
                                      const QList<int> &intervalsMs)
{
    static const QMap<QChar, int> specialKeys{
        {u'^', Qt::Key_Shift}, {u'~', Qt::Key_Dead_Tilde}, {u'\n', Qt::Key_Return}};
    std::optional<DecodedScan> scan;
    std::chrono::milliseconds time = 10s;
    for (qsizetype index = 0; const QChar character : keys) {
        time += std::chrono::milliseconds(intervalsMs.value(index++, intervalsMs.last()));
        const RawKey key{.key = specialKeys.value(character, character.toUpper().unicode()),
                         .text = specialKeys.contains(character) ? QString() : character,
                         .time = time};
        if (const ScanDecoder::Decision decision = decoder.processKey(key); decision.scan)
            scan = decision.scan;
    }
    return scan;
}

CheckInResult checkInWithKeys(const TestSite &site, const QString &text, const KeyTrace &keys)
{
    return requireSuccess(checkInMember(site.getContext(), {.memberRef = text, .keys = keys}));
}

QStringList listUnknownCodeTexts(const TestSite &site)
{
    QStringList codes;
    for (const UnknownCodes unknown =
             requireSuccess(site.store->runRead([&site](Reader &reader) -> Result<UnknownCodes> {
                 return loadUnknownCodes(reader, site.clock);
             }));
         const UnknownCode &entry : unknown.codes)
        codes.append(entry.code);
    return codes;
}

} // namespace

class ScanDecoderTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyTiming_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<int>>("intervalsMs");
        QTest::addColumn<QString>("expectedText");
        QTest::newRow("Shift presses") << "04^A3^B2^C1\n" << QList{4} << "04A3B2C1";
        QTest::newRow("65 ms") << "0012345\n" << QList{65} << "0012345";
        QTest::newRow("65 ms for each Shift too") << "0^A^B3\n" << QList{65} << "0AB3";
        QTest::newRow("stall") << "04A3B2C1\n" << QList{8, 8, 8, 8, 8, 8, 700, 8} << "04A3B2C1";
        QTest::newRow("stall before Enter") << "0012\n" << QList{8, 8, 8, 8, 700} << "0012";
        QTest::newRow("long pause") << "9991001\n" << QList{8, 8, 8, 2000, 8} << "1001";
        QTest::newRow("typing, then a scan") << "e1001\n" << QList{0, 70, 8} << "1001";
        QTest::newRow("control character") << "12\x1dzz\n" << QList{8} << "12\uFFFDzz";
        QTest::newRow("dead key") << "1~n~ 2~3\n" << QList{8} << "1ñ~2~3";
        QTest::newRow("fast typist") << "1001\n" << QList{0, 45, 78, 60, 110} << "";
        QTest::newRow("unlearned 120 ms") << "0012345\n" << QList{120} << "";
    }
    void verifyTiming()
    {
        QFETCH(QString, keys);
        QFETCH(QList<int>, intervalsMs);
        QFETCH(QString, expectedText);
        ScanDecoder decoder;
        decoder.setFocus(ScanDecoder::Focus::TextField);
        QCOMPARE(decodeKeys(decoder, keys, intervalsMs).value_or(DecodedScan()).text, expectedText);
    }

    void verifySplitCodeNeverMatchesAnotherMember()
    {
        const QString code = u"04A3B2C1"_s;
        const TestSite site;
        const MemberId ora = site.addMember(u"900"_s, u"Ora"_s, {code});
        for (qsizetype length = 1; length < code.size(); ++length)
            site.addMember(code.right(length), u"Other"_s);
        int greetingCount = 0;
        for (const int intervalMs : {2, 20, 45, 65}) {
            for (const int stallMs : {70, 140, 300, 950}) {
                for (qsizetype index = 1; index < code.size(); ++index) {
                    QList<int> intervalsMs(code.size() + 1, intervalMs);
                    intervalsMs[index] = stallMs;
                    ScanDecoder decoder;
                    decoder.setFocus(ScanDecoder::Focus::TextField);
                    const DecodedScan scan =
                        decodeKeys(decoder, code + u'\n', intervalsMs).value_or(DecodedScan{code});
                    const CheckInResult result = checkInWithKeys(site, scan.text, scan.keys);
                    QVERIFY2(!result.view || result.view->member.id == ora, qPrintable(scan.text));
                    greetingCount += result.view ? 1 : 0;
                }
            }
        }
        QVERIFY(greetingCount > 0);
        QCOMPARE(listUnknownCodeTexts(site), QStringList());
    }

    void verifyExchangedLettersNeedConfirmationOrSetUp()
    {
        const TestSite site;
        const MemberId yara = site.addMember(u"1"_s, u"Yara"_s, {u"Y100"_s});
        const DecodedScan scan{u"Z100"_s, {u"Y100"_s}}; // A US reader on a German machine.
        QCOMPARE(checkInWithKeys(site, scan.text, scan.keys).outcome,
                 CheckInResult::Outcome::Ambiguous);
        const MemberId zoe = site.addMember(u"2"_s, u"Zoe"_s, {u"Z100"_s});
        QCOMPARE(checkInWithKeys(site, scan.text, scan.keys).candidates.size(), 2);

        requireSuccess(calibrateReader(site.getContext(), u"Y100"_s, scan));
        QCOMPARE(checkInWithKeys(site, scan.text, scan.keys).view.value().member.id, yara);
        requireSuccess(calibrateReader(site.getContext(), u"Z100"_s, scan));
        QCOMPARE(checkInWithKeys(site, scan.text, scan.keys).view.value().member.id, zoe);
    }

    void verifyAimPrefixMayVaryAfterSetUp()
    {
        const TestSite site;
        const MemberId ora = site.addMember(u"0012"_s, u"Ora"_s);
        QCOMPARE(site.scanCode(u"]Q10012"_s).view.value().member.id, ora);
        requireSuccess(calibrateBadgeReader(site.getContext(), u"0012"_s, u"]C00012?"_s));
        QCOMPARE(site.scanCode(u"]Q10012?"_s).view.value().member.id, ora);
    }

    void verifyUnknownScanIsStoredAsPrinted()
    {
        const TestSite site;
        checkInWithKeys(site, u"àà&é"_s, {u"0012"_s});
        checkInWithKeys(site, u"secret99"_s, {.mayBeHandTyped = true});
        QCOMPARE(listUnknownCodeTexts(site), QStringList{u"0012"_s});
    }
};

DAYMARK_REGISTER_TEST(ScanDecoderTest)
#include "ScanDecoderTest.moc"

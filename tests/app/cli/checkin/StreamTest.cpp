#include "tests/support/cli/CliSite.h"

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

/// Returns scan lines for member 1001 on @p dayCount consecutive days.
QByteArray buildDailyScanLines(int firstDayOffset, int dayCount)
{
    QByteArray lines;
    for (int index = firstDayOffset; index < firstDayOffset + dayCount; ++index)
        lines +=
            "1001\t" + QDate(1980, 1, 1).addDays(index).toString(Qt::ISODate).toUtf8() + "T12:00\n";
    return lines;
}

qsizetype queryStreamVisitCount(const CliSite &site)
{
    return site.runExpectingSuccess(u"show 1001"_s)[u"totalVisits"].toInt();
}

} // namespace

class StreamTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyResponsesFollowInputOrder()
    {
        const CliSite site;
        const QByteArray input = "\xEF\xBB\xBF"
                                 "1001\t2020-03-09T08:00\r\n"
                                 "\r\n  \n"
                                 "9999\n"
                                 "0012\t2020-03-09T09:00\n"
                                 "1001\tnoon\n"
                                 "1001\t2190-01-01T08:00\n"
                                 "\xff\n"
                                 + QByteArray(300'000, '7') + "\n1001\t2020-03-10T08:00";
        const ProcessResult result = site.runCommand(u"--json checkin -"_s, input);
        QCOMPARE(result.exitCode, 0);
        QStringList results;
        for (const QJsonObject &response : result.toJsonLines())
            results.append(response[u"result"].toString());
        QCOMPARE(results.join(u' '),
                 u"checked-in unknown already invalid refused invalid invalid checked-in"_s);
        COMPARE_JSON(result.toJsonLines().last(), R"({"day":"2020-03-10","streak":2,"points":3})");
        QCOMPARE(site.runCommand(u"checkin -"_s, input).standardOutput.count(u'\n'),
                 results.size());
    }

    void verifySingleLineIsProcessedWhilePipeIsOpen()
    {
        const CliSite site;
        const auto process = site.startCommand(u"--json checkin -"_s);
        process->write("2002\n10");
        QVERIFY(readNextLine(*process).contains("unknown"));
        process->write("01\r");
        QVERIFY(readNextLine(*process).contains("checked-in"));

        // The process holds no lock while it waits for input, and reads the changes of other
        // processes.
        site.runExpectingSuccess(u"members add 2002 Bo"_s);
        process->write("\n2002\t\n");
        QVERIFY(readNextLine(*process).contains("checked-in"));
        const ProcessResult result = ProcessResult::waitForExit(*process);
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.standardOutput, QString());
    }

    void verifyPrintedCheckInsSurviveKill()
    {
        const CliSite site;
        const auto process = site.startCommand(u"--json checkin -"_s);
        process->write(buildDailyScanLines(0, 10'000));
        QVERIFY(readNextLine(*process).contains("checked-in"));
        process->kill();
        const ProcessResult result = ProcessResult::waitForExit(*process);
        QCOMPARE(result.exitCode, -1);
        QCOMPARE_GE(queryStreamVisitCount(site), 1 + result.standardOutput.count("checked-in"_L1));
    }

    void verifyFullDiskEndsStreamWithoutFalseSuccess()
    {
        CliSite site;
        site.fileSizeLimit = 200'000;
        const auto process = site.startCommand(u"--json checkin -"_s);
        int savedCount = 0;
        QByteArray response;
        for (; savedCount < 5000; ++savedCount) {
            process->write(buildDailyScanLines(savedCount, 1));
            if (response = readNextLine(*process); !response.contains("checked-in"))
                break;
        }
        QVERIFY2(response.contains(R"("error")"), response.constData());
        const ProcessResult result = ProcessResult::waitForExit(*process);
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains("disk"_L1), qPrintable(result.standardError));
        site.fileSizeLimit.reset();
        QCOMPARE_GT(savedCount, 0);
        QCOMPARE(queryStreamVisitCount(site), savedCount);
    }

    void verifyFullDiskRollsBackImport()
    {
        CliSite site;
        QByteArray roster = "Number,Name\n";
        for (int index = 0; index < 3000; ++index)
            roster += 'A' + QByteArray::number(index) + ",Some Body\n";
        site.writeFile(u"roster.csv"_s, roster);
        site.fileSizeLimit = 200'000;
        const ProcessResult result = site.runCommand(u"import members roster.csv"_s);
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.standardError.contains("disk"_L1), qPrintable(result.standardError));
        site.fileSizeLimit.reset();
        QCOMPARE(site.runExpectingSuccess(u"members list"_s).toArray().size(), 1);
        COMPARE_JSON(site.runExpectingSuccess(u"import members roster.csv"_s),
                     R"({"added":3000,"updated":0,"unchanged":0,"skipped":[]})");
    }
};

DAYMARK_REGISTER_TEST(StreamTest)
#include "StreamTest.moc"

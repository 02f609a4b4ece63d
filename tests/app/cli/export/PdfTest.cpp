#include "models/members/Cards.h"
#include "tests/support/TestRunner.h"
#include "tests/support/cli/CliSite.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>

#include <ReadBarcode.h>

using namespace Qt::StringLiterals;
using namespace daymark;
using namespace daymark::test;

namespace {

QString runPdfTool(const CliSite &site, const QString &command)
{
    QProcess process;
    process.setWorkingDirectory(site.temporaryDirectory.path());
    process.startCommand(command);
    const ProcessResult result = ProcessResult::waitForExit(process);
    if (result.exitCode != 0 || !result.standardError.isEmpty())
        failTest(
            QString::asprintf("%s: %s", qPrintable(command), qPrintable(result.standardError)));
    return result.standardOutput;
}

QString extractPdfText(const CliSite &site, const QString &file)
{
    return runPdfTool(site, u"pdftotext -layout %1 -"_s.arg(file)).simplified();
}

/// Renders the first page of @p file at 300 dpi, and returns the sorted barcodes of @p format
/// decoded from its cards.
QStringList decodeCardBarcodes(const CliSite &site, const QString &file,
                               ZXing::BarcodeFormat format)
{
    runPdfTool(site, u"pdftoppm -gray -r 300 -singlefile %1 page"_s.arg(file));
    const QImage page = QImage(site.temporaryDirectory.filePath(u"page.pgm"_s))
                            .convertToFormat(QImage::Format_Grayscale8);
    const QSize cardSize(1011, 638);
    const QPoint origin =
        page.rect().center() - QPoint(cardSize.width(), cardSize.height() * 5 / 2);
    ZXing::DecodeHints hints;
    hints.setFormats(format);
    QStringList codes;
    for (int cardIndex = 0; cardIndex < 10; ++cardIndex) {
        const QImage cardImage = page.copy(
            {origin + QPoint(cardIndex % 2 * cardSize.width(), cardIndex / 2 * cardSize.height()),
             cardSize});
        const ZXing::Result barcode = ZXing::ReadBarcode(
            {cardImage.constBits(), cardImage.width(), cardImage.height(), ZXing::ImageFormat::Lum,
             static_cast<int>(cardImage.bytesPerLine())},
            hints);
        if (barcode.isValid())
            codes.append(QString::fromStdString(barcode.text()));
    }
    codes.sort();
    return codes;
}

} // namespace

class PdfTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyRenderedCardsHoldCardCodes()
    {
        const CliSite site;
        const QStringList numbers{u"0012345"_s, u"7"_s, u"A 1"_s, u"会员8"_s, QString(60, u'x')};
        for (const QString &number : numbers)
            site.runExpectingSuccess(u"members add \"%1\" \"<b>王</b> O'Connor\""_s.arg(number));
        site.runExpectingSuccess(u"members add 99 Gone"_s);
        site.runExpectingSuccess(u"members archive 99"_s);
        const auto getCardCode = [&](const QString &number) {
            const QJsonArray badges =
                site.runExpectingSuccess(u"members show \"%1\""_s.arg(number))["badges"_L1]
                    .toArray();
            return badges.isEmpty() ? QString() : badges.last().toString();
        };

        COMPARE_JSON(site.runExpectingSuccess(u"export cards cards.pdf"_s), R"({"pages": 1})");
        const QString firstCode = getCardCode(u"1001"_s);
        QStringList expected{firstCode};
        std::ranges::transform(numbers, std::back_inserter(expected), getCardCode);
        expected.sort();
        QVERIFY(std::ranges::all_of(expected, isCardCode));
        QCOMPARE(getCardCode(u"99"_s), QString());
        QCOMPARE(decodeCardBarcodes(site, u"cards.pdf"_s, ZXing::BarcodeFormat::Code128), expected);
        QCOMPARE(decodeCardBarcodes(site, u"cards.pdf"_s, ZXing::BarcodeFormat::QRCode), expected);
        QVERIFY(extractPdfText(site, u"cards.pdf"_s).contains(u"</b> O'Connor"));

        site.runExpectingSuccess(u"export cards one.pdf --member 0012"_s);
        QCOMPARE(decodeCardBarcodes(site, u"one.pdf"_s, ZXing::BarcodeFormat::QRCode),
                 QStringList{firstCode});
        site.runExpectingSuccess(u"export cards new.pdf --revoke --member 0012 --member 1001"_s);
        QVERIFY(getCardCode(u"1001"_s) != firstCode);
        QCOMPARE(decodeCardBarcodes(site, u"new.pdf"_s, ZXing::BarcodeFormat::QRCode),
                 QStringList(2, getCardCode(u"1001"_s)));
        COMPARE_JSON(
            site.runExpectingSuccess("export cards many.pdf"_L1 + u" --member 7"_s.repeated(11)),
            R"({"pages": 2})");
    }

    void verifyStatementContainsCalendarAndAllLines()
    {
        const CliSite site;
        site.runExpectingSuccess(u"visits add 1001 2020-01-01..2020-03-20"_s);
        const int pageCount =
            site.runExpectingSuccess(u"export statement 0012 s.pdf --month 2020-03"_s)["pages"_L1]
                .toInt();
        const QString text = extractPdfText(site, u"s.pdf"_s);
        QVERIFY(pageCount > 1 && text.contains(u"Page %1"_s.arg(pageCount)));
        for (const QString &expectedText :
             {u"Maria Lopez"_s, u"April 2019"_s, u"February 2020 29"_s, u"March 2020 20"_s,
              u"0 80 80 80"_s, u"Coupon"_s})
            QVERIFY2(text.contains(expectedText), qPrintable(expectedText + u'\n' + text));
        QCOMPARE(text.count(u"of a streak"_s), 20);
    }

    void verifyMonthlyReportTotals()
    {
        const CliSite site;
        site.runExpectingSuccess(u"members add 2 Bo"_s);
        site.runExpectingSuccess(u"visits add 1001 2020-02-28..2020-03-05"_s);
        site.runExpectingSuccess(u"checkin 2 --at 2020-03-05T09:30"_s);
        site.runExpectingSuccess(u"export month m.pdf --month 2020-03"_s);
        const QString text = extractPdfText(site, u"m.pdf"_s);
        for (const QString &expectedText :
             {u"March 2020"_s, u"6 2 1 3.0 1"_s, u"Arrivals by hour"_s,
              u"Maria Lopez 1001 5 Maria Lopez 1001 7"_s})
            QVERIFY2(text.contains(expectedText), qPrintable(expectedText + u'\n' + text));
        site.runExpectingSuccess(u"export month empty.pdf --month 1970-01"_s);
    }

    void verifyFailedExportCreatesNoFile()
    {
        const CliSite site;
        for (const auto &[command, cause] : QList<std::pair<QString, QString>>{
                 {u"statement 404 x.pdf"_s, u"404"_s},
                 {u"month x.pdf --month 2199-01"_s, u"not begun"_s},
                 {u"month x.pdf --month March"_s, u"YYYY-MM"_s},
                 {u"cards x.pdf --group Nobody"_s, u"Nobody"_s},
                 {u"cards x.csv"_s, u".pdf"_s},
                 {u"cards missing/x.pdf"_s, u"cannot be written"_s}}) {
            const ProcessResult result = site.runCommand("export "_L1 + command);
            QVERIFY2(result.exitCode == 1 && result.standardError.contains(cause),
                     qPrintable(result.standardError));
        }
        QCOMPARE(QDir(site.temporaryDirectory.path()).entryList({u"x*"_s}), QStringList());
    }
};

DAYMARK_REGISTER_TEST(PdfTest)
#include "PdfTest.moc"
#include "models/members/Cards.h"

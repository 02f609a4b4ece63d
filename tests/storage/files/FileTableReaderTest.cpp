#include "storage/files/FileTableReader.h"

#include "models/import/Limits.h"
#include "storage/files/CsvParser.h"
#include "tests/support/Check.h"
#include "tests/support/import/TextFiles.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

/// Parses @p content and returns its rows in the format "1:a|b 2:c|d".
Result<QString> readDelimitedRows(const QByteArray &content, const QString &encoding = {})
{
    const QTemporaryDir directory;
    QStringList rows;
    DAYMARK_CHECK(FileTableReader().readRows(
        {writeTextFile(directory, content), encoding}, [&](const TableRow &row) -> Result<> {
            rows.append(QString::number(row.line) + u':' + row.cells.join(u'|'));
            return {};
        }));
    return rows.join(u' ');
}

QByteArray encodeUtf16(const QString &text)
{
    return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom).encode(text);
}

} // namespace

class FileTableReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void verifyDelimitedTextIsParsed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("rows");
        const auto addParseRow = [](const char *name, const QByteArray &content, const char *rows) {
            QTest::newRow(name) << content << QString::fromUtf8(rows);
        };
        addParseRow("no last line end", "a,b\n1,2", "1:a|b 2:1|2");
        addParseRow("CRLF and blank rows", "a,b\r\n\r\n,\r\n1,2\r\n", "1:a|b 4:1|2");
        addParseRow("CR", "a,b\r1,2\r", "1:a|b 2:1|2");
        addParseRow("mark before a quote", "\xEF\xBB\xBF\"a\",b\n", "1:a|b");
        addParseRow("UTF-16", encodeUtf16(u"a\tb\r\n张\t😀"_s), "1:a|b 2:张|😀");
        addParseRow("quoting", "a,b\n\"x, \"\"y\"\"\",\"\"\n", "1:a|b 2:x, \"y\"|");
        addParseRow("lines in a cell", "a,b\n\"x\r\n\"\"y\"\"\",2\n3,4",
                    "1:a|b 2:x\r\n\"y\"|2 4:3|4");
        addParseRow("quotes inside a word", "a,b\nRob \"Bob\" Lee,2\n",
                    "1:a|b 2:Rob \"Bob\" Lee|2");
        addParseRow("semicolons, commas in cells", "a;b\nx, y;1,5\n", "1:a|b 2:x, y|1,5");
        addParseRow("a comma in the title", "May, 2026\na;b\nx, y;1\n",
                    "1:May, 2026 2:a|b 3:x, y|1");
        addParseRow("commas, semicolons in cells", "a,b\n1;2;3,x\n", "1:a|b 2:1;2;3|x");
        addParseRow("tabs and an empty cell", "a\tb\tc\n\t2\t3\n", "1:a|b|c 2:|2|3");
        addParseRow("nothing", "", "");
    }

    void verifyDelimitedTextIsParsed()
    {
        QFETCH(QByteArray, content);
        QTEST(requireSuccess(readDelimitedRows(content)), "rows");
    }

    void verifyLegacyEncodingMustBeExplicit()
    {
        const QByteArray gbk = "a\n\xd5\xc5\xce\xb0";
        VERIFY_FAILS(readDelimitedRows(gbk), Invalid, u"not UTF-8");
        QCOMPARE(readDelimitedRows(gbk).error().field, ErrorField::Encoding);
        QCOMPARE(requireSuccess(readDelimitedRows(gbk, u"GBK"_s)), u"1:a 2:张伟"_s);
        QCOMPARE(requireSuccess(readDelimitedRows("Jos\xe9", u"windows-1252"_s)), u"1:José"_s);
        VERIFY_FAILS(readDelimitedRows("Jos\xe9"), Invalid, u"not UTF-8");
        VERIFY_FAILS(readDelimitedRows("Jos\xe9", u"GBK"_s), Invalid, u"not GBK");
        VERIFY_FAILS(readDelimitedRows(encodeUtf16(u"a,b"_s).sliced(2)), Invalid, u"not UTF-8");
        VERIFY_FAILS(readDelimitedRows("a", u"klingon"_s), Invalid, u"klingon");
    }

    void verifyCharactersDecodeAcrossChunkBoundaries()
    {
        const QString text = u"😀é张,x\r\n"_s.repeated(70'000);
        for (const QByteArray &content :
             {text.toUtf8(), encodeUtf16(text), encodeUtf16(u"a"_s + text)}) {
            const QString rows = requireSuccess(readDelimitedRows(content));
            QCOMPARE(rows.count(u"😀é张|x"_s), 70'000);
            QVERIFY(rows.endsWith(u" 70000:😀é张|x"_s));
        }
    }

    void verifyUnreadableFilesAreRejected()
    {
        VERIFY_FAILS(readDelimitedRows("a,b\n1,\"Ann\n2,Bo\n"), Invalid, u"line 2");
        VERIFY_FAILS(readDelimitedRows("a,b\n1,\"Ann\n2,Bo\n3,\"Cy\"\n"), Invalid, u"line 2");
        VERIFY_FAILS(readDelimitedRows("PK\x03\x04"), Invalid, u"workbook");
        VERIFY_FAILS(readDelimitedRows(QByteArray(limits::maxRowBytes + 1, 'x')), Invalid,
                     u"1 MiB");

        const QTemporaryDir directory;
        const QString oversizedPath = writeTextFile(directory, "a,b\n");
        QVERIFY(QFile::resize(oversizedPath, limits::maxFileBytes + 1));
        VERIFY_FAILS(FileTableReader().readRows({oversizedPath}, {}), Invalid, u"1 GiB");
        VERIFY_FAILS(FileTableReader().readRows({directory.path()}, {}), Io, directory.path());
    }

    void verifyParsingIsIndependentOfSplitOffset()
    {
        QRandomGenerator random(1);
        const auto parseInTwoChunks = [](const QByteArray &text, qsizetype splitOffset) {
            QStringList rows;
            files::CsvParser parser(',', [&](const TableRow &row) -> Result<> {
                rows << QString::number(row.line) << row.cells;
                return {};
            });
            if (!parser.feedText(text.first(splitOffset))
                || !parser.feedText(text.sliced(splitOffset)) || !parser.finishParsing())
                rows.append(u"failed"_s);
            return rows;
        };
        for (int round = 0; round < 3000; ++round) {
            QByteArray text;
            while (text.size() < 24)
                text += "ab,,\" \r\n"[random.bounded(8)];
            QCOMPARE(parseInTwoChunks(text, random.bounded(24)), parseInTwoChunks(text, 0));
        }
    }
};

DAYMARK_REGISTER_TEST(FileTableReaderTest)
#include "FileTableReaderTest.moc"

#include "storage/files/XlsxWriter.h"
#include "tests/support/TestRunner.h"
#include "tests/support/import/ImportHelpers.h"

#include <QRandomGenerator>
#include <QStringEncoder>

#include <zip.h>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

using WorkbookParts = QMap<QByteArray, QByteArray>;

/// Returns the parts of a workbook whose visible sheets contain @p rows and @p secondRows. Style
/// indexes: 1 date, 2 date and time, 3 five digits, 4 code with a prefix, 5 number with a unit.
WorkbookParts makeWorkbookParts(const QByteArray &rows, const QByteArray &secondRows = {})
{
    const auto makeSheet = [](const QByteArray &data) {
        return QByteArray("<worksheet><sheetData>" + data + "</sheetData></worksheet>");
    };
    return {{"_rels/.rels", R"(<Relationships><Relationship Id="a" Type="x/officeDocument"
            Target="xl/workbook.xml"/></Relationships>)"},
            {"xl/_rels/workbook.xml.rels", R"(<Relationships>
            <Relationship Id="a" Type="x/worksheet" Target="one.xml"/>
            <Relationship Id="b" Type="x/worksheet" Target="/xl/two.xml"/>
            <Relationship Id="c" Type="x/sharedStrings" Target="strings.xml"/>
            <Relationship Id="d" Type="x/styles" Target="styles.xml"/></Relationships>)"},
            {"xl/workbook.xml", R"(<workbook xmlns:r="r"><workbookPr date1904="0"/><sheets>
            <sheet name="Old" state="hidden" r:id="b"/><sheet name="One" r:id="a"/>
            <sheet name="Two" r:id="b"/></sheets></workbook>)"},
            {"xl/strings.xml", R"(<sst><si><t>plain</t></si>
            <si><r><rPr><b/></rPr><t>张</t></r><r><t>伟</t></r><rPh><t>zhang</t></rPh></si></sst>)"},
            {"xl/styles.xml", R"(<styleSheet><numFmts>
            <numFmt numFmtId="164" formatCode="[$-804]yyyy&quot;年&quot;m\月d\日 h:mm"/>
            <numFmt numFmtId="165" formatCode="00000"/>
            <numFmt numFmtId="166" formatCode="&quot;M&quot;00\-00"/>
            <numFmt numFmtId="167" formatCode="[Red]0&quot; days&quot;"/></numFmts>
            <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/>
            <xf numFmtId="164"><alignment/></xf><xf numFmtId="165"/><xf numFmtId="166"/>
            <xf numFmtId="167"/></cellXfs></styleSheet>)"},
            {"xl/one.xml", makeSheet(rows)},
            {"xl/two.xml", makeSheet(secondRows)}};
}

QByteArray makeTextRow(const QByteArrayList &cells)
{
    const QByteArray start = "<c t='inlineStr'><is><t>";
    const QByteArray end = "</t></is></c>";
    return "<row>" + start + cells.join(end + start) + end + "</row>";
}

} // namespace

class WorkbookTest : public QObject
{
    Q_OBJECT

    [[nodiscard]] QString writeWorkbook(const WorkbookParts &parts) const
    {
        const QString path = m_directory.filePath(u"book.xlsx"_s);
        zip_t *archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto &[name, bytes] : parts.asKeyValueRange()) {
            zip_source_t *source = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
            const zip_int64_t index = zip_file_add(archive, name.constData(), source, 0);
            zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        }
        if (zip_close(archive) != 0)
            failTest(QString::asprintf("%s", zip_strerror(archive)));
        return path;
    }

    /// Reads the workbook at @p path and returns its rows in the format "1:a|b 2:c|d".
    static Result<QString> readRows(const QString &path)
    {
        QStringList rows;
        DAYMARK_CHECK(FileTableReader().readRows({path}, [&](const TableRow &row) -> Result<> {
            rows.append(QString::number(row.line) + u':' + row.cells.join(u'|'));
            return {};
        }));
        return rows.join(u' ');
    }

    QTemporaryDir m_directory;

private slots:
    void verifyCellValuesAreRead_data()
    {
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("text");
        const auto addCellRow = [](const char *name, const char *cell, const char *text) {
            QTest::newRow(name) << QByteArray(cell) << QString::fromUtf8(text);
        };
        addCellRow("shared", "<c t='s'><v>0</v></c>", "plain");
        addCellRow("runs, without the hint", "<c t='s'><v>1</v></c>", "张伟");
        addCellRow("escapes", "<c t='inlineStr'><is><t>a_x000D_b_x005F_x0041_</t></is></c>",
                   "a\rb_x0041_");
        addCellRow("formula", "<c t='str'><f>A1</f><v>007</v></c>", "007");
        addCellRow("boolean", "<c t='b'><v>1</v></c>", "TRUE");
        addCellRow("error, and a gap", "<c t='e'><v>#REF!</v></c><c r='C1'><v>1.5</v></c>",
                   "||1.5");
        addCellRow("date", "<c s='1'><v>46083</v></c>", "2026-03-02");
        addCellRow("date and time", "<c s='2'><v>46083.3208333333</v></c>", "2026-03-02 07:42:00");
        addCellRow("time", "<c s='2'><v>0.5</v></c>", "12:00:00");
        addCellRow("zeros of the format", "<c s='3'><v>12</v></c><c s='3'><v>1234567</v></c>",
                   "00012|1234567");
        addCellRow("code", "<c s='4'><v>123</v></c>", "M01-23");
        addCellRow("unit", "<c s='5'><v>3</v></c>", "3");
        addCellRow("long number", "<c><v>1.23456789012E+11</v></c>", "123456789012");
        addCellRow("digits lost", "<c><v>1234567890123450000</v></c>", "1.23456789012345E+18");
    }

    void verifyCellValuesAreRead()
    {
        QFETCH(QByteArray, cell);
        QFETCH(QString, text);
        QCOMPARE(requireSuccess(readRows(
                     writeWorkbook(makeWorkbookParts("<row/><row r='7'>" + cell + "</row>")))),
                 u"7:"_s + text);
    }

    void verifyDate1904FlagIsApplied()
    {
        WorkbookParts parts = makeWorkbookParts("<row><c s='1'><v>44621</v></c></row>");
        parts["xl/workbook.xml"].replace("date1904=\"0\"", "date1904=\"true\"");
        QCOMPARE(requireSuccess(readRows(writeWorkbook(parts))), u"1:2026-03-02"_s);
    }

    void verifyMatchingSheetIsSelected()
    {
        const TestSite site;
        const QString path = writeWorkbook(makeWorkbookParts(
            makeTextRow({"ID", "Name"}) + makeTextRow({"1", "Ann"}),
            makeTextRow({"ID", "Date"}) + "<row><c><v>1</v></c><c s='1'><v>46083</v></c></row>"));
        const FileTableReader reader;
        QCOMPARE(requireSuccess(reader.listSheets(path)), (QStringList{u"One"_s, u"Two"_s}));
        QCOMPARE(requireSuccess(importMembers(site.getContext(), reader, {path})).sheet, u"One"_s);
        QCOMPARE(requireSuccess(importLog(site.getContext(), reader, {path})).sheet, u"Two"_s);
        QCOMPARE(formatVisitsByMember(site), u"Ann 03-02"_s);
        QCOMPARE(requireSuccess(previewFile(reader, {.path = path, .sheet = u"Two"_s})).kind,
                 ImportKind::Visits);
        VERIFY_FAILS(importLog(site.getContext(), reader, {.path = path, .sheet = u"3"_s}),
                     NotFound, u"One, Two");
    }

    void verifyMultipleMatchingSheetsAreAmbiguous()
    {
        const TestSite site;
        const QString path =
            writeWorkbook(makeWorkbookParts(makeTextRow({"Name"}) + makeTextRow({"Ann"}),
                                            makeTextRow({"Name"}) + makeTextRow({"Bo"})));
        VERIFY_FAILS(importMembers(site.getContext(), FileTableReader(), {path}), Ambiguous,
                     u"One, Two");
        const ImportReport report = requireSuccess(
            importMembers(site.getContext(), FileTableReader(), {.path = path, .sheet = u"Two"_s}));
        QCOMPARE(report.preview.first().profile.name, u"Bo"_s);
    }

    void verifyInputOverLimitsIsRejected()
    {
        const auto readWithPart = [&](const char *name, const QByteArray &content) {
            WorkbookParts parts = makeWorkbookParts(makeTextRow({"a"}));
            parts[name] = content;
            return readRows(writeWorkbook(parts));
        };
        VERIFY_FAILS(readWithPart("xl/styles.xml", QByteArray(17 << 20, ' ')), Invalid,
                     u"unzipped");
        VERIFY_FAILS(readWithPart("xl/one.xml", makeTextRow({QByteArray(40'000, 'a')})), Invalid,
                     u"too long");
        for (const QByteArray &sheet :
             {makeTextRow({QByteArray(9 << 20, 'a')}),
              "<a>"_ba.repeated(200) + "</a>"_ba.repeated(200),
              "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"_ba, "<row r='9999999'/>"_ba,
              "<row><c r='ZZZ1'/></row>"_ba, "<row><c t='s'><v>2</v></c></row>"_ba, "<a><row>"_ba})
            VERIFY_FAILS(readWithPart("xl/one.xml", sheet), Invalid, u"damaged");
    }

    void verifyExcessiveAttributesAndNestingAreRejected()
    {
        QByteArray attributes;
        for (int index = 0; index < 100'000; ++index)
            attributes += " a" + QByteArray::number(index) + "='>'";
        const QByteArray wideRow = "<row" + attributes + "/>";
        const QByteArray nestedRow = "<row><c>" + "<a xmlns:p='u'>"_ba.repeated(100'000);
        const QByteArray utf16Row = QStringEncoder(
            QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromLatin1(wideRow));
        const QByteArray rowAfterComment = "<a><!-- ' --><?p \" ?>" + wideRow + "</a>";
        for (const QByteArray &sheet : {wideRow, nestedRow, utf16Row, rowAfterComment}) {
            WorkbookParts parts = makeWorkbookParts({});
            parts["xl/one.xml"] = sheet;
            VERIFY_FAILS(readRows(writeWorkbook(parts)), Invalid, u"256 attributes");
        }
    }

    void verifyMarkupInTextIsNotCounted()
    {
        const QByteArray markup = "<a b='c'>]>"_ba.repeated(300);
        const QByteArray rows = "<row a='/>'/>"_ba.repeated(300) + "<!--" + markup + "-->"
                                + makeTextRow({"<![CDATA[" + markup + "]]>"});
        QCOMPARE(requireSuccess(readRows(writeWorkbook(makeWorkbookParts(rows)))),
                 "301:"_L1 + QString::fromLatin1(markup));
    }

    void verifyCharactersThatXmlForbidsSurviveExport()
    {
        for (const char16_t code : {u'\xFFFE', u'\xFFFF', u'\0', u'\x01', u'\x1F'}) {
            const QString text = u"a%1_x0041%1"_s.arg(QChar(code));
            const QString path = m_directory.filePath(u"export.xlsx"_s);
            requireSuccess(files::writeXlsx(
                path, {{{.title = text}}, [&](const Sheet::AddRow &add) { return add({text}); }}));
            QCOMPARE(requireSuccess(readRows(path)), u"1:%1 2:%1"_s.arg(text));
        }
    }

    void verifyCorruptBytesAreNeverMisread()
    {
        QFile file(writeWorkbook(
            makeWorkbookParts(makeTextRow({"ID", "Name"}) + "<row><c s='3'><v>12</v></c></row>")));
        const QString rows = requireSuccess(readRows(file.fileName()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray original = file.readAll();
        QRandomGenerator random(1);
        for (int round = 0; round < 1000; ++round) {
            QByteArray bytes = original;
            bytes[random.bounded(bytes.size() - 4) + 4] = static_cast<char>(random.bounded(256));
            QCOMPARE(readRows(writeTextFile(m_directory, bytes)).value_or(rows), rows);
        }
    }

    void verifyFuzzedPartsDoNotCrash()
    {
        const WorkbookParts original =
            makeWorkbookParts("<row r='2'><c r='B2' s='2'><v>46083.5</v></c><c s='4'><v>12</v></c>"
                              "<c t='s'><v>1</v></c></row>");
        constexpr QByteArrayView alphabet("0199E-.Z<>/'\\[;_x");
        QRandomGenerator random(1);
        int parsedCount = 0;
        for (int round = 0; round < 500; ++round) {
            WorkbookParts parts = original;
            QByteArray &part = *std::next(parts.begin(), random.bounded(parts.size()));
            part.replace(random.bounded(part.size()), random.bounded(3),
                         alphabet.sliced(random.bounded(alphabet.size() - 2), random.bounded(3)));
            const Result<QString> rows = readRows(writeWorkbook(parts));
            QVERIFY(rows || !rows.error().message.isEmpty());
            parsedCount += rows ? 1 : 0;
        }
        QVERIFY(parsedCount > 50);
    }
};

DAYMARK_REGISTER_TEST(WorkbookTest)
#include "WorkbookTest.moc"

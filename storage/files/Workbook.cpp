#include "storage/files/Workbook.h"

#include "models/core/Tr.h"
#include "models/import/Limits.h"
#include "storage/files/Rows.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark::files {

namespace {

constexpr qint64 maxIndexBytes = 16 << 20;
constexpr qint64 maxStringsBytes = limits::maxFileBytes / 4; // These are kept in memory.
constexpr qsizetype maxStrings = 10'000'000;
constexpr int maxSheetRows = 1 << 20;

/// Ignores the namespace, which differs between the standard's two dialects.
QString getXmlAttribute(const QXmlStreamReader &xml, QLatin1StringView name)
{
    for (const QXmlStreamAttributes attributes = xml.attributes();
         const QXmlStreamAttribute &attribute : attributes) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

/// Characters that XML cannot hold are written as _x000D_.
QString unescapeXlsxText(const QString &text)
{
    if (!text.contains("_x"_L1))
        return text;
    static const QRegularExpression escapePattern(u"_x([0-9A-Fa-f]{4})_"_s);
    QString plain;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : escapePattern.globalMatch(text)) {
        plain += QStringView(text).sliced(offset, match.capturedStart() - offset);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        offset = match.capturedEnd();
    }
    return plain + text.sliced(offset);
}

/// Returns the text of all runs of a cell or shared string, without formulas and phonetic hints.
QString readCellText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            --depth;
        } else if (xml.isStartElement()) {
            if (xml.name() == "v"_L1 || xml.name() == "t"_L1)
                text += xml.readElementText();
            else if (xml.name() == "is"_L1 || xml.name() == "r"_L1)
                ++depth;
            else
                xml.skipCurrentElement();
        }
    }
    return unescapeXlsxText(text);
}

/// Returns 0 for "A7", and -1 for a @p reference without letters.
qsizetype parseColumnIndex(QStringView reference)
{
    qsizetype column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + (letter.unicode() - u'A' + 1);
    }
    return column - 1;
}

} // namespace

Workbook::Workbook(Package package)
    : m_package(std::move(package))
{}

bool Workbook::isWorkbookFile(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && file.peek(4) == "PK\x03\x04";
}

Result<Workbook> Workbook::openWorkbook(const QString &path)
{
    const Result<Package> package = Package::openPackage(path);
    DAYMARK_CHECK(package);
    Workbook workbook(*package);
    DAYMARK_CHECK(workbook.readIndex());
    return workbook;
}

Result<QList<Workbook::Relation>> Workbook::readRelations(const QString &part) const
{
    const QString directory = part.left(part.lastIndexOf(u'/') + 1);
    QList<Relation> relations;
    const auto handleElement = [&](QXmlStreamReader &xml) -> Result<> {
        const QString target = getXmlAttribute(xml, "Target"_L1);
        relations.append(
            {getXmlAttribute(xml, "Id"_L1), getXmlAttribute(xml, "Type"_L1).section(u'/', -1),
             QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : directory + target)});
        return {};
    };
    DAYMARK_CHECK(
        m_package.readPart(directory + "_rels/"_L1 + part.sliced(directory.size()) + ".rels"_L1,
                           maxIndexBytes, handleElement));
    return relations;
}

Result<> Workbook::readIndex()
{
    const auto findPartByType = [](const QList<Relation> &relations, const QString &type) {
        const auto found = std::ranges::find(relations, type, &Relation::type);
        return found == relations.end() ? QString() : found->part;
    };
    const Result<QList<Relation>> root = readRelations({});
    DAYMARK_CHECK(root);
    const QString index = findPartByType(*root, u"officeDocument"_s);
    const Result<QList<Relation>> relations = readRelations(index);
    DAYMARK_CHECK(relations);
    m_stringsPart = findPartByType(*relations, u"sharedStrings"_s);
    m_stylesPart = findPartByType(*relations, u"styles"_s);
    QHash<QString, QString> worksheets;
    for (const Relation &relation : *relations) {
        if (relation.type == "worksheet"_L1)
            worksheets.insert(relation.id, relation.part);
    }

    DAYMARK_CHECK(m_package.readPart(index, maxIndexBytes, [&](QXmlStreamReader &xml) -> Result<> {
        if (const QString flag = getXmlAttribute(xml, "date1904"_L1); !flag.isEmpty())
            m_uses1904Epoch = flag == u'1' || flag == "true"_L1;
        const QString part = worksheets.value(getXmlAttribute(xml, "id"_L1));
        if (xml.name() == "sheet"_L1 && !part.isEmpty()
            && !getXmlAttribute(xml, "state"_L1).endsWith("hidden"_L1, Qt::CaseInsensitive)) {
            m_sheets.append(getXmlAttribute(xml, "name"_L1));
            m_sheetParts.append(part);
        }
        return {};
    }));
    return m_sheets.isEmpty() ? makeFailure(m_package.makeCorruptFileError()) : Result<>();
}

Result<> Workbook::readStrings(const Progress &progress)
{
    m_strings.clear();
    if (!m_package.hasPart(m_stringsPart))
        return {};
    const auto handleElement = [&](QXmlStreamReader &xml) -> Result<> {
        if (xml.name() == "si"_L1)
            m_strings.append(readCellText(xml));
        return m_strings.size() > maxStrings ? makeFailure(m_package.makeCorruptFileError())
                                             : Result<>();
    };
    return m_package.readPart(m_stringsPart, maxStringsBytes, handleElement, progress);
}

Result<> Workbook::readStyles()
{
    m_formats.clear();
    if (m_stylesPart.isEmpty())
        return {};
    QHash<int, NumberFormat> customFormats;
    return m_package.readPart(m_stylesPart, maxIndexBytes, [&](QXmlStreamReader &xml) -> Result<> {
        const bool isCellFormatList = xml.name() == "cellXfs"_L1;
        if (!isCellFormatList && xml.name() != "numFmts"_L1)
            return {};
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            const int id = getXmlAttribute(xml, "numFmtId"_L1).toInt();
            if (isCellFormatList)
                m_formats.append(customFormats.value(id, {id, {}}));
            else
                customFormats.insert(id, {id, getXmlAttribute(xml, "formatCode"_L1)});
        }
        return {};
    });
}

Result<> Workbook::readRows(const TableSource &source, const TableReader::RowHandler &handleRow)
{
    const qsizetype sheetIndex = source.sheet.isEmpty() ? 0 : m_sheets.indexOf(source.sheet);
    if (sheetIndex < 0) {
        return makeFailure(Error::Kind::NotFound,
                           Tr::tr("%1 has no sheet “%2”. Its sheets are: %3.")
                               .arg(source.path, source.sheet, m_sheets.join(", "_L1).left(1000)),
                           ErrorField::Sheet);
    }
    DAYMARK_CHECK(readStyles());
    DAYMARK_CHECK(readStrings(source.progress.makeSubrange(0, 0.1)));
    TableRow row;
    const auto handleElement = [&](QXmlStreamReader &xml) -> Result<> {
        if (xml.name() != "row"_L1)
            return {};
        DAYMARK_CHECK(readRow(xml, row));
        return xml.hasError() ? Result<>() : dispatchRow(row, handleRow);
    };
    return m_package.readPart(m_sheetParts.at(sheetIndex), limits::maxFileBytes, handleElement,
                              source.progress.makeSubrange(0.1, 1));
}

Result<> Workbook::readRow(QXmlStreamReader &xml, TableRow &row) const
{
    row.line = std::max(row.line + 1, xml.attributes().value("r"_L1).toInt());
    row.cells.clear();
    if (row.line > maxSheetRows)
        return makeFailure(m_package.makeCorruptFileError());
    for (qsizetype column = 0; xml.readNextStartElement(); ++column) {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (const qsizetype referencedColumn = parseColumnIndex(attributes.value("r"_L1));
            referencedColumn >= 0)
            column = referencedColumn;
        if (column >= limits::maxColumns)
            return makeFailure(m_package.makeCorruptFileError());
        Result<QString> text = readCell(xml, attributes);
        DAYMARK_CHECK(text);
        if (text->isEmpty())
            continue;
        row.cells.resize(std::max(row.cells.size(), column + 1));
        row.cells[column] = std::move(*text);
    }
    return {};
}

Result<QString> Workbook::readCell(QXmlStreamReader &xml,
                                   const QXmlStreamAttributes &attributes) const
{
    // The attributes point into the reader's buffer, which further reads may reuse.
    const QString type = attributes.value("t"_L1).toString();
    const int style = attributes.value("s"_L1).toInt();
    QString value = readCellText(xml);
    if (value.isEmpty())
        return value;
    if (type == u's') {
        bool isNumber = false;
        const qsizetype index = value.toUInt(&isNumber);
        if (!isNumber || index >= m_strings.size())
            return makeFailure(m_package.makeCorruptFileError());
        return m_strings.at(index);
    }
    if (type == u'b')
        return value == u'0' ? u"FALSE"_s : u"TRUE"_s;
    if (type == u'e') // The formula has an error value, so the cell is treated as empty.
        return QString();
    if (type.isEmpty() || type == u'n')
        return m_formats.value(style).formatValue(value, m_uses1904Epoch);
    return value;
}

} // namespace daymark::files

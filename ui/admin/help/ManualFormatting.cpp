#include "ui/admin/help/ManualFormatting.h"

#include "ui/theme/Theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

/// @p anchorCounts numbers repeated headings: "limits", "limits-1".
void addHeadingAnchor(const QTextBlock &heading, QHash<QString, int> &anchorCounts)
{
    static const QRegularExpression punctuation(uR"([^\p{L}\p{N} _-])"_s);
    QString anchor = heading.text().toLower().remove(punctuation).replace(u' ', u'-');
    if (const int repeatCount = anchorCounts[anchor]++; repeatCount > 0)
        anchor += u"-%1"_s.arg(repeatCount);
    QTextCharFormat format;
    format.setAnchor(true);
    format.setAnchorNames({anchor});
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(format);
}

void underlineLinks(const QTextBlock &block)
{
    QTextCharFormat underline;
    underline.setFontUnderline(true);
    QTextCursor cursor(block);
    for (const QList ranges = block.textFormats(); const QTextLayout::FormatRange &range : ranges) {
        if (range.format.anchorHref().isEmpty())
            continue;
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(underline);
    }
}

void formatBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setNonBreakableLines(false);
        format.setBackground(theme::getColors().backgroundColor);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(format.headingLevel() > 1 ? 22 : 6);
        format.setBottomMargin(block.textList() ? 6 : 10);
    }
    cursor.setBlockFormat(format);
}

void formatTable(QTextTable &table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme::getColors().line);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    table.setFormat(format);
}

} // namespace

void formatManualDocument(QTextDocument &document)
{
    QHash<QString, int> anchorCounts;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0)
            addHeadingAnchor(block, anchorCounts);
        underlineLinks(block);
        formatBlock(block);
    }
    for (const QList frames = document.rootFrame()->childFrames(); QTextFrame * frame : frames) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            formatTable(*table);
    }
}

} // namespace daymark

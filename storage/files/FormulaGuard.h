#pragma once

#include <QString>

/// CSV has no text type, so a cell that a spreadsheet would evaluate as a formula is prefixed with
/// an apostrophe. Text that already looks escaped gets another one, so that escapeFormula() and
/// unescapeFormula() are exact inverses.
namespace daymark::files {

[[nodiscard]] inline bool needsFormulaEscape(QStringView text)
{
    while (text.startsWith(u'\''))
        text = text.sliced(1);
    return !text.isEmpty() && QStringView(u"=+-@\t\r＝＋－＠").contains(text.front());
}

[[nodiscard]] inline QString escapeFormula(const QString &text)
{
    return needsFormulaEscape(text) ? u'\'' + text : text;
}

[[nodiscard]] inline QString unescapeFormula(QString cell)
{
    if (cell.startsWith(u'\'') && needsFormulaEscape(cell))
        cell.remove(0, 1);
    return cell;
}

} // namespace daymark::files

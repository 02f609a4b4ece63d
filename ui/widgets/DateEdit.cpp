#include "ui/widgets/DateEdit.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace daymark {

void DateEdit::keyPressEvent(QKeyEvent *event)
{
    const QString key = event->text();
    const bool isDigit = key.size() == 1 && key.front().isDigit();
    const bool isSeparator = key.size() == 1 && u"-/."_s.contains(key);
    if (!isDigit && !isSeparator) {
        if (event->key() == Qt::Key_Backspace)
            m_typedText.chop(1);
        else if (event->key() != Qt::Key_Shift) // A French keyboard needs Shift for digits.
            m_typedText.clear();
        return QDateEdit::keyPressEvent(event);
    }

    m_typedText += key;
    if (std::exchange(m_hasSectionAdvanced, false) && isSeparator)
        return; // QDateEdit would skip a second section.
    if (isDigit && lineEdit()->selectedText() == lineEdit()->text())
        setSelectedSection(sectionAt(0));
    const Section previousSection = currentSection();
    QDateEdit::keyPressEvent(event);
    m_hasSectionAdvanced = isDigit && currentSection() != previousSection;
    applyTypedDate();
}

void DateEdit::focusOutEvent(QFocusEvent *event)
{
    m_typedText.clear();
    m_hasSectionAdvanced = false;
    QDateEdit::focusOutEvent(event);
}

void DateEdit::applyTypedDate()
{
    static const QRegularExpression pattern(
        uR"((?|(\d{4})[-/.](\d\d?)[-/.](\d\d?)|^(\d{4})(\d\d)(\d\d))$)"_s);
    const QRegularExpressionMatch match = pattern.match(m_typedText);
    const QDate typedDate(match.captured(1).toInt(), match.captured(2).toInt(),
                          match.captured(3).toInt());
    if (typedDate.isValid() && typedDate >= minimumDate() && typedDate <= maximumDate())
        setDate(typedDate);
}

} // namespace daymark

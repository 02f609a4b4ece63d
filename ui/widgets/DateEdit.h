#pragma once

#include <QDateEdit>

namespace daymark {

/// A QDateEdit that also accepts a complete date, typed year first, wherever the cursor is.
/// QDateEdit alone edits one section at a time, and drops or misplaces parts of such a date.
class DateEdit : public QDateEdit
{
public:
    using QDateEdit::QDateEdit;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void applyTypedDate();

    QString m_typedText;               ///< The latest consecutive digits and separators.
    bool m_hasSectionAdvanced = false; ///< The last digit moved the cursor to the next section.
};

} // namespace daymark

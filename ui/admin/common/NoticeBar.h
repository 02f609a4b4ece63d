#pragma once

#include "ui/widgets/Countdown.h"

#include <QFrame>

namespace daymark {

class Button;
class Label;

/// Shows the result of the last action over the bottom-right corner of its parent, with an optional
/// Undo button.
class NoticeBar : public QFrame
{
    Q_OBJECT

public:
    NoticeBar(const Clock &clock, QWidget *parent);

    /// Shows @p text, or hides the bar if @p text is empty.
    void showNotice(const QString &text, bool canUndo);
    void updatePosition();

signals:
    void undoRequested();

private:
    Label *m_text;
    Button *m_undoButton;
    Countdown m_hideCountdown;
};

} // namespace daymark

#pragma once

#include "ui/widgets/Card.h"

class QBoxLayout;

namespace daymark {

class Button;
class Label;

/// Replaces content that is loading, is empty or failed to load, and offers the next action.
class Placeholder : public Card
{
    Q_OBJECT

public:
    struct Content
    {
        QString icon;
        QString heading;
        QString text;
        QString action; ///< The button's text. Empty for no button.
    };

    explicit Placeholder(QWidget *parent = nullptr);

    void setContent(const Content &content);
    /// Adds a secondary action button under the primary one.
    Button *addSecondaryAction(const QString &name, const QString &text);

signals:
    void actionTriggered();

private:
    class IconDisc;

    IconDisc *m_iconDisc;
    Label *m_heading;
    Label *m_text;
    Button *m_actionButton;
    QBoxLayout *m_secondaryActions = nullptr;
};

} // namespace daymark

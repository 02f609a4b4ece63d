#include "ui/widgets/Placeholder.h"

#include "ui/widgets/Button.h"
#include "ui/widgets/Canvas.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace daymark {

/// An icon on a disc.
class Placeholder::IconDisc final : public QWidget
{
public:
    IconDisc() { setFixedSize(72, 72); }

    void setIconName(const QString &name)
    {
        m_name = name;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        if (m_name.isEmpty())
            return;
        const theme::Colors &colors = theme::getColors();
        const bool isWarning = m_name == "warning"_L1;
        Canvas canvas(this, 1);
        canvas.fillRect(canvas.getBounds(), 36,
                        isWarning ? colors.dangerBackground : colors.heat.front());
        canvas.drawIcon(m_name, canvas.getBounds().center(), 36,
                        isWarning ? colors.danger : colors.accent);
    }

private:
    QString m_name;
};

Placeholder::Placeholder(QWidget *parent)
    : Card(parent)
    , m_iconDisc(new IconDisc)
    , m_heading(new Label({}, Label::Role::Heading))
    , m_text(new Label({}, Label::Role::Muted))
    , m_actionButton(new Button({}, Button::Variant::Primary))
{
    m_heading->setObjectName(u"placeholderHeading"_s);
    m_text->setObjectName(u"placeholderText"_s);
    m_actionButton->setObjectName(u"placeholderAction"_s);
    m_actionButton->setMinimumHeight(48);
    setFocusProxy(m_actionButton);
    connect(m_actionButton, &Button::clicked, this, &Placeholder::actionTriggered);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(48, 20, 48, 20);
    layout->setSpacing(10);
    layout->addStretch();
    layout->addWidget(m_iconDisc, 0, Qt::AlignHCenter);
    for (Label *label : {m_heading, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addWidget(label);
    }
    layout->addSpacing(8);
    layout->addWidget(m_actionButton, 0, Qt::AlignHCenter);
    layout->addStretch();
    setContent({.icon = u"clock"_s, .heading = tr("Loading…")});
}

Button *Placeholder::addSecondaryAction(const QString &name, const QString &text)
{
    auto *button = new Button(text, Button::Variant::Quiet);
    button->setObjectName(name);
    button->setMinimumHeight(48);
    if (!m_secondaryActions) {
        m_secondaryActions = new QHBoxLayout;
        m_secondaryActions->setAlignment(Qt::AlignHCenter);
        auto *column = static_cast<QBoxLayout *>(layout());
        column->insertLayout(column->count() - 1, m_secondaryActions);
    }
    m_secondaryActions->addWidget(button);
    return button;
}

void Placeholder::setContent(const Content &content)
{
    m_iconDisc->setIconName(content.icon);
    m_heading->setText(content.heading);
    m_text->setText(content.text);
    m_actionButton->setText(content.action);
    m_actionButton->setVisible(!content.action.isEmpty());
}

} // namespace daymark

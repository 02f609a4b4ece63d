#include "ui/widgets/Page.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int maxReadableWidth = 760;
constexpr int touchTargetSize = 48;

/// A single-line label that elides its text, so that a long name cannot widen the window.
class ElidedLabel final : public Label
{
public:
    explicit ElidedLabel(Role role)
        : Label({}, role)
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.drawText(rect(), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

Page::Page(const QString &title, QWidget *parent)
    : QWidget(parent)
    , m_column(new QVBoxLayout)
    , m_header(new QHBoxLayout)
    , m_title(new ElidedLabel(Label::Role::Title))
    , m_subtitle(new ElidedLabel(Label::Role::Muted))
    , m_backButton(new Button)
{
    m_title->setObjectName(u"title"_s);
    m_subtitle->setObjectName(u"subtitle"_s);
    m_backButton->setObjectName(u"back"_s);
    m_backButton->setAccessibleName(tr("Back"));
    m_backButton->setIconName(u"chevron-left"_s);
    m_backButton->setFixedSize(touchTargetSize + 8, touchTargetSize);
    m_backButton->hide();
    connect(m_backButton, &Button::clicked, this, &Page::backRequested);

    auto *titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    m_header->setSpacing(12);
    m_header->addWidget(m_backButton);
    m_header->addLayout(titles, 1);

    auto *content = new QWidget;
    content->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(14);
    m_column->addLayout(m_header);

    auto *outerLayout = new QHBoxLayout(this);
    outerLayout->setContentsMargins({});
    outerLayout->addWidget(content);
    setTitle(title);
}

void Page::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void Page::setSubtitle(const QString &subtitle)
{
    m_subtitle->setText(subtitle);
}

void Page::showBackButton()
{
    m_backButton->show();
}

Button *Page::addButton(const QString &name, const QString &text, Button::Variant variant,
                        const QString &icon)
{
    auto *button = new Button(text, variant);
    button->setObjectName(name);
    button->setMinimumHeight(touchTargetSize);

    if (!icon.isEmpty())
        button->setIconName(icon);
    m_header->addWidget(button);
    return button;
}

void Page::addToHeader(QWidget *widget)
{
    m_header->addWidget(widget);
}

void Page::setBody(QWidget *body)
{
    m_column->addWidget(body, 1);
}

void Page::setScrollingBody(QWidget *body)
{
    setBody(widgets::createScrollArea(widgets::createStack({body, nullptr})));
    m_column->parentWidget()->setMaximumWidth(maxReadableWidth);
}

void Page::scrollToTop()
{
    findChild<QScrollArea *>()->ensureVisible(0, 0);
}

void Page::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_backButton->isVisible())
        emit backRequested();
    else
        QWidget::keyPressEvent(event);
}

} // namespace daymark

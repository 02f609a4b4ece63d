#include "ui/admin/common/NoticeBar.h"

#include "ui/widgets/Accessibility.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {
constexpr auto noticeDisplayDuration = 8s;
constexpr int noticeBarMargin = 16;
constexpr int maxNoticeBarWidth = 440;
} // namespace

NoticeBar::NoticeBar(const Clock &clock, QWidget *parent)
    : QFrame(parent)
    , m_text(new Label)
    , m_undoButton(new Button(tr("Undo")))
    , m_hideCountdown(clock)
{
    markAsNotification(this);
    m_text->setObjectName(u"noticeText"_s);
    m_text->setWordWrap(true);
    m_undoButton->setObjectName(u"noticeUndo"_s);
    auto *closeButton = new Button({}, Button::Variant::Quiet);
    closeButton->setAccessibleName(tr("Close"));
    closeButton->setIconName(u"close"_s);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 8, 8, 8);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_undoButton);
    layout->addWidget(closeButton);
    hide();
    connect(m_undoButton, &Button::clicked, this, &QWidget::hide);
    connect(m_undoButton, &Button::clicked, this, &NoticeBar::undoRequested);
    connect(closeButton, &Button::clicked, this, &QWidget::hide);
    connect(&m_hideCountdown, &Countdown::deadlineExpired, this, &QWidget::hide);
}

void NoticeBar::showNotice(const QString &text, bool canUndo)
{
    hide();
    announceText(this, text);
    m_text->setText(text);
    m_undoButton->setVisible(canUndo);
    setVisible(!text.isEmpty());
    if (text.isEmpty())
        return m_hideCountdown.stopCountdown();
    m_hideCountdown.startCountdown(noticeDisplayDuration);
    updatePosition();
    raise();
}

void NoticeBar::updatePosition()
{
    const int width = std::min(maxNoticeBarWidth, parentWidget()->width() - 2 * noticeBarMargin);
    QRect barRect(0, 0, width, heightForWidth(width));
    barRect.moveBottomRight(parentWidget()->rect().bottomRight()
                            - QPoint(noticeBarMargin, noticeBarMargin));
    setGeometry(barRect);
}

} // namespace daymark

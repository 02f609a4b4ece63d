#include "ui/kiosk/NoticeScreen.h"

#include "ui/kiosk/AutoFitLabel.h"
#include "ui/kiosk/CandidateList.h"
#include "ui/kiosk/StatusIcon.h"
#include "ui/widgets/Accessibility.h"
#include "ui/widgets/Button.h"

using namespace Qt::StringLiterals;

namespace daymark {

NoticeScreen::NoticeScreen(QWidget *parent)
    : Screen(parent)
    , m_statusIcon(new StatusIcon(this))
    , m_title(new AutoFitLabel(this, u"title"_s, QFont::Bold, &theme::Colors::textColor,
                               Qt::AlignHCenter))
    , m_detail(addParagraph(u"detail"_s, Qt::AlignHCenter | Qt::AlignTop))
    , m_candidates(new CandidateList(this))
    , m_actionButton(new Button({}, Button::Variant::Plain, this))
    , m_backButton(addBackButton())
{
    setObjectName(u"notice"_s);
    m_actionButton->setObjectName(u"offer"_s);
    connect(m_actionButton, &Button::clicked, this, &NoticeScreen::actionTriggered);
    connect(m_candidates, &CandidateList::memberSelected, this, &NoticeScreen::memberSelected);
}

void NoticeScreen::showMessage(const KioskMessage &message, const QList<Candidate> &candidates)
{
    m_statusIcon->setMessage(message);
    m_title->setText(message.title);
    m_detail->setText(message.detail);
    m_candidates->setCandidates(candidates);
    m_candidates->setVisible(!candidates.isEmpty());
    m_actionButton->hide();
    updateLayout();
    if (!message.title.isEmpty())
        announceText(this, message.title + u'\n' + message.detail);
}

void NoticeScreen::showActionButton(const QString &text)
{
    m_actionButton->setText(text);
    m_actionButton->show();
}

void NoticeScreen::layoutChildren(const QRectF &contentRect)
{
    placeChild(m_backButton, {contentRect.topLeft(), QSizeF(170, touchHeight)}, 24);
    const bool hasCandidates = !m_candidates->isHidden();
    QRectF area = makeCenteredRect(contentRect, {1100, hasCandidates ? 680. : 500.});
    placeChild(m_statusIcon, makeCenteredRect(takeTopStrip(area, 168, gap), {168, 168}));
    placeChild(m_title, takeTopStrip(area, 88, 8), 56);
    if (hasCandidates) {
        placeChild(m_detail, takeTopStrip(area, 48, gap), 28);
        placeChild(m_candidates, makeCenteredRect(area, {720, 310}));
    } else {
        placeChild(m_actionButton,
                   makeCenteredRect(area, {420, touchHeight}).translated(0, area.height() / 2 - 24),
                   26);
        placeChild(m_detail, makeCenteredRect(area, {900, area.height()}), 28);
    }
}

} // namespace daymark

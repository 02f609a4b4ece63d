#pragma once

#include "ui/kiosk/KioskMessage.h"
#include "ui/kiosk/Screen.h"

namespace daymark {

class CandidateList;
class StatusIcon;
class AutoFitLabel;

/// Shows a KioskMessage without a calendar, and the candidate names if the code is ambiguous.
class NoticeScreen : public Screen
{
    Q_OBJECT

public:
    explicit NoticeScreen(QWidget *parent);

    void showMessage(const KioskMessage &message, const QList<Candidate> &candidates = {});
    /// Shows a button labelled @p text under the current message.
    void showActionButton(const QString &text);
    void resetState() override { showMessage({}); }

signals:
    void memberSelected(daymark::MemberId member);
    void actionTriggered();

protected:
    void layoutChildren(const QRectF &contentRect) override;

private:
    StatusIcon *m_statusIcon;
    AutoFitLabel *m_title;
    Label *m_detail;
    CandidateList *m_candidates;
    Button *m_actionButton;
    Button *m_backButton;
};

} // namespace daymark

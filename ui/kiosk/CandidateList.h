#pragma once

#include "models/checkin/CheckIn.h"

#include <QWidget>

namespace daymark {

class Button;

/// The public names of a few members, as buttons.
class CandidateList : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setCandidates(const QList<Candidate> &candidates);

signals:
    void memberSelected(daymark::MemberId member);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void layoutButtons();

    QList<Candidate> m_candidates;
    QList<Button *> m_buttons;
};

} // namespace daymark

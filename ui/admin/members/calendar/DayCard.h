#pragma once

#include "models/context/UndoableChange.h"
#include "models/members/DayDetail.h"
#include "ui/widgets/Card.h"

namespace daymark {

class Button;
class Label;
class Session;
class SpendBar;

/// Shows the events of the selected day or days, and the corrections that apply to them.
class DayCard : public Card
{
    Q_OBJECT

public:
    explicit DayCard(Session &session, QWidget *parent = nullptr);

    void showDays(const MemberView &view, DayRange days);
    /// Clears the displayed member.
    void clear();

signals:
    /// Emitted when a correction is submitted. Its button is about to be disabled.
    void correctionRequested();

private:
    using Correction = Result<UndoableChange> (*)(const Context &, const MemberRef &, DayRange);

    Button *createCorrectionButton(const QString &name, const QString &label,
                                   const QString &undoText, const QString &successMessage,
                                   Correction correction, bool excludeFutureDays);
    void submitMakeUp();
    void updateCorrectionButtons(const MemberView &view, const QList<CalendarDay> &days);
    void loadDetail();
    void showDetail(const Result<DayDetail> &detail);

    Session &m_session;
    MemberId m_member{};
    Day m_today;
    DayRange m_days;
    Label *m_title;
    Label *m_summary;
    Label *m_events;
    Label *m_hint;
    SpendBar *m_spendBar;
    Button *m_addVisitsButton;
    Button *m_voidVisitsButton;
    Button *m_makeUpButton;
    Button *m_holdButton;
    Button *m_removeHoldButton;
};

} // namespace daymark

#pragma once

#include "models/members/MemberView.h"
#include "ui/widgets/Card.h"

class QLineEdit;
class QVBoxLayout;

namespace daymark {

class Button;
class Form;
class Label;
class Session;
class SpendBar;

/// One member's points and rewards, with the buttons that hand over, buy, grant and adjust.
class BalanceCard : public Card
{
    Q_OBJECT

public:
    explicit BalanceCard(Session &session, QWidget *parent = nullptr);

    void setView(const MemberView &view);
    /// Clears the displayed member.
    void clear();

private:
    struct Row
    {
        Reward reward;
        QWidget *widget = nullptr;
        Label *name = nullptr;
        Label *state = nullptr;
        Button *handOverButton = nullptr;
        Button *buyButton = nullptr;
    };

    Row addRow(const Reward &reward);
    void buildAdjustmentForm();
    void submitAdjustment();

    Session &m_session;
    MemberId m_member{};
    QString m_memberName;
    Label *m_points;
    Button *m_adjustButton;
    Form *m_form;
    QLineEdit *m_amount = nullptr;
    QLineEdit *m_reason = nullptr;
    SpendBar *m_spendBar;
    QVBoxLayout *m_list;
    QList<Row> m_rows;
};

} // namespace daymark

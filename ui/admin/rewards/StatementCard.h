#pragma once

#include "models/members/MemberView.h"
#include "models/rules/Statement.h"
#include "ui/widgets/Card.h"

class QLineEdit;
class QTableView;

namespace daymark {

class Button;
class Form;
class Session;
class TextTableModel;

/// A member's history of points and rewards, newest first, in which an entry can be reversed.
class StatementCard : public Card
{
    Q_OBJECT

public:
    explicit StatementCard(Session &session, QWidget *parent = nullptr);

    void setView(const MemberView &view);
    /// Clears the displayed member.
    void clear();

private:
    /// Returns the id of the selected entry if it can be reversed.
    [[nodiscard]] std::optional<EntryId> getSelectedEntry() const;
    void updateReverseButton();
    void submitReversal();

    Session &m_session;
    MemberId m_member{};
    QList<StatementLine> m_lines;
    std::optional<EntryId> m_entryToReverse;
    TextTableModel *m_model;
    QTableView *m_table;
    Button *m_reverseButton;
    Form *m_form;
    QLineEdit *m_reason;
};

} // namespace daymark

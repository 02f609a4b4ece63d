#pragma once

#include "models/members/Cards.h"
#include "models/store/Member.h"
#include "ui/widgets/Button.h"

namespace daymark {

class Session;

/// A button with a menu of staff actions on a member: check in, suspend, archive, merge and erase.
/// It handles each action's dialog and undo step.
class MemberActions : public Button
{
    Q_OBJECT

public:
    explicit MemberActions(Session &session, QWidget *parent = nullptr);

    /// A default-constructed @p member disables the button.
    void setMember(const Member &member, Day today);

signals:
    void memberErased();

private:
    void populateMenu();
    void saveCard(const Member &member, OldCardPolicy policy);
    void confirmCardReplacement();
    void checkInWithOverride();
    void setStatus(MemberStatus status, const QString &undoText, const QString &successMessage);
    void separateMember(MemberId id, const QString &number);
    void confirmErasure();
    void submitErasure(MemberId id);

    Session &m_session;
    Member m_member;
    Day m_today;
};

} // namespace daymark

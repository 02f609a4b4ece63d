#pragma once

#include "models/backend/Backend.h"
#include "models/staff/Staff.h"

#include <QUndoStack>

namespace daymark {

/// State shared by the console's pages: the signed-in account, the undo stack, and navigation to a
/// member.
class Session : public QObject
{
    Q_OBJECT

public:
    using Job = std::function<Result<>(const Context &)>;

    /// A change that has been applied. Its jobs run on the Staff work queue, so they must capture
    /// by value.
    struct UndoStep
    {
        QString undoText; ///< The text after "Undo" in the Edit menu, such as "void visit".
        /// Shown briefly beside an Undo button, such as "Voided the visit."
        QString successMessage;
        MemberId member = siteOwner; ///< The affected member. Erasing this member on any kiosk
                                     ///< clears the undo stack.
        Job undo;
        Job redo;
    };

    explicit Session(Backend &backend);

    [[nodiscard]] Backend &getBackend() const { return m_backend; }
    [[nodiscard]] const StaffAccount &getAccount() const { return m_account; }
    /// Returns whether the account is an admin. Use it only to show or hide controls; the use cases
    /// check the role themselves.
    [[nodiscard]] bool isAdmin() const { return m_account.role == Role::Admin; }
    [[nodiscard]] QUndoStack &getUndoStack() { return m_undoStack; }

    void startSession(const StaffAccount &account);
    void endSession();

    void openMember(MemberId member) { emit memberRequested(member); }
    /// Pushes @p step, whose change has already succeeded, onto the undo stack.
    void pushUndoStep(const UndoStep &step);
    /// Shows @p text briefly over the current page.
    void showNotice(const QString &text) { emit noticeRequested(text, false); }

signals:
    /// Emitted on sign-in. A page clears the previous user's input and applies the new role.
    void sessionStarted();
    /// Emitted when the console locks. A page clears its password fields.
    void sessionEnded();
    void memberRequested(daymark::MemberId member);
    void noticeRequested(const QString &text, bool canUndo);

private:
    class UndoCommand;

    void runUndoRedoJob(const Job &job, const QString &successMessage);
    void clearUndoHistory();
    void clearUndoHistoryIfMemberErased();

    Backend &m_backend;
    StaffAccount m_account{.role = Role::Desk};
    QUndoStack m_undoStack;
    QList<MemberId> m_affectedMembers;
    bool m_isActive = false;
};

} // namespace daymark

#include "ui/admin/common/Session.h"

namespace daymark {

class Session::UndoCommand final : public QUndoCommand
{
public:
    UndoCommand(Session &session, UndoStep step)
        : QUndoCommand(step.undoText)
        , m_session(session)
        , m_step(std::move(step))
    {}

    void undo() override
    {
        m_session.runUndoRedoJob(m_step.undo, Session::tr("Undone: %1.").arg(text()));
    }

    void redo() override
    {
        // QUndoStack::push() calls redo(), but the change has already been applied by then.
        if (std::exchange(m_isPushed, true))
            m_session.runUndoRedoJob(m_step.redo, Session::tr("Redone: %1.").arg(text()));
    }

private:
    Session &m_session;
    UndoStep m_step;
    bool m_isPushed = false;
};

Session::Session(Backend &backend)
    : m_backend(backend)
{
    connect(&backend, &Backend::storeChanged, this, &Session::clearUndoHistoryIfMemberErased);
}

void Session::startSession(const StaffAccount &account)
{
    clearUndoHistory();
    m_isActive = true;
    m_account = account;
    m_backend.setStaff(account);
    emit sessionStarted();
}

void Session::endSession()
{
    clearUndoHistory();
    m_isActive = false;
    m_backend.setStaff({});
    emit sessionEnded();
}

void Session::pushUndoStep(const UndoStep &step)
{
    // A job's result can arrive after the console has locked.
    if (!m_isActive)
        return;
    if (step.member != siteOwner && !m_affectedMembers.contains(step.member))
        m_affectedMembers.append(step.member);
    m_undoStack.push(new UndoCommand(*this, step));
    if (!step.successMessage.isEmpty())
        emit noticeRequested(step.successMessage, true);
}

void Session::runUndoRedoJob(const Job &job, const QString &successMessage)
{
    m_backend.runJob(Backend::WorkQueue::Staff, this, job,
                     [this, successMessage](const Result<> &result) {
                         // The other undo steps depend on this one having succeeded.
                         if (!result)
                             clearUndoHistory();
                         showNotice(result ? successMessage : result.error().message);
                     });
}

void Session::clearUndoHistory()
{
    m_undoStack.clear();
    m_affectedMembers.clear();
    showNotice({});
}

void Session::clearUndoHistoryIfMemberErased()
{
    if (m_affectedMembers.isEmpty())
        return;
    m_backend.runJob(
        Backend::WorkQueue::Staff, this,
        [members = m_affectedMembers](const Context &context) {
            return context.store.runRead([&](Reader &reader) -> Result<bool> {
                return std::ranges::any_of(
                    members, [&](MemberId id) { return loadProfile(reader, id).isErased; });
            });
        },
        [this](const Result<bool> &hasErasedMember) {
            if (hasErasedMember.value_or(false))
                clearUndoHistory();
        });
}

} // namespace daymark

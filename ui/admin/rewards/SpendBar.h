#pragma once

#include "models/backend/RequestToken.h"
#include "models/rewards/Rewards.h"

#include <QWidget>

namespace daymark {

class Button;
class Label;
class Session;

/// Submits undoable ledger entries, and shows why one was rejected. If the server is unreachable,
/// an admin can override the server check for that one request.
class SpendBar : public QWidget
{
    Q_OBJECT

public:
    struct Request
    {
        QString undoText; ///< The text after "Undo" in the Edit menu.
        QString successMessage;
        std::function<Result<MemberView>(const Context &, SpendValidationScope)> job;
    };

    explicit SpendBar(Session &session, QWidget *parent = nullptr);

    /// Submits @p request. Does nothing while another request is in progress.
    void submitRequest(const Request &request,
                       SpendValidationScope validationScope = SpendValidationScope::Site);
    void showError(const Error &error);
    /// Hides the message and the override button, which applied only to the previously displayed
    /// data.
    void dismissMessage();

private:
    void handleResult(const Request &request, const Result<MemberView> &view,
                      bool isCurrentRequest);

    Session &m_session;
    Label *m_message;
    Button *m_overrideButton;
    Request m_rejectedRequest;
    bool m_isBusy = false;
    RequestTokenSource m_requests;
};

/// Pushes an undo step for the last ledger entry of @p view.
void pushLedgerUndoStep(Session &session, const SpendBar::Request &request, const MemberView &view);

} // namespace daymark

#include "ui/admin/common/UndoableChangeRequest.h"

#include "ui/admin/common/Session.h"

namespace daymark {

void requestUndoableChange(Session &session, QObject *receiver,
                           const UndoableChangeRequest &request,
                           const std::function<void(const Result<UndoableChange> &)> &onFinished)
{
    const auto handleResult = [&session, request,
                               onFinished](const Result<UndoableChange> &change) {
        if (change && !change->isEmpty()) {
            session.pushUndoStep(
                {request.undoText, request.successMessage, change->member,
                 [change](const Context &context) { return undoChange(context, *change); },
                 [change](const Context &context) { return redoChange(context, *change); }});
        }
        onFinished(change);
    };
    session.getBackend().runJob(Backend::WorkQueue::Staff, receiver, request.job, handleResult);
}

} // namespace daymark

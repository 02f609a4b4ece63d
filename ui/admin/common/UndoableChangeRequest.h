#pragma once

#include "models/context/UndoableChange.h"

class QObject;

namespace daymark {

class Session;

/// An undoable change requested by staff.
struct UndoableChangeRequest
{
    QString undoText; ///< The text after "Undo" in the Edit menu.
    QString successMessage;
    std::function<Result<UndoableChange>(const Context &)> job;
};

/// Runs the job of @p request, pushes the change onto the undo stack, and then calls @p onFinished
/// if @p receiver still exists.
void requestUndoableChange(Session &session, QObject *receiver,
                           const UndoableChangeRequest &request,
                           const std::function<void(const Result<UndoableChange> &)> &onFinished);

} // namespace daymark

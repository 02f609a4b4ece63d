#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace daymark {

/// A confirmation dialog. Use it only for actions that cannot be undone.
struct Confirmation
{
    QString prompt;
    QString consequence;
    QString confirmText; ///< The label of the confirm button, whose object name is "confirm".
    /// The label of an optional non-destructive action. The object name of its button is "instead".
    QString alternativeText;
    std::function<void()> onAlternative;

    /// Opens the dialog without blocking. Calls @p onConfirmed if the user confirms.
    void openDialog(QWidget *parent, const std::function<void()> &onConfirmed) const;
};

} // namespace daymark

#pragma once

#include <QDialog>

namespace daymark {

/// Shows the preview of a restore, which can be longer than the screen. Deletes itself on closing.
class RestoreDialog : public QDialog
{
    Q_OBJECT

public:
    /// @p sections is a result of describePreview().
    RestoreDialog(const QList<QStringList> &sections, QWidget *parent);

signals:
    /// The admin chose the exact state in a new data directory. The dialog is rejected.
    void copyRequested();
};

} // namespace daymark

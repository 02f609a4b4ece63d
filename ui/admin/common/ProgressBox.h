#pragma once

#include "models/import/Progress.h"
#include "ui/widgets/Card.h"

#include <QTimer>

#include <memory>

class QProgressBar;

namespace daymark {

class Button;
class Label;

/// Shows the progress of a job on another thread, with a Cancel button. It is hidden while no job
/// runs, and its destructor cancels the job.
class ProgressBox : public Card
{
    Q_OBJECT

public:
    explicit ProgressBox(QWidget *parent = nullptr);
    ~ProgressBox() override;

    /// Cancels the previous job, shows @p text, and returns the Progress object for the new job.
    [[nodiscard]] Progress startProgress(const QString &text);
    /// Cancels the job if it is still running, and hides the box.
    void stopProgress();

private:
    struct JobState;

    Label *m_text;
    QProgressBar *m_bar;
    Button *m_cancelButton;
    QTimer m_pollTimer;
    std::shared_ptr<JobState> m_jobState;
};

} // namespace daymark

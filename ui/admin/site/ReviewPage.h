#pragma once

#include "models/backend/RequestToken.h"
#include "models/site/SitePreview.h"
#include "ui/admin/common/UndoableChangeRequest.h"
#include "ui/widgets/Page.h"

namespace daymark {

/// Shows a change to the rules or closures and its impact on members, and then saves it.
class ReviewPage : public Page
{
    Q_OBJECT

public:
    struct ChangeSummary
    {
        QString effectivePeriod;
        QStringList changes; ///< Empty if there is nothing to save.
        ChangeImpact impact;
    };
    using PreviewJob = std::function<Result<ChangeSummary>(const Context &)>;

    explicit ReviewPage(Session &session, QWidget *parent = nullptr);

    void openReview(const PreviewJob &previewJob, const UndoableChangeRequest &request);

signals:
    void changeSaved();

private:
    void showSummary(const Result<ChangeSummary> &summary);
    void saveChange();

    Session &m_session;
    UndoableChangeRequest m_request;
    RequestTokenSource m_requests;
    Button *m_saveButton;
    Label *m_error;
    Label *m_changes;
    Label *m_impact;
    Label *m_examples;
};

} // namespace daymark

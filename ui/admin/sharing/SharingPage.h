#pragma once

#include "ui/admin/common/Session.h"
#include "ui/widgets/Page.h"

namespace daymark {

class AsyncQuery;
class Placeholder;
class RowList;

/// Shows whether the site is shared, the status of its server and kiosks, and the action to leave
/// the shared site.
class SharingPage : public Page
{
    Q_OBJECT

public:
    explicit SharingPage(Session &session, QWidget *parent = nullptr);

signals:
    /// @p url is empty for a site that is not shared yet.
    void serverRequested(const QString &url);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using SharingJob = std::function<Result<>(const Context &, const Sharing &)>;

    void loadStatus();
    void showStatus();
    void updateServerRows();
    void updateKioskRows();
    void updateWarningRows();
    void updateLeaveRow();
    void runSharingJob(const SharingJob &job, const QString &successMessage,
                       const std::function<void(const Error &)> &onError = {});
    void submitLeaveRequest(Sharing::PendingChangesPolicy pendingPolicy);

    Session &m_session;
    Placeholder *m_placeholder;
    RowList *m_server;
    RowList *m_warnings;
    RowList *m_kiosks;
    RowList *m_leaveList;
    Button *m_syncButton;
    AsyncQuery *m_query;
    SharingStatus m_status;
    Site m_site;
    QString m_leaveErrorMessage;
};

} // namespace daymark

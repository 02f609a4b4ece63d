#pragma once

#include "models/alerts/StaffAlerts.h"
#include "models/backend/AsyncQuery.h"
#include "ui/admin/common/PageStack.h"
#include "ui/admin/common/Session.h"
#include "ui/widgets/RowList.h"

namespace daymark {

class AssignPage;
class Page;
class Placeholder;

/// Lists the alerts that need staff action. Keeps the alert count current while the console is
/// unlocked, even if this section is hidden.
class AlertsSection : public PageStack
{
    Q_OBJECT

public:
    explicit AlertsSection(Session &session);

signals:
    void countChanged(int count);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reloadAlerts();
    void showAlerts(const StaffAlerts &alerts);
    [[nodiscard]] QList<RowList::Row> buildClockRows(const StaffAlerts &alerts);
    [[nodiscard]] QList<RowList::Row> buildConflictRows(const Conflicts &conflicts);
    [[nodiscard]] QList<RowList::Row> buildUnknownCodeRows(const StaffAlerts &alerts);
    void confirmDismissal(const QList<UnknownCode> &listedCodes);
    void runResolutionJob(const Session::Job &job, const QString &successMessage);

    Session &m_session;
    Page *m_page;
    Placeholder *m_placeholder;
    RowList *m_backups;
    RowList *m_clocks;
    RowList *m_conflicts;
    RowList *m_unknownCodes;
    AssignPage *m_assignPage;
    AsyncQuery m_query;
};

} // namespace daymark

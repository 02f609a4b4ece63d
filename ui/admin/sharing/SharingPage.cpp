#include "ui/admin/sharing/SharingPage.h"

#include "models/sharing/SharingOperations.h"
#include "models/site/Sites.h"
#include "ui/admin/common/Confirmation.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/WidgetFactory.h"

using namespace Qt::StringLiterals;

namespace daymark {

SharingPage::SharingPage(Session &session, QWidget *parent)
    : Page(tr("Sharing"), parent)
    , m_session(session)
    , m_placeholder(new Placeholder)
    , m_server(new RowList(u"server"_s, {}))
    , m_warnings(new RowList(u"warnings"_s, tr("Warnings")))
    , m_kiosks(new RowList(u"kiosks"_s, tr("Kiosks")))
    , m_leaveList(new RowList(u"wayOut"_s, {}))
    , m_syncButton(addButton(u"syncNow"_s, tr("Sync now"), Button::Variant::Primary))
    , m_query(new WidgetQuery(session.getBackend(), this))
{
    m_syncButton->hide();
    m_placeholder->setMinimumHeight(320);
    setScrollingBody(
        widgets::createStack({m_placeholder, m_server, m_warnings, m_kiosks, m_leaveList}));
    connect(m_placeholder, &Placeholder::actionTriggered, this,
            [this] { emit serverRequested({}); });
    connect(m_syncButton, &Button::clicked, this, [this] {
        runSharingJob(
            [](const Context &context, const Sharing &sharing) {
                return syncSite(context, sharing, Sharing::SyncMode::Incremental);
            },
            tr("Everything has been exchanged with the server."));
    });
    connect(&session.getBackend(), &Backend::syncStateChanged, m_query, &AsyncQuery::markStale);
    m_query->setLoader([this] { loadStatus(); });
}

void SharingPage::showEvent(QShowEvent *)
{
    m_leaveErrorMessage.clear();
    Backend &backend = m_session.getBackend();
    // Refreshes the kiosk list. An error is ignored, because the page then shows the offline state.
    if (backend.getSyncState().phase == SyncState::Phase::Online) {
        backend.runOnDirectory(
            this, [](const Services &services) { return services.sharing.sendHeartbeat(); },
            [](const Result<> &) {}, Backend::WorkQueue::Network);
    }
}

void SharingPage::loadStatus()
{
    using SiteAndStatus = std::pair<Site, SharingStatus>;
    m_query->runJob(
        [&sharing = m_session.getBackend().getServices().sharing](
            const Context &context) -> Result<SiteAndStatus> {
            const Result<Site> site = loadSite(context);
            DAYMARK_CHECK(site);
            return sharing.getStatus().map(
                [&](const SharingStatus &status) { return SiteAndStatus(*site, status); });
        },
        [this](const Result<SiteAndStatus> &loaded) {
            std::tie(m_site, m_status) = loaded.value_or(SiteAndStatus());
            showStatus();
            if (!loaded) {
                m_placeholder->setContent(
                    {u"warning"_s, tr("The site cannot be read"), loaded.error().message});
            }
        });
}

void SharingPage::showStatus()
{
    m_placeholder->setHidden(m_status.isShared);
    m_syncButton->setVisible(m_status.isShared);
    updateWarningRows();
    updateKioskRows();
    if (m_status.isShared) {
        updateServerRows();
        return updateLeaveRow();
    }
    m_server->hide();
    m_leaveList->hide();
    setSubtitle(tr("On this machine only"));
    if (!m_session.getBackend().canShare()) {
        return m_placeholder->setContent(
            {u"sharing"_s, tr("The demo cannot be shared"),
             tr("A real site can have several kiosks and desks, kept in step by a Redis server.")});
    }
    m_placeholder->setContent(
        {u"sharing"_s, tr("Add a second kiosk or a desk"),
         tr("Share this site through a Redis server, and other machines can join it. Each keeps a "
            "full copy, so people go on checking in when the network is down."),
         tr("Share this site")});
}

void SharingPage::updateServerRows()
{
    const SyncState &state = m_session.getBackend().getSyncState();
    const bool isOffline = state.phase == SyncState::Phase::Offline;
    if (isOffline)
        setSubtitle(tr("Offline"));
    else
        setSubtitle(state.phase == SyncState::Phase::Online ? tr("Online") : tr("Connecting…"));

    QString pendingText = tr("Nothing waits to be sent.");
    if (m_status.isMergeDue)
        pendingText = tr("A full comparison with the server has yet to finish.");
    else if (m_status.pendingCount > 0)
        pendingText = tr("Changes waiting to be sent: %L1.").arg(m_status.pendingCount);
    QList<RowList::Row> rows{{.title = m_status.url,
                              .detail = pendingText,
                              .actions = {{u"changeServer"_s, tr("Change"),
                                           [this] { emit serverRequested(m_status.url); }}}}};
    if (isOffline) {
        rows.append({.key = u"problem"_s,
                     .detail = tr("%1 Check-ins are kept here meanwhile.").arg(state.errorMessage),
                     .isError = true});
    }
    m_server->setRows(rows);
}

void SharingPage::updateWarningRows()
{
    QList<RowList::Row> rows;
    for (const QString &warning : std::as_const(m_status.warnings))
        rows.append({.key = warning, .detail = warning, .isError = true});
    if (m_status.hasDataWarnings) {
        rows.last().actions = {{u"dismissFindings"_s, tr("Dismiss"),
                                [this] { runSharingJob(dismissDataWarnings, {}); }}};
    }
    m_warnings->setRows(rows);
}

void SharingPage::updateKioskRows()
{
    QList<RowList::Row> rows;
    for (const KioskStatus &kiosk : std::as_const(m_status.kiosks)) {
        RowList::Row row{
            .key = kiosk.id,
            .title = kiosk.isLocal ? tr("%1 (this machine)").arg(kiosk.name) : kiosk.name,
            .detail = tr("Last contact %1 · %2 waiting · clock %3")
                          .arg(formatLocalDateTime(m_site.toLocalTime(kiosk.lastContact)),
                               locale().toString(kiosk.pendingCount),
                               describeClockOffset(kiosk.clockOffset))};
        const auto handleRetire = [this, kiosk] {
            runSharingJob(
                [id = kiosk.id](const Context &context, const Sharing &sharing) {
                    return retireKiosk(context, sharing, id);
                },
                tr("Retired %1. If it comes back, it is listed again and loses nothing.")
                    .arg(kiosk.name));
        };
        if (!kiosk.isLocal)
            row.actions = {{u"retire"_s, tr("Retire"), handleRetire}};
        rows.append(row);
    }
    m_kiosks->setRows(rows);
}

void SharingPage::updateLeaveRow()
{
    RowList::Row row{.title = tr("Leave the shared site")};
    if (m_leaveErrorMessage.isEmpty()) {
        row.detail = tr("This machine goes on alone, with a full copy.");
        const Confirmation confirmation{
            tr("Leave the shared site?"),
            tr("This machine keeps all its data and forgets the server's password. The other "
               "kiosks will no longer hear of its check-ins, nor it of theirs."),
            tr("Leave")};
        row.actions = {{u"leave"_s, tr("Leave"), [this, confirmation] {
                            confirmation.openDialog(this, [this] {
                                submitLeaveRequest(Sharing::PendingChangesPolicy::Refuse);
                            });
                        }}};
    } else {
        row.detail = m_leaveErrorMessage;
        row.isError = true;
        row.actions = {{u"leaveAnyway"_s, tr("Leave anyway"),
                        [this] { submitLeaveRequest(Sharing::PendingChangesPolicy::KeepLocal); }}};
    }
    m_leaveList->setRows({row});
}

void SharingPage::submitLeaveRequest(Sharing::PendingChangesPolicy pendingPolicy)
{
    runSharingJob(
        [pendingPolicy](const Context &context, const Sharing &sharing) {
            return leaveSharedSite(context, sharing, pendingPolicy);
        },
        tr("This machine now works alone."),
        [this](const Error &error) { m_leaveErrorMessage = error.message; });
}

void SharingPage::runSharingJob(const SharingJob &job, const QString &successMessage,
                                const std::function<void(const Error &)> &onError)
{
    setEnabled(false);
    m_leaveErrorMessage.clear();
    m_session.getBackend().runJob(
        Backend::WorkQueue::Network, this,
        [job, &sharing = m_session.getBackend().getServices().sharing](const Context &context) {
            return job(context, sharing);
        },
        [this, successMessage, onError](const Result<> &result) {
            setEnabled(true);
            if (!result && onError)
                onError(result.error());
            else
                m_session.showNotice(result ? successMessage : result.error().message);
            m_query->refreshResult();
        });
}

} // namespace daymark

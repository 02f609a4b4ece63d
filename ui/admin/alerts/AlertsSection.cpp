#include "ui/admin/alerts/AlertsSection.h"

#include "ui/admin/alerts/AssignPage.h"
#include "ui/admin/common/Confirmation.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
/// Reload delay as a multiple of the load duration. A load reads every code, so on a large site it
/// must not run after every check-in.
constexpr int alertRefreshDelayFactor = 10;
constexpr qsizetype maxConflicts = 30;
constexpr qsizetype maxConflictButtons = 2;
} // namespace

AlertsSection::AlertsSection(Session &session)
    : m_session(session)
    , m_page(new Page(tr("Attention")))
    , m_placeholder(new Placeholder)
    , m_backups(new RowList(u"disk"_s, tr("Disk and backups")))
    , m_clocks(new RowList(u"clocks"_s, tr("Clocks")))
    , m_conflicts(new RowList(u"conflicts"_s, tr("While kiosks were out of touch")))
    , m_unknownCodes(new RowList(u"unknownBadges"_s, tr("Unknown badges")))
    , m_assignPage(new AssignPage(session))
    , m_query(session.getBackend(),
              {.workQueue = Backend::WorkQueue::Background,
               .refreshDelayFactor = alertRefreshDelayFactor,
               .isEnabled = [&session] { return session.getBackend().getStaff().has_value(); }})
{
    m_page->setSubtitle(tr("What waits for staff to settle it"));
    m_placeholder->setMinimumHeight(320);
    m_page->setScrollingBody(
        widgets::createStack({m_placeholder, m_backups, m_clocks, m_conflicts, m_unknownCodes}));
    addPages({m_page, m_assignPage});

    const auto showAlertsPage = [this] { switchToPage(m_page); };
    connect(m_assignPage, &Page::backRequested, this, showAlertsPage);
    connect(m_assignPage, &AssignPage::codeAssigned, this, showAlertsPage);
    connect(m_assignPage, &AssignPage::codeAssigned, &m_query, &AsyncQuery::refreshResult);
    connect(&session, &Session::sessionEnded, this, showAlertsPage);
    connect(&session, &Session::sessionStarted, &m_query, &AsyncQuery::refreshResult);
    m_query.setLoader([this] { reloadAlerts(); });
}

void AlertsSection::showEvent(QShowEvent *)
{
    if (m_query.isStale())
        m_query.refreshResult();
}

void AlertsSection::reloadAlerts()
{
    m_query.runJob(
        [&services = m_session.getBackend().getServices()](const Context &context) {
            return loadStaffAlerts(context, services.sharing, services.backups);
        },
        [this](const Result<StaffAlerts> &loaded) {
            showAlerts(loaded.value_or(StaffAlerts()));
            if (!loaded)
                m_placeholder->setContent(
                    {u"warning"_s, tr("The site cannot be read"), loaded.error().message});
        });
}

void AlertsSection::showAlerts(const StaffAlerts &alerts)
{
    m_placeholder->setContent(
        {u"check"_s, tr("Nothing needs attention"),
         tr("Unknown badges, wrong clocks, clashes and trouble with backups appear here.")});
    m_placeholder->setHidden(alerts.count() > 0);
    QList<RowList::Row> warnings;
    for (const BackupWarning &warning : alerts.backupWarnings)
        warnings.append({warning.kind, warning.title, warning.text});
    m_backups->setRows(warnings);
    m_clocks->setRows(buildClockRows(alerts));
    m_conflicts->setRows(buildConflictRows(alerts.conflicts));
    m_unknownCodes->setRows(buildUnknownCodeRows(alerts));
    emit countChanged(static_cast<int>(alerts.count()));
}

QList<RowList::Row> AlertsSection::buildClockRows(const StaffAlerts &alerts)
{
    QList<RowList::Row> rows;
    if (!alerts.clock.isTrusted) {
        rows.append({.title = tr("This machine"),
                     .detail = alerts.describeClock(),
                     .actions = {{u"confirmClock"_s, tr("It is right"), [this] {
                                      runResolutionJob(confirmClock, tr("Confirmed the clock."));
                                  }}}});
    } else if (alerts.clock.needsStaff()) {
        rows.append(
            {.title = alerts.clock.undatedScanCount > 0 ? tr("Visits without a day")
                                                        : tr("Visits in the future"),
             .detail =
                 tr("%1 Sign in again at this kiosk to choose one.").arg(alerts.describeClock())});
    }
    for (const KioskStatus &kiosk : alerts.driftingKiosks)
        rows.append({kiosk.id, kiosk.name, StaffAlerts::describeAlert(kiosk)});
    return rows;
}

QList<RowList::Row> AlertsSection::buildConflictRows(const Conflicts &conflicts)
{
    const auto makeOpenMemberAction = [this](const MemberSummary &member, const QString &text) {
        return RowList::Action{u"openMember"_s, fontMetrics().elidedText(text, Qt::ElideRight, 110),
                               [this, id = member.id] { m_session.openMember(id); }};
    };
    QList<RowList::Row> rows;
    for (const Conflicts::DoubleSpend &spend : conflicts.doubleSpends) {
        rows.append({formatId(spend.member.id),
                     tr("Spent twice"),
                     StaffAlerts::describeAlert(spend),
                     {makeOpenMemberAction(spend.member, tr("Open"))}});
    }
    for (const Conflicts::DuplicateCode &duplicateCode : conflicts.duplicateCodes) {
        if (rows.size() >= maxConflicts) {
            rows.append({.detail = tr("More appear as these are settled.")});
            break;
        }
        RowList::Row row{duplicateCode.code, tr("One code, several members"),
                         StaffAlerts::describeAlert(duplicateCode)};
        for (const QList visibleMembers = duplicateCode.members.mid(0, maxConflictButtons);
             const MemberSummary &member : visibleMembers) {
            const bool hasNamesake =
                std::ranges::count(visibleMembers, member.name, &MemberSummary::name) > 1;
            row.actions.append(
                makeOpenMemberAction(member, hasNamesake ? member.number : member.name));
        }
        rows.append(row);
    }
    return rows;
}

QList<RowList::Row> AlertsSection::buildUnknownCodeRows(const StaffAlerts &alerts)
{
    QList<RowList::Row> rows;
    for (const UnknownCode &unknown : alerts.unknownCodes.codes) {
        const QString lastScanText =
            formatLocalDateTime(alerts.site.toLocalTime(unknown.lastScanTime));
        RowList::Row row{unknown.code, unknown.code,
                         unknown.scanCount == 1
                             ? tr("Scanned %1").arg(lastScanText)
                             : tr("Scanned %1 times, last %2")
                                   .arg(QString::number(unknown.scanCount), lastScanText)};
        if (const std::optional<MemberSummary> &owner = unknown.revokedCardOwner) {
            row.title = tr("Replaced card of %1 (number %2)").arg(owner->name, owner->number);
            row.actions.append({u"openMember"_s, tr("Open"),
                                [this, id = owner->id] { m_session.openMember(id); }});
        } else if (unknown.holder) {
            row.detail = tr("%1 · now belongs to %2").arg(row.detail, unknown.holder->name);
            row.actions.append({u"countVisit"_s, tr("Count it"), [this, unknown] {
                                    m_assignPage->assignCode(unknown.code, *unknown.holder,
                                                             AssignMode::VisitOnly);
                                }});
        } else {
            row.actions.append({u"assign"_s, tr("Assign"), [this, code = unknown.code] {
                                    m_assignPage->openForCode(code);
                                    switchToPage(m_assignPage);
                                }});
        }
        row.actions.append(
            {u"dismiss"_s, tr("Dismiss"), [this, unknown] { confirmDismissal({unknown}); }});
        rows.append(row);
    }
    if (rows.size() > 1) {
        rows.append({.detail = alerts.unknownCodes.hasMore
                                   ? tr("Older ones appear as these are settled.")
                                   : tr("Assign a badge, and each scan counts on its own day."),
                     .actions = {{u"dismissAll"_s, tr("Dismiss all"),
                                  [this, listedCodes = alerts.unknownCodes.codes] {
                                      confirmDismissal(listedCodes);
                                  }}}});
    }
    return rows;
}

void AlertsSection::confirmDismissal(const QList<UnknownCode> &listedCodes)
{
    const auto dismissCodes = [this, listedCodes] {
        runResolutionJob(
            [listedCodes](const Context &context) -> Result<> {
                return dismissListedCodes(context, listedCodes).map([](int) {});
            },
            {});
    };
    if (listedCodes.size() == 1 && listedCodes.first().revokedCardOwner)
        return dismissCodes(); // These scans cannot count as visits, so nothing is lost.
    Confirmation{listedCodes.size() == 1
                     ? tr("Dismiss “%1”?").arg(listedCodes.first().code)
                     : tr("Dismiss the %1 unknown badges in this list?").arg(listedCodes.size()),
                 tr("The scans can then no longer be counted as anyone's visits."), tr("Dismiss")}
        .openDialog(this, dismissCodes);
}

void AlertsSection::runResolutionJob(const Session::Job &job, const QString &successMessage)
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this, job, [this, successMessage](const Result<> &result) {
            m_session.showNotice(result ? successMessage : result.error().message);
            m_query.refreshResult();
        });
}

} // namespace daymark

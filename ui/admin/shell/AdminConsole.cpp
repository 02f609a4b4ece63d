#include "ui/admin/shell/AdminConsole.h"

#include "models/site/Sites.h"
#include "ui/admin/alerts/AlertsSection.h"
#include "ui/admin/backup/BackupsPage.h"
#include "ui/admin/common/NoticeBar.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/export/ExportPage.h"
#include "ui/admin/help/ManualPage.h"
#include "ui/admin/members/MembersSection.h"
#include "ui/admin/reports/DashboardPage.h"
#include "ui/admin/reports/ReportsPage.h"
#include "ui/admin/rewards/RewardsPage.h"
#include "ui/admin/sharing/SharingSection.h"
#include "ui/admin/shell/Sidebar.h"
#include "ui/admin/site/PreferencesPage.h"
#include "ui/admin/site/RulesSection.h"
#include "ui/admin/site/SettingsPage.h"
#include "ui/admin/staff/AuditTrailPage.h"
#include "ui/admin/staff/StaffSection.h"

#include <QBoxLayout>
#include <QMenuBar>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr QSize minFullConsoleSize(1100, 640);
}

AdminConsole::AdminConsole(Backend &backend, const TableReader &reader, QWidget *parent)
    : QWidget(parent)
    , m_session(backend)
    , m_sidebar(new Sidebar)
    , m_stack(new QStackedWidget)
    , m_body(new QHBoxLayout(this))
    , m_goMenu(new QMenu(tr("&Go"), this))
    , m_notice(new NoticeBar(backend.getClock(), this))
    , m_members(new MembersSection(m_session, reader))
    , m_settings(new SettingsPage(m_session))
    , m_preferences(new PreferencesPage)
    , m_settingsQuery(new WidgetQuery(backend, this))
    , m_manual(new ManualPage)
{
    m_body->addWidget(m_sidebar);
    m_body->addWidget(m_stack, 1);
    addSections();
    m_stack->addWidget(m_manual);
    addMenus();
    m_sidebar->setCompact(true);

    connect(&m_session, &Session::memberRequested, this, [this] { switchToSection(m_members); });
    connect(m_manual, &ManualPage::closeRequested, this,
            [this] { switchToSection(m_sectionBeforeManual); });
    connect(&m_session, &Session::noticeRequested, m_notice, &NoticeBar::showNotice);
    connect(m_notice, &NoticeBar::undoRequested, &m_session.getUndoStack(), &QUndoStack::undo);
    m_settingsQuery->setLoader([this] { loadSettings(); });
}

AdminConsole::~AdminConsole()
{
    // The pages reference m_session, which would otherwise be destroyed before them.
    delete m_stack;
}

void AdminConsole::addSections()
{
    auto *dashboard = new DashboardPage(m_session);
    addSection(dashboard, u"dashboard"_s, tr("Dashboard"));
    connect(dashboard, &DashboardPage::membersRequested, this,
            [this] { switchToSection(m_members); });
    auto *alertsSection = new AlertsSection(m_session);
    Button *entry = addSection(alertsSection, u"attention"_s, tr("Attention"));
    connect(alertsSection, &AlertsSection::countChanged, this,
            [entry](int count) { Sidebar::setCount(entry, count); });

    addSection(m_members, u"members"_s, tr("Members"));
    addSection(new RewardsPage(m_session), u"rewards"_s, tr("Rewards"));

    auto *reports = new ReportsPage(m_session);
    addSection(reports, u"reports"_s, tr("Reports"));
    connect(dashboard, &DashboardPage::reportRequested, this,
            [this, reports](const ReportRequest &request) {
                reports->openReport(request);
                switchToSection(reports);
            });

    addSection(new RulesSection(m_session), u"rules"_s, tr("Rules"), Role::Admin);
    addSection(m_settings, u"settings"_s, tr("Settings"), Role::Admin);
    addSection(new StaffSection(m_session), u"staff"_s, tr("Staff"), Role::Admin);
    addSection(new AuditTrailPage(m_session), u"audit"_s, tr("Audit trail"), Role::Admin);
    addSection(new ExportPage(m_session), u"export"_s, tr("Export"));
    addSection(new BackupsPage(m_session), u"backups"_s, tr("Backups"), Role::Admin);
    addSection(createSharingSection(m_session), u"sharing"_s, tr("Sharing"), Role::Admin);
    addSection(m_preferences, u"preferences"_s, tr("This machine"));
}

void AdminConsole::openSession(const StaffAccount &account)
{
    m_session.startSession(account);
    m_sidebar->setStaffName(account.name);
    for (const Section &section : std::as_const(m_sections)) {
        section.entry->setVisible(account.role >= section.requiredRole);
        section.action->setVisible(account.role >= section.requiredRole);
    }
    m_settings->discardEdits();
    m_members->resetSection();
    switchToSection(m_sections.first().widget);
    m_settingsQuery->refreshResult();
}

void AdminConsole::showPreferences()
{
    switchToSection(m_preferences);
}

/// @p name is also the icon name.
Button *AdminConsole::addSection(QWidget *widget, const QString &name, const QString &title,
                                 Role requiredRole)
{
    const auto activateSection = [this, widget] {
        if (widget == m_members && m_stack->currentWidget() == widget)
            m_members->resetSection();
        switchToSection(widget);
    };
    m_stack->addWidget(widget);
    Button *entry = m_sidebar->addSection(name + "Section"_L1, title, name);
    connect(entry, &Button::clicked, this, activateSection);
    QAction *action = m_goMenu->addAction(title, this, activateSection);
    if (const auto digitKey = static_cast<int>(Qt::Key_1 + m_sections.size());
        digitKey <= Qt::Key_9)
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(digitKey));
    m_sections.append({widget, entry, action, requiredRole});
    return entry;
}

void AdminConsole::addMenus()
{
    auto *menuBar = new QMenuBar;
    // A native global menu bar would stay visible while the console is locked.
    menuBar->setNativeMenuBar(false);
    m_body->setMenuBar(menuBar);

    QMenu *fileMenu = menuBar->addMenu(tr("&File"));
    fileMenu->addAction(tr("&Back to kiosk"), Qt::CTRL | Qt::Key_L, this,
                        &AdminConsole::lockRequested);
    fileMenu->addAction(tr("&Quit Daymark"), Qt::CTRL | Qt::Key_Q, this,
                        &AdminConsole::quitRequested);
    Button *lockButton = m_sidebar->addCommand(u"lock"_s, tr("Back to kiosk"), u"lock"_s);
    connect(lockButton, &Button::clicked, this, &AdminConsole::lockRequested);
    Button *quitButton = m_sidebar->addCommand(u"quit"_s, tr("Quit Daymark"), u"exit"_s);
    connect(quitButton, &Button::clicked, this, &AdminConsole::quitRequested);

    QAction *undoAction = m_session.getUndoStack().createUndoAction(this, tr("&Undo"));
    undoAction->setObjectName(u"undo"_s);
    undoAction->setShortcuts(QKeySequence::Undo);
    QAction *redoAction = m_session.getUndoStack().createRedoAction(this, tr("&Redo"));
    redoAction->setObjectName(u"redo"_s);
    redoAction->setShortcuts(QKeySequence::Redo);
    menuBar->addMenu(tr("&Edit"))->addActions({undoAction, redoAction});
    menuBar->addMenu(m_goMenu);

    QMenu *help = menuBar->addMenu(tr("&Help"));
    help->setObjectName(u"helpMenu"_s);
    help->addAction(tr("&Manual"), Qt::Key_F1, this, &AdminConsole::openManual);
}

void AdminConsole::openManual()
{
    if (m_stack->currentWidget() != m_manual)
        m_sectionBeforeManual = m_stack->currentWidget();
    switchToSection(m_manual);
    m_manual->openContents();
}

void AdminConsole::switchToSection(QWidget *widget)
{
    const auto section = std::ranges::find(m_sections, widget, &Section::widget);
    m_sidebar->selectEntry(section == m_sections.end() ? nullptr : section->entry);
    m_stack->setCurrentWidget(widget);
    setFocusProxy(widget);
    widget->setFocus();
}

void AdminConsole::loadSettings()
{
    m_settingsQuery->runJob(loadSite, [this](const Result<Site> &site) {
        // The current page reports a store read error.
        if (site) {
            m_sidebar->setSiteName(site->settings.name);
            m_settings->setSettings(site->settings);
        }
    });
}

void AdminConsole::resizeEvent(QResizeEvent *)
{
    // Use the window's height, so that nothing shifts horizontally when the on-screen keyboard
    // opens.
    const bool isCompact =
        width() < minFullConsoleSize.width() || window()->height() < minFullConsoleSize.height();
    const int margin = isCompact ? 12 : 24;
    m_sidebar->setCompact(isCompact);
    m_body->setContentsMargins(margin, margin / 6, margin, margin);
    m_body->setSpacing(margin);
    m_notice->updatePosition();
}

} // namespace daymark

#include "ui/admin/members/MemberPage.h"

#include "models/core/DateFormatting.h"
#include "models/core/Tr.h"
#include "models/store/ProfileRecords.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/members/MemberActions.h"
#include "ui/admin/members/calendar/CalendarTab.h"
#include "ui/admin/rewards/BalanceCard.h"
#include "ui/admin/rewards/StatementCard.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QString joinMemberDetails(QStringList details)
{
    details.removeAll(QString());
    return details.join(u" · ");
}

/// The detail fields of @p profile that are set, with the e-mail address last.
QString formatDetailFields(const Profile &profile)
{
    QStringList texts;
    for (const ProfileField &field : getDetailFields()) {
        const QString value = field.formatLine(profile);
        if (!value.isEmpty() && field.name != records::email)
            texts.append(field.isSelfDescribing ? value
                                                : Tr::tr("%1: %2").arg(field.getLabel(), value));
    }
    return joinMemberDetails(texts << profile.email);
}

} // namespace

MemberPage::MemberPage(Session &session, QWidget *parent)
    : Page({}, parent)
    , m_session(session)
    , m_calendarTabButton(addButton(u"calendarTab"_s, tr("Calendar"), Button::Variant::Quiet))
    , m_rewardsTabButton(addButton(u"rewardsTab"_s, tr("Rewards"), Button::Variant::Quiet))
    , m_editButton(addButton(u"edit"_s, tr("Edit"), Button::Variant::Plain, u"edit"_s))
    , m_actions(new MemberActions(session))
    , m_clockWarning(widgets::createParagraph(u"clockNote"_s, Label::Role::Error))
    , m_details(widgets::createParagraph(u"details"_s, Label::Role::Muted))
    , m_calendar(new CalendarTab(session))
    , m_balance(new BalanceCard(session))
    , m_statement(new StatementCard(session))
    , m_placeholder(new Placeholder)
    , m_states(new QStackedWidget)
    , m_query(new WidgetQuery(session.getBackend(), this))
{
    showBackButton();
    addToHeader(m_actions);
    connect(m_actions, &MemberActions::memberErased, this, &Page::backRequested);
    QWidget *rewards = widgets::createStack({m_balance, m_statement});
    static_cast<QBoxLayout *>(rewards->layout())->setStretchFactor(m_statement, 1);
    auto *tabs = new QStackedWidget;
    QWidget *calendar = widgets::createStack({m_details, m_calendar});
    static_cast<QBoxLayout *>(calendar->layout())->setStretchFactor(m_calendar, 1);
    calendar->setMaximumHeight(1000); // A portrait screen is taller than the month view needs.
    tabs->addWidget(widgets::createScrollArea(calendar));
    tabs->addWidget(widgets::createScrollArea(rewards));
    m_states->addWidget(tabs);
    m_states->addWidget(m_placeholder);
    setBody(widgets::createStack({m_clockWarning, m_states}));

    auto *tabGroup = new QButtonGroup(this);
    for (Button *tab : {m_calendarTabButton, m_rewardsTabButton}) {
        tab->setCheckable(true);
        tabGroup->addButton(tab, tab == m_calendarTabButton ? 0 : 1);
    }
    connect(tabGroup, &QButtonGroup::idToggled, this, [this, tabs](int index, bool isChecked) {
        if (!isChecked)
            return;
        tabs->setCurrentIndex(index);
        setFocusProxy(index == 0 ? static_cast<QWidget *>(m_calendar) : m_rewardsTabButton);
    });
    connect(&session, &Session::sessionStarted, this, &MemberPage::clearMember);
    connect(m_editButton, &Button::clicked, this, [this] { emit editRequested(m_member); });
    connect(m_placeholder, &Placeholder::actionTriggered, m_query, &AsyncQuery::refreshResult);
    m_query->setLoader([this] { reloadMember(); });
}

void MemberPage::openMember(MemberId member)
{
    clearMember();
    m_id = member;
    m_query->refreshResult();
}

void MemberPage::clearMember()
{
    // The empty cards are the loading state.
    m_id = {};
    m_calendarTabButton->setChecked(true);
    m_clockWarning->hide();
    widgets::setTextOrHide(m_details, {});
    m_calendar->clear();
    m_balance->clear();
    m_statement->clear();
    m_states->setCurrentIndex(0);
    m_editButton->setEnabled(false);
    m_actions->setEnabled(false);
    setTitle({});
    setSubtitle({});
}

void MemberPage::reloadMember()
{
    m_query->runJob(
        [id = m_id](const Context &context) { return loadLatestMemberView(context, id); },
        [this, id = m_id](const Result<LatestMemberView> &view) {
            if (id == m_id)
                showMember(view);
        });
}

void MemberPage::showMember(const Result<LatestMemberView> &latestView)
{
    const Result<MemberView> view =
        latestView.map([](const LatestMemberView &loaded) { return loaded.view; });
    m_editButton->setEnabled(view.has_value());
    m_actions->setEnabled(view.has_value());
    m_states->setCurrentIndex(view ? 0 : 1);
    if (!view) {
        const bool isNotFound = view.error().kind == Error::Kind::NotFound;
        setTitle(tr("Member"));
        setSubtitle({});
        m_placeholder->setContent({u"warning"_s, tr("This member cannot be shown"),
                                   view.error().message, isNotFound ? QString() : tr("Try again")});
        return;
    }

    m_member = view->member;
    const Profile &profile = m_member.profile;
    const Day today = view->stats.attendance.today;
    m_actions->setMember(m_member, today);
    const MemberStatus status = profile.getStatusOn(today);
    setTitle(profile.name);
    setSubtitle(
        joinMemberDetails({status == MemberStatus::Active ? QString() : getStatusLabel(status),
                           tr("No. %1").arg(profile.number),
                           tr("%Ln visit(s) in all", nullptr, view->stats.totalVisits)}));
    widgets::setTextOrHide(
        m_details,
        joinMemberDetails(
            {profile.expires ? tr("Valid until %1").arg(formatDays(*profile.expires, today))
                             : QString(),
             profile.groups.join(u", "), formatDetailFields(profile), profile.notes.simplified()}));
    m_clockWarning->setVisible(!latestView->isClockTrusted);
    m_clockWarning->setText(tr("This machine's clock looks wrong, so this is as of %1. Visits and "
                               "rewards can be changed once the clock is set or confirmed.")
                                .arg(formatDays(view->stats.attendance.today, Day())));
    m_calendar->setView(*view);
    m_balance->setView(*view);
    m_statement->setView(*view);
}

} // namespace daymark

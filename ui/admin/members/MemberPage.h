#pragma once

#include "models/members/MemberView.h"
#include "ui/widgets/Page.h"

class QStackedWidget;

namespace daymark {

class AsyncQuery;
class BalanceCard;
class CalendarTab;
class MemberActions;
class Placeholder;
class Session;
class StatementCard;

/// Shows one member's calendar, streak and rewards, and reloads them on changes while it is
/// visible.
class MemberPage : public Page
{
    Q_OBJECT

public:
    explicit MemberPage(Session &session, QWidget *parent = nullptr);

    void openMember(MemberId member);

signals:
    void editRequested(const daymark::Member &member);

private:
    void clearMember();
    void reloadMember();
    void showMember(const Result<LatestMemberView> &latestView);

    Session &m_session;
    MemberId m_id{};
    Member m_member;
    Button *m_calendarTabButton;
    Button *m_rewardsTabButton;
    Button *m_editButton;
    MemberActions *m_actions;
    Label *m_clockWarning;
    Label *m_details;
    CalendarTab *m_calendar;
    BalanceCard *m_balance;
    StatementCard *m_statement;
    Placeholder *m_placeholder;
    QStackedWidget *m_states;
    AsyncQuery *m_query;
};

} // namespace daymark

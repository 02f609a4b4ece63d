#pragma once

#include "models/rewards/OutstandingRewards.h"
#include "ui/widgets/Page.h"

class QLineEdit;
class QStackedWidget;
class QTableView;

namespace daymark {

class AsyncQuery;
class BalanceCard;
class Placeholder;
class Session;
class TextTableModel;

/// Lists the members with outstanding rewards, beside the selected member's balance.
class RewardsPage : public Page
{
    Q_OBJECT

public:
    explicit RewardsPage(Session &session, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void runSearch();
    void queryOutstandingRewards();
    void showList(const Result<OutstandingRewards> &outstanding, bool isSearchResult);
    void updateNumberColumn();
    void applyPendingSelection();
    void selectMember(MemberId member);
    void loadMember();

    Session &m_session;
    QList<OutstandingRewards::Row> m_rows;
    MemberId m_member{};
    QString m_listedText; ///< The search text that m_rows is the result of.
    bool m_isSelectionPending = false;
    bool m_isUpdatingRows = false;
    AsyncQuery *m_outstandingQuery;
    AsyncQuery *m_searchQuery;
    AsyncQuery *m_memberQuery;
    QLineEdit *m_search;
    TextTableModel *m_model;
    QTableView *m_table;
    Placeholder *m_listPlaceholder;
    QStackedWidget *m_list;
    Label *m_name;
    Label *m_number;
    BalanceCard *m_balance;
    Placeholder *m_memberPlaceholder;
    QStackedWidget *m_detailStack;
};

} // namespace daymark

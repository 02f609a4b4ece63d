#pragma once

#include "ui/admin/common/PageStack.h"
#include "ui/admin/common/Session.h"

namespace daymark {

class AsyncQuery;
class AccountPage;
class Page;
class RowList;

/// Lists the staff accounts, with a form that adds an account or changes its role or password.
class StaffSection : public PageStack
{
    Q_OBJECT

public:
    explicit StaffSection(Session &session);

private:
    void showAccounts(const QList<StaffAccount> &accounts);
    void editAccount(const std::optional<StaffAccount> &account);
    void confirmRemoval(const QString &name);

    Session &m_session;
    Page *m_page;
    RowList *m_list;
    AccountPage *m_editor;
    AsyncQuery *m_query;
};

} // namespace daymark

#include "ui/admin/staff/StaffSection.h"

#include "ui/admin/common/Confirmation.h"
#include "ui/admin/common/WidgetQuery.h"
#include "ui/admin/staff/AccountPage.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/WidgetFactory.h"

using namespace Qt::StringLiterals;

namespace daymark {

StaffSection::StaffSection(Session &session)
    : m_session(session)
    , m_page(new Page(tr("Staff")))
    , m_list(new RowList(u"accounts"_s, {}))
    , m_editor(new AccountPage(session))
    , m_query(new WidgetQuery(session.getBackend(), this))
{
    m_page->setSubtitle(tr("Who can sign in, on every kiosk of this site"));
    m_page->setScrollingBody(widgets::createStack({m_list}));
    Button *addStaffButton =
        m_page->addButton(u"addStaff"_s, tr("Add"), Button::Variant::Primary, u"plus"_s);
    addStaffButton->setShortcut(QKeySequence::New);
    addPages({m_page, m_editor});

    const auto showAccountList = [this] {
        m_editor->openAccount({});
        switchToPage(m_page);
    };
    connect(addStaffButton, &Button::clicked, this, [this] { editAccount({}); });
    connect(m_editor, &AccountPage::accountSaved, this, showAccountList);
    connect(m_editor, &AccountPage::accountSaved, m_query, &AsyncQuery::refreshResult);
    connect(m_editor, &Page::backRequested, this, showAccountList);
    connect(&session, &Session::sessionEnded, this, showAccountList);
    m_query->setQuery(listStaff, [this](const Result<QList<StaffAccount>> &accounts) {
        if (accounts)
            showAccounts(*accounts);
        else
            m_list->setRows({{.detail = accounts.error().message, .isError = true}});
    });
}

void StaffSection::showAccounts(const QList<StaffAccount> &accounts)
{
    QList<RowList::Row> rows;
    for (const StaffAccount &account : accounts) {
        const bool isCurrentAccount = account.name == m_session.getAccount().name;
        rows.append(
            {.key = account.name,
             .title = isCurrentAccount ? tr("%1 (you)").arg(account.name) : account.name,
             .detail = account.role == Role::Admin ? tr("Admin") : tr("Desk"),
             .actions = {{u"editStaff"_s, tr("Edit"), [this, account] { editAccount(account); }},
                         {u"removeStaff"_s, tr("Remove"),
                          [this, account] { confirmRemoval(account.name); }}}});
    }
    m_list->setRows(rows);
}

void StaffSection::editAccount(const std::optional<StaffAccount> &account)
{
    m_editor->openAccount(account);
    switchToPage(m_editor);
}

void StaffSection::confirmRemoval(const QString &name)
{
    Confirmation{
        tr("Remove %1?").arg(name),
        tr("They can no longer sign in on any kiosk. What they changed stays in the audit trail."),
        tr("Remove")}
        .openDialog(this, [this, name] {
            m_session.getBackend().runJob(
                Backend::WorkQueue::Staff, this,
                [name](const Context &context) { return removeStaff(context, name); },
                [this, name](const Result<> &result) {
                    m_session.showNotice(result ? tr("Removed %1.").arg(name)
                                                : result.error().message);
                    m_query->refreshResult();
                });
        });
}

} // namespace daymark

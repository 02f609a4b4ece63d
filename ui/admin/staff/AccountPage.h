#pragma once

#include "ui/admin/common/Session.h"
#include "ui/widgets/Page.h"

class QComboBox;
class QLineEdit;

namespace daymark {

class Form;

/// Adds a staff account, or changes an account's role or password.
class AccountPage : public Page
{
    Q_OBJECT

public:
    explicit AccountPage(Session &session, QWidget *parent = nullptr);

    /// Opens @p account for editing, or a new account if it is std::nullopt.
    void openAccount(const std::optional<StaffAccount> &account);

signals:
    void accountSaved();

private:
    void saveAccount();

    Session &m_session;
    std::optional<StaffAccount> m_account;
    Form *m_form;
    QLineEdit *m_name;
    QComboBox *m_role;
    QLineEdit *m_password = nullptr;
    QLineEdit *m_passwordConfirmation = nullptr;
};

} // namespace daymark

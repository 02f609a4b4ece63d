#include "ui/admin/staff/AccountPage.h"

#include "ui/widgets/Form.h"

#include <QComboBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

AccountPage::AccountPage(Session &session, QWidget *parent)
    : Page({}, parent)
    , m_session(session)
    , m_form(new Form)
    , m_name(m_form->addLineEdit(u"name"_s, tr("Name")))
    , m_role(new QComboBox)
{
    m_role->addItems({tr("Desk"), tr("Admin")}); // In the order of Role.
    m_form->addField(u"role"_s, tr("Role"), m_role,
                     tr("The desk looks after members, visits and rewards. An admin also changes "
                        "rules, settings, staff and sharing, and can import and erase."));
    m_password = m_form->addLineEdit(u"password"_s, tr("Password"));
    m_passwordConfirmation = m_form->addLineEdit(u"passwordAgain"_s, tr("The same again"));
    m_password->setEchoMode(QLineEdit::Password);
    m_passwordConfirmation->setEchoMode(QLineEdit::Password);
    showBackButton();
    setScrollingBody(m_form);
    Button *saveButton = addButton(u"save"_s, tr("Save"), Button::Variant::Primary, u"check"_s);
    saveButton->setShortcut(QKeySequence::Save);
    connect(saveButton, &Button::clicked, this, &AccountPage::saveAccount);
    connect(m_form, &Form::formSubmitted, this, &AccountPage::saveAccount);
}

void AccountPage::openAccount(const std::optional<StaffAccount> &account)
{
    m_account = account;
    setTitle(account ? account->name : tr("Add staff"));
    setSubtitle(account ? tr("Role and password")
                        : tr("Their own account puts their name to their changes"));
    m_name->setText(account ? account->name : QString());
    m_name->setEnabled(!account);
    m_role->setCurrentIndex(static_cast<int>(account ? account->role : Role::Desk));
    m_password->setText({});
    m_passwordConfirmation->setText({});
    m_form->setHint(u"password"_s, account ? tr("Leave it empty to keep the present one.")
                                           : tr("At least %1 characters.").arg(minPasswordLength));
    m_form->clearError();
    setFocusProxy(account ? static_cast<QWidget *>(m_role) : m_name);
}

void AccountPage::saveAccount()
{
    const QString password = m_password->text();
    if (password != m_passwordConfirmation->text()) {
        if (m_password->hasFocus() && m_passwordConfirmation->text().isEmpty())
            return m_form->focusField(u"passwordAgain"_s);
        return m_form->showError(
            {Error::Kind::Invalid, tr("The two passwords differ."), ErrorField::PasswordAgain});
    }
    const StaffAccount account{m_name->text(), static_cast<Role>(m_role->currentIndex())};
    setEnabled(false);
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [previousAccount = m_account, account, password](const Context &context) {
            if (!previousAccount)
                return addStaff(context, account, password);
            // Write only the edited fields, so that concurrent changes to the others are kept.
            return changeStaff(
                context, previousAccount->name,
                {account.role == previousAccount->role ? std::nullopt : std::optional(account.role),
                 password.isEmpty() ? std::nullopt : std::optional(password)});
        },
        [this, name = account.name](const Result<> &result) {
            setEnabled(true);
            if (!result)
                return m_form->showError(result.error());
            m_session.showNotice(tr("Saved the account of %1.").arg(name));
            emit accountSaved();
        });
}

} // namespace daymark

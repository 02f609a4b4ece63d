#pragma once

#include "models/backend/Backend.h"
#include "models/staff/Staff.h"
#include "ui/kiosk/Screen.h"

class QComboBox;
class QLineEdit;

namespace daymark {

class Card;
class Keyboard;
class AutoFitLabel;

/// Prompts for a staff password, and for the account name if the site has several accounts.
class SignInScreen : public Screen
{
    Q_OBJECT

public:
    SignInScreen(Backend &backend, QWidget *parent);

    /// Starts a sign-in. @p title is displayed as the reason.
    void requestPassword(const QString &title);
    void resetState() override;

signals:
    void staffAuthenticated(const daymark::StaffAccount &account);

protected:
    void layoutChildren(const QRectF &contentRect) override;

private:
    void setAccounts(const Result<QList<StaffAccount>> &staff);
    void submitPassword();
    void setErrorMessage(const QString &message);

    Backend &m_backend;
    /// Incremented by resetState(), so that a late result does not sign in a user who has left.
    RequestTokenSource m_requests;
    AutoFitLabel *m_title;
    QComboBox *m_name;
    QLineEdit *m_password;
    Button *m_submitButton;
    Button *m_backButton;
    Label *m_errorLabel;
    Card *m_keyboardCard;
    Keyboard *m_keyboard;
};

} // namespace daymark

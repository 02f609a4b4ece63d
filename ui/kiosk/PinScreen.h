#pragma once

#include "models/backend/Backend.h"
#include "ui/kiosk/Screen.h"

namespace daymark {

class Card;
class Keypad;
class AutoFitLabel;

/// Prompts a member for their PIN and verifies it.
class PinScreen : public Screen
{
    Q_OBJECT

public:
    PinScreen(Backend &backend, QWidget *parent);

    /// Prompts for the PIN of @p member. @p purpose is displayed as the reason.
    void requestPin(MemberId member, const QString &purpose);
    void resetState() override;

signals:
    void pinVerified(const QString &pin);

protected:
    void layoutChildren(const QRectF &contentRect) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setPin(const QString &pin);
    void submitPin();

    Backend &m_backend;
    MemberId m_member{};
    QString m_pin;
    /// Incremented by resetState(), so that a late result does not authenticate the next user.
    RequestTokenSource m_requests;
    AutoFitLabel *m_title;
    Label *m_purpose;
    Card *m_card;
    AutoFitLabel *m_maskedPinLabel;
    Keypad *m_keypad;
    Label *m_errorLabel;
    Button *m_backButton;
};

} // namespace daymark

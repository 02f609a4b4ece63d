#pragma once

#include "models/backend/Backend.h"
#include "models/rewards/SelfService.h"
#include "ui/kiosk/Screen.h"

namespace daymark {

class Card;
class AutoFitLabel;
class MonthHeatmap;
class PinScreen;
class SignInScreen;

/// Lets the member who was just greeted buy and use a make-up card. For each spend it switches to a
/// screen that requests their PIN or a staff password, and then back.
class MakeUpScreen : public Screen
{
    Q_OBJECT

public:
    MakeUpScreen(Backend &backend, QWidget *parent);

    /// Returns this screen and its authorization screens, for Kiosk to add to its stack.
    [[nodiscard]] QList<Screen *> getScreens();
    /// Shows and offers no day before @p firstVisibleDay.
    void startSession(const MemberView &view, Day firstVisibleDay);
    /// Clears the member's data, regardless of which of the screens is visible.
    void endSession();

signals:
    void screenRequested(daymark::Screen *screen);

protected:
    void layoutChildren(const QRectF &contentRect) override;

private:
    void setView(const MemberView &view);
    void selectDay(Day day);
    void requestAuthorization(std::optional<Day> day);
    void submitSpend(const QString &pin, const std::optional<StaffAccount> &staff);
    void handleSpendResult(const Result<MemberView> &view);
    void showMessage(const QString &text, bool isError = false);

    Backend &m_backend;
    std::optional<MemberView> m_view;
    MakeUpOffer m_offer;
    Day m_firstVisibleDay;
    Day m_selectedDay;
    /// The day to make up, or std::nullopt to only buy a card.
    std::optional<Day> m_requestedDay;
    /// Identifies the session, so that a late result is not shown to the next user.
    RequestTokenSource m_requests;
    PinScreen *m_pinScreen;
    SignInScreen *m_approvalScreen;
    Button *m_backButton;
    AutoFitLabel *m_title;
    MonthHeatmap *m_heatmap;
    Card *m_card;
    AutoFitLabel *m_balance;
    Label *m_message;
    Button *m_useButton;
    Button *m_buyButton;
    Button *m_staffApprovalButton;
};

} // namespace daymark

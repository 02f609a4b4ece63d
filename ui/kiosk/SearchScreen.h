#pragma once

#include "models/backend/Backend.h"
#include "models/checkin/CheckIn.h"
#include "ui/kiosk/Screen.h"

class QLineEdit;

namespace daymark {

class CandidateList;
class Card;
class Keyboard;
class AutoFitLabel;

/// Finds a member by a few letters of their name.
class SearchScreen : public Screen
{
    Q_OBJECT

public:
    SearchScreen(Backend &backend, QWidget *parent);

    void resetState() override;

signals:
    void memberSelected(daymark::MemberId member);
    /// The user entered a number instead of a name.
    void codeEntered(const QString &code);

protected:
    void layoutChildren(const QRectF &contentRect) override;

private:
    void startSearch();
    void showMatches(const Result<NameMatches> &matches);

    Backend &m_backend;
    bool m_isSearching = false;
    QLineEdit *m_field;
    Button *m_backButton;
    AutoFitLabel *m_hint;
    CandidateList *m_candidates;
    Card *m_keyboardCard;
    Keyboard *m_keyboard;
};

} // namespace daymark

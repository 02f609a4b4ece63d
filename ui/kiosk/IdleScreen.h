#pragma once

#include "models/checkin/IdleStatus.h"
#include "ui/kiosk/Screen.h"
#include "ui/widgets/Countdown.h"

namespace daymark {

class Backend;
class Card;
class StatusIcon;
class Keypad;
class AutoFitLabel;
class LogoView;

/// The screen between check-ins: the site name, the time, today's check-in count and the check-in
/// methods.
class IdleScreen : public Screen
{
    Q_OBJECT

public:
    IdleScreen(Backend &backend, QWidget *parent);

    void setStatus(const std::optional<IdleStatus> &status,
                   const std::optional<Error> &storageError);
    /// Sets @p hint, which replaces the default instructions.
    void setHint(const QString &hint) { m_hint = hint; }

    /// Shows or hides an unobtrusive indicator that the server is unreachable.
    void setOffline(bool offline);

    // These edit the number being entered on the keypad or a keyboard.
    void appendToEntry(const QString &text);
    void eraseLastCharacter();
    void submitEntry();
    [[nodiscard]] bool hasEntry() const { return !m_entry.isEmpty(); }

    void resetState() override { setEntry({}); }

signals:
    void codeEntered(const QString &code);
    void searchRequested();
    void staffRequested();

protected:
    void layoutChildren(const QRectF &contentRect) override;

private:
    void setEntry(const QString &entry);
    void layoutPrompt(QRectF area);

    const Clock &m_clock;
    QString m_hint;
    QString m_entry;
    Countdown m_entryTimeout;
    LogoView *m_logo;
    AutoFitLabel *m_site;
    AutoFitLabel *m_time;
    AutoFitLabel *m_date;
    AutoFitLabel *m_countLabel;
    Card *m_promptCard;
    StatusIcon *m_statusIcon;
    AutoFitLabel *m_prompt;
    Label *m_detail;
    Card *m_keypadCard;
    AutoFitLabel *m_entryLabel;
    Keypad *m_keypad;
    Button *m_searchButton;
    Button *m_staffButton;
    AutoFitLabel *m_offlineLabel;
};

} // namespace daymark

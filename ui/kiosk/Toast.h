#pragma once

#include "ui/kiosk/KioskMessage.h"
#include "ui/widgets/Countdown.h"

#include <QWidget>

namespace daymark {

/// Shows scan results at the bottom of the window for a few seconds, while the screen shows
/// something else. It accepts neither focus nor clicks.
class Toast : public QWidget
{
    Q_OBJECT

public:
    Toast(const Clock &clock, QWidget *window);

    void addMessage(const KioskMessage &message);
    void removeMessage(const KioskMessage &message);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Entry
    {
        KioskMessage message;
        std::chrono::milliseconds expiresAt; ///< In Clock uptime.
    };

    void updateEntries();
    [[nodiscard]] qreal getScale() const;

    const Clock &m_clock;
    QList<Entry> m_entries;
    Countdown m_expiryTimer;
};

} // namespace daymark

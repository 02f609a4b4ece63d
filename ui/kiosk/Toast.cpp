#include "ui/kiosk/Toast.h"

#include "ui/kiosk/Screen.h"
#include "ui/widgets/Accessibility.h"
#include "ui/widgets/Canvas.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

namespace {
constexpr qsizetype maxToastEntries = 4;
constexpr auto toastDuration = 4s;
constexpr qreal rowHeight = 52;
constexpr qreal rowStep = 58;
constexpr int fontSize = 21;
constexpr qreal padding = 78;
} // namespace

Toast::Toast(const Clock &clock, QWidget *window)
    : QWidget(window)
    , m_clock(clock)
    , m_expiryTimer(clock)
{
    markAsNotification(this);
    setObjectName(u"toast"_s);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    connect(&m_expiryTimer, &Countdown::deadlineExpired, this, &Toast::updateEntries);
}

void Toast::addMessage(const KioskMessage &message)
{
    m_entries.append({message, m_clock.getUptime() + toastDuration});
    if (m_entries.size() > maxToastEntries)
        m_entries.removeFirst();
    hide(); // A screen reader speaks the toast each time it is shown.
    updateEntries();
}

void Toast::removeMessage(const KioskMessage &message)
{
    if (m_entries.removeIf(
            [&](const Entry &entry) { return entry.message.summary == message.summary; })
        > 0)
        updateEntries();
}

qreal Toast::getScale() const
{
    return Screen::computeScale(parentWidget()->size());
}

void Toast::updateEntries()
{
    const auto now = m_clock.getUptime();
    m_entries.removeIf([now](const Entry &entry) { return entry.expiresAt <= now; });
    const QFontMetricsF metrics(theme::makeFont(fontSize, QFont::DemiBold));
    QStringList lines;
    qreal maxTextWidth = 0;
    for (const auto &[message, expiresAt] : std::as_const(m_entries)) {
        lines += message.summary;
        maxTextWidth = std::max(maxTextWidth, metrics.horizontalAdvance(message.summary));
    }
    setAccessibleName(lines.join(u'\n'));
    setVisible(!lines.isEmpty());
    if (lines.isEmpty())
        return m_expiryTimer.stopCountdown();
    m_expiryTimer.startCountdown(m_entries.first().expiresAt - now);

    // At the bottom it covers neither the next member's name nor a form's first fields.
    const QSizeF size(std::min(maxTextWidth * 1.04 + padding, 720.0),
                      rowStep * static_cast<qreal>(lines.size()));
    QRect box(QPoint(), (size * getScale()).toSize());
    box.moveCenter(parentWidget()->rect().center());
    box.moveBottom(parentWidget()->height() - qRound(4 * getScale()));
    setGeometry(box);
    raise();
    update();
}

void Toast::paintEvent(QPaintEvent *)
{
    Canvas canvas(this, getScale());
    QRectF row(0, 0, canvas.getBounds().width(), rowHeight);
    for (const auto &[message, expiresAt] : std::as_const(m_entries)) {
        const QColor textColor = theme::getColors().*message.getTextColorRole();
        canvas.fillRect(row, rowHeight / 2, theme::getColors().*message.getBackgroundColorRole());
        canvas.drawOutline(row, rowHeight / 2 - 1, textColor, 1.5);
        canvas.drawIcon(message.icon, {30, row.center().y()}, 26, textColor);
        canvas.drawText(row.adjusted(54, 0, 54 - padding, 0), message.summary,
                        {fontSize, QFont::DemiBold, textColor});
        row.translate(0, rowStep);
    }
}

} // namespace daymark

#include "ui/input/touch/KeyboardDock.h"

#include "ui/input/Keyboard.h"
#include "ui/input/touch/TouchDetection.h"
#include "ui/widgets/Card.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int minKeyboardHeight = 4 * 48 + 12;
constexpr int maxKeyboardHeight = 340;
constexpr int maxKeyboardWidth = 1100;

bool needsScreenKeyboard(const QWidget *widget)
{
    if (!widget || qobject_cast<const QAbstractItemView *>(widget)
        || !widget->inputMethodQuery(Qt::ImEnabled).toBool()) {
        return false;
    }
    while (widget && !widget->property(KeyboardDock::hasOwnKeysProperty).toBool())
        widget = widget->parentWidget();
    return widget == nullptr;
}

void ensureFieldVisible(QWidget *field)
{
    for (QWidget *ancestor = field->parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(ancestor))
            area->ensureWidgetVisible(field, 0, 40);
    }
}

} // namespace

KeyboardDock::KeyboardDock()
{
    qApp->installEventFilter(this);
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            // The layout must not change while a touch is in progress.
            if (m_panel && QApplication::mouseButtons() == Qt::NoButton)
                updateVisibility(nullptr);
        },
        Qt::QueuedConnection);
}

KeyboardDock::~KeyboardDock()
{
    delete m_panel;
}

bool KeyboardDock::eventFilter(QObject *receiver, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonRelease && receiver->isWidgetType()) {
        const auto &release = *static_cast<QMouseEvent *>(event);
        auto *widget = static_cast<QWidget *>(receiver);
        const bool isTap = isTouchEvent(release, m_treatMouseAsTouch)
                           && widget->rect().contains(release.position().toPoint());
        if (isTap || m_panel) {
            QTimer::singleShot(0, this, [this, tappedWidget = QPointer(isTap ? widget : nullptr)] {
                updateVisibility(tappedWidget);
            });
        }
    } else if (m_panel && type == QEvent::MouseButtonPress && receiver->isWindowType()) {
        return forwardPressFromPopup(*static_cast<QMouseEvent *>(event));
    } else if (m_panel && type == QEvent::KeyPress && receiver->isWindowType()) {
        hideKeyboard(); // ScanEventFilter consumes scans before this filter runs.
    } else if (m_panel && type == QEvent::Resize && receiver == m_panel->parent()) {
        updatePanelGeometry();
    }
    return false;
}

/// A completer popup grabs every mouse press, and would otherwise close on every second letter.
bool KeyboardDock::forwardPressFromPopup(const QMouseEvent &press)
{
    const QWidget *popup = QApplication::activePopupWidget();
    const QPoint position = press.globalPosition().toPoint();
    if (!popup || popup->geometry().contains(position))
        return false;
    auto *key = qobject_cast<QAbstractButton *>(m_panel->childAt(m_panel->mapFromGlobal(position)));
    if (key)
        key->click();
    return key != nullptr;
}

void KeyboardDock::updateVisibility(QWidget *tappedWidget)
{
    QWidget *focus = QApplication::focusWidget();
    if (!needsScreenKeyboard(focus) || (m_panel && m_panel->window() != focus->window()))
        hideKeyboard();
    if (!needsScreenKeyboard(focus))
        return;
    // An arrow button within a field opens a menu instead.
    if (!m_panel && tappedWidget && (tappedWidget == focus || focus->isAncestorOf(tappedWidget))
        && !qobject_cast<QAbstractButton *>(tappedWidget) && !QApplication::activePopupWidget()) {
        showKeyboard(focus->window());
    } else if (!m_panel || tappedWidget) {
        return;
    }
    // Deferred until the layouts have been updated.
    QTimer::singleShot(0, focus, [focus] { ensureFieldVisible(focus); });
}

void KeyboardDock::showKeyboard(QWidget *window)
{
    if (const QWidget *owner = window->parentWidget()) {
        // A dialog grows as far as its parent window allows, and its content shrinks by the
        // remainder.
        window->setMinimumHeight(
            std::min(window->height() + minKeyboardHeight, owner->window()->height() - 24));
    }
    m_panel = new Card(window);
    m_panel->setObjectName(u"screenKeyboard"_s);
    auto *keyboard = new Keyboard(nullptr, m_panel);
    keyboard->addFormKeys();
    connect(keyboard, &Keyboard::hideRequested, this, &KeyboardDock::hideKeyboard);
    auto *layout = new QHBoxLayout(m_panel);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(keyboard);
    updatePanelGeometry();
    m_panel->show();
}

void KeyboardDock::updatePanelGeometry()
{
    QWidget *window = m_panel->parentWidget();
    const int height = std::clamp(window->height() * 3 / 10, minKeyboardHeight, maxKeyboardHeight);
    const int width = std::min(window->width(), maxKeyboardWidth);
    m_panel->setGeometry((window->width() - width) / 2, window->height() - height, width, height);
    window->setContentsMargins(0, 0, 0, height);
}

void KeyboardDock::hideKeyboard()
{
    if (QWidget *panel = std::exchange(m_panel, {})) {
        panel->parentWidget()->setContentsMargins({});
        panel->hide();
        panel->deleteLater();
    }
}

} // namespace daymark

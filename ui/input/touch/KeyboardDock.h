#pragma once

#include <QPointer>
#include <QWidget>

class QMouseEvent;

namespace daymark {

/// Shows an on-screen keyboard when a text field is tapped, in any window or dialog, and shrinks
/// the window's content to fit it. The keyboard is hidden when the focus leaves the text fields, or
/// when a physical key is pressed.
class KeyboardDock : public QObject
{
    Q_OBJECT

public:
    /// Fields within a widget that has this property set to true do not open the keyboard.
    static constexpr const char *hasOwnKeysProperty = "hasOwnKeys";

    KeyboardDock();
    ~KeyboardDock() override;

    void setTreatMouseAsTouch(bool enabled) { m_treatMouseAsTouch = enabled; }
    void hideKeyboard();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void updateVisibility(QWidget *tappedWidget);
    void showKeyboard(QWidget *window);
    void updatePanelGeometry();
    [[nodiscard]] bool forwardPressFromPopup(const QMouseEvent &press);

    QPointer<QWidget> m_panel; ///< A child of the window in which it is shown.
    bool m_treatMouseAsTouch = false;
};

} // namespace daymark

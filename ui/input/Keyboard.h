#pragma once

#include "ui/input/KeyGrid.h"

namespace daymark {

/// An on-screen keyboard. It has every printable ASCII character, for passwords.
class Keyboard : public KeyGrid
{
    Q_OBJECT

public:
    /// If @p field is null, key events go to the focus widget.
    Keyboard(QWidget *field, QWidget *parent);

    /// Adds the keys that a form needs: Tab, Enter, and a key that emits hideRequested().
    void addFormKeys();

    /// Switches back to lowercase letters.
    void resetModifiers();

signals:
    void hideRequested();

private:
    [[nodiscard]] QStringView getActiveCharacters() const;
    void updateKeyLabels();
    void sendKeyPress(Qt::Key key, const QString &text = {});

    QWidget *m_field;
    QList<Button *> m_characterKeys;
    Button *m_shiftKey = nullptr;
    Button *m_symbolsKey = nullptr;
};

} // namespace daymark

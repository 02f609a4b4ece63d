#include "ui/input/Keyboard.h"

#include "ui/widgets/Button.h"

#include <QApplication>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace daymark {

Keyboard::Keyboard(QWidget *field, QWidget *parent)
    : KeyGrid(parent)
    , m_field(field)
{
    const auto addCharacters = [&](int count, int row) {
        for (int added = 0; added < count; ++added) {
            Button *key = addTextKey({}, row);
            connect(key, &Button::clicked, this, [this, index = m_characterKeys.size()] {
                sendKeyPress(Qt::Key_unknown, getActiveCharacters().at(index));
                m_shiftKey->setChecked(false);
            });
            m_characterKeys.append(key);
        }
    };
    addCharacters(10, 0);
    addCharacters(9, 1);
    connect(addEraseKey(1), &Button::clicked, this, [this] { sendKeyPress(Qt::Key_Backspace); });
    m_shiftKey = addTextKey({}, 2);
    m_shiftKey->setObjectName(u"shift"_s);
    m_shiftKey->setAccessibleName(tr("Shift"));
    m_shiftKey->setIconName(u"shift"_s);
    addCharacters(9, 2);
    m_symbolsKey = addTextKey(u"?123"_s, 3, 2);
    m_symbolsKey->setObjectName(u"symbols"_s);
    connect(addTextKey(tr("space"), 3, 6), &Button::clicked, this,
            [this] { sendKeyPress(Qt::Key_Space, u" "_s); });
    addCharacters(2, 3);

    for (Button *key : {m_shiftKey, m_symbolsKey}) {
        key->setCheckable(true);
        connect(key, &Button::toggled, this, &Keyboard::updateKeyLabels);
    }
    updateKeyLabels();
}

void Keyboard::addFormKeys()
{
    const auto addIconKey = [this](const QString &name, const QString &title, const QString &icon,
                                   int row) {
        Button *key = addTextKey({}, row, 1.3);
        key->setObjectName(name);
        key->setAccessibleName(title);
        key->setIconName(icon);
        return key;
    };
    connect(addIconKey(u"hideKeyboard"_s, tr("Hide the keyboard"), u"chevron-down"_s, 0),
            &Button::clicked, this, &Keyboard::hideRequested);
    connect(addIconKey(u"nextField"_s, tr("Next field"), u"tab"_s, 1), &Button::clicked, this,
            [this] { sendKeyPress(Qt::Key_Tab); });
    connect(addIconKey(u"enter"_s, tr("Enter"), u"enter"_s, 2), &Button::clicked, this,
            [this] { sendKeyPress(Qt::Key_Return, u"\r"_s); });
}

void Keyboard::sendKeyPress(Qt::Key key, const QString &text)
{
    // Sent directly to the widget, so that fast taps are never detected as a badge scan.
    QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, text);
    if (QWidget *receiver = m_field ? m_field : QApplication::focusWidget())
        QApplication::sendEvent(receiver, &event);
}

void Keyboard::resetModifiers()
{
    m_shiftKey->setChecked(false);
    m_symbolsKey->setChecked(false);
}

QStringView Keyboard::getActiveCharacters() const
{
    if (m_symbolsKey->isChecked()) {
        return m_shiftKey->isChecked() ? u"~`^[]{}\\|\"<>€£¥§°¿¡éèàçñäöüß,."
                                       : u"1234567890!@#$%&*()-_+=/?:;',.";
    }
    return m_shiftKey->isChecked() ? u"QWERTYUIOPASDFGHJKLZXCVBNM'-,."
                                   : u"qwertyuiopasdfghjklzxcvbnm'-,.";
}

void Keyboard::updateKeyLabels()
{
    for (qsizetype index = 0; index < m_characterKeys.size(); ++index)
        m_characterKeys.at(index)->setPlainText(getActiveCharacters().at(index));
}

} // namespace daymark

#pragma once

#include "models/checkin/reader/KeyTrace.h"

#include <QSet>
#include <QStringList>

#include <chrono>
#include <optional>

namespace daymark {

/// A key event as the window system reports it.
struct RawKey
{
    bool isPress = true;
    int key = 0; ///< A Qt::Key.
    Qt::KeyboardModifiers modifiers;
    QString text;
    quint32 keyCode = 0; ///< The XKB key code, which names a position. 0 if unknown.
    std::chrono::milliseconds time{};
    bool isAutoRepeat = false;

    /// True for Enter, and for the line feed that some readers send instead.
    [[nodiscard]] bool isEnter() const;
    /// True for a modifier or lock key.
    [[nodiscard]] bool isModifier() const;
    /// True for a keypad digit with Alt down, whatever the state of Num Lock.
    [[nodiscard]] bool isAltCodeDigit() const;
    /// True if the key types a character, or part of one.
    [[nodiscard]] bool isCharacter() const;
};

/// The first stage of ScanDecoder: converts key events to text, without regard to timing. It
/// resolves dead keys, keypad keys with Num Lock off, and Alt+keypad character codes.
class KeyTranslator
{
public:
    enum class Kind {
        None,       ///< A key release with no effect.
        Modifier,   ///< The press of a modifier or lock key.
        Character,  ///< The text is empty for a dead key or a digit of an Alt code.
        AltCodeEnd, ///< The release of Alt. The text belongs to the preceding digits.
        Terminator, ///< Enter or Tab. The text is that of a pending dead key.
        Command,    ///< Any other key press, such as Escape or Ctrl+S.
    };

    struct Token
    {
        Kind kind = Kind::None;
        KeyText text;
    };

    /// In a text field, an input method consumes the presses of dead keys and of the keys that
    /// follow them. A release without a press is therefore translated as the press.
    [[nodiscard]] Token translateKey(const RawKey &key);
    /// Records a press that a shortcut may consume, so that its release is not translated.
    void markPressed(quint32 keyCode) { m_pressedKeyCodes.insert(keyCode); }
    /// Supplies the character that an input method composed from a dead key and the next key.
    void addComposedText(const QString &text) { m_composedTexts.append(text); }

private:
    Token translatePress(const RawKey &key);
    Token translateRelease(const RawKey &key);
    Token finishAltCode();
    Token finishSequence();
    QString composeText(const RawKey &key);

    QSet<quint32> m_pressedKeyCodes;
    QStringList m_composedTexts;
    QString m_altCodeDigits;
    std::optional<int> m_pendingDeadKey;
    bool m_isAltGrDown = false;
    bool m_wasLastKeyShifted = false;
    bool m_isShiftPending = false; ///< Shift was released before any key was seen with it.
};

} // namespace daymark

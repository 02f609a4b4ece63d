#include "models/checkin/reader/KeyTranslator.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr QChar unreadableKey = QChar::ReplacementCharacter;

struct UsKeyRow
{
    quint32 firstKeyCode;
    QStringView unshifted;
    QStringView shifted;
};

constexpr std::array usKeyRows{
    UsKeyRow{10, u"1234567890-=", u"!@#$%^&*()_+"},
    UsKeyRow{24, u"qwertyuiop[]", u"QWERTYUIOP{}"},
    UsKeyRow{38, u"asdfghjkl;'`", u"ASDFGHJKL:\"~"},
    UsKeyRow{51, u"\\zxcvbnm,./", u"|ZXCVBNM<>?"},
    UsKeyRow{65, u" ", u" "},
};

struct Accent
{
    int deadKey;
    char16_t spacing;
    char16_t combining;
};

constexpr std::array accents{
    Accent{Qt::Key_Dead_Grave, u'`', 0x300},      Accent{Qt::Key_Dead_Acute, u'´', 0x301},
    Accent{Qt::Key_Dead_Circumflex, u'^', 0x302}, Accent{Qt::Key_Dead_Tilde, u'~', 0x303},
    Accent{Qt::Key_Dead_Diaeresis, u'¨', 0x308},  Accent{Qt::Key_Dead_Abovering, u'°', 0x30a},
    Accent{Qt::Key_Dead_Caron, u'ˇ', 0x30c},      Accent{Qt::Key_Dead_Cedilla, u'¸', 0x327},
};

Accent findAccent(int key)
{
    const auto *accent = std::ranges::find(accents, key, &Accent::deadKey);
    return accent != accents.end() ? *accent
                                   : Accent{key, unreadableKey.unicode(), unreadableKey.unicode()};
}

bool isDeadKey(int key)
{
    return key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay;
}

bool isAltKey(int key)
{
    return key == Qt::Key_Alt || key == Qt::Key_Meta; // XKB reports Shift+Alt as Meta.
}

/// Returns the digit or decimal point on a keypad key, whatever the state of Num Lock.
std::optional<QChar> findKeypadCharacter(const RawKey &key)
{
    static constexpr std::array navigationKeys{
        Qt::Key_Insert, Qt::Key_End,  Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,  Qt::Key_Clear,
        Qt::Key_Right,  Qt::Key_Home, Qt::Key_Up,   Qt::Key_PageUp,   Qt::Key_Delete};
    if (!key.modifiers.testFlag(Qt::KeypadModifier))
        return std::nullopt;
    if (key.key >= Qt::Key_0 && key.key <= Qt::Key_9)
        return QChar(key.key);
    const auto *match = std::ranges::find(navigationKeys, static_cast<Qt::Key>(key.key));
    if (match == navigationKeys.end())
        return std::nullopt;
    return QStringView(u"0123456789.").at(match - navigationKeys.begin());
}

QChar findUsCharacter(const RawKey &key)
{
    for (const UsKeyRow &row : usKeyRows) {
        const qsizetype index = qsizetype{key.keyCode} - row.firstKeyCode;
        if (index >= 0 && index < row.unshifted.size())
            return (key.modifiers.testFlag(Qt::ShiftModifier) ? row.shifted : row.unshifted)[index];
    }
    return unreadableKey;
}

} // namespace

bool RawKey::isEnter() const
{
    return key == Qt::Key_Return || key == Qt::Key_Enter || text == u'\n' || text == u'\r';
}

bool RawKey::isModifier() const
{
    return isAltKey(key) || key == Qt::Key_Shift || key == Qt::Key_AltGr || key == Qt::Key_Control
           || key == Qt::Key_CapsLock || key == Qt::Key_NumLock || key == Qt::Key_Mode_switch;
}

bool RawKey::isAltCodeDigit() const
{
    return modifiers.testFlag(Qt::AltModifier)
           && findKeypadCharacter(*this).value_or(QChar()).isDigit();
}

bool RawKey::isCharacter() const
{
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return isAltCodeDigit();
    return isDeadKey(key) || findKeypadCharacter(*this)
           || (!text.isEmpty() && text.front().isPrint());
}

KeyTranslator::Token KeyTranslator::translateKey(const RawKey &key)
{
    if (key.key == Qt::Key_AltGr)
        m_isAltGrDown = key.isPress;
    if (!key.isPress)
        return translateRelease(key);
    markPressed(key.keyCode);
    return translatePress(key);
}

KeyTranslator::Token KeyTranslator::translatePress(const RawKey &key)
{
    if (key.isModifier())
        return {Kind::Modifier};
    m_wasLastKeyShifted = key.modifiers.testFlag(Qt::ShiftModifier);
    m_isShiftPending = false;
    if (key.isAltCodeDigit()) {
        m_altCodeDigits += findKeypadCharacter(key).value_or(QChar());
        return {Kind::Character};
    }
    m_altCodeDigits.clear();
    if (key.isEnter() || key.key == Qt::Key_Tab)
        return finishSequence();
    if (!key.isCharacter()) {
        m_pendingDeadKey.reset();
        return {Kind::Command, {unreadableKey, unreadableKey}};
    }
    if (key.modifiers.testFlag(Qt::KeypadModifier)) {
        const std::optional<QChar> character = findKeypadCharacter(key);
        const QString text = character ? QString(*character) : key.text;
        return {Kind::Character, {text, text == u',' ? u"."_s : text}};
    }
    // The US layout has no AltGr key.
    return {Kind::Character,
            {composeText(key), m_isAltGrDown ? unreadableKey : findUsCharacter(key)}};
}

KeyTranslator::Token KeyTranslator::translateRelease(const RawKey &key)
{
    const bool wasPressSeen = m_pressedKeyCodes.remove(key.keyCode) || key.keyCode == 0;
    if (key.key == Qt::Key_Shift)
        m_isShiftPending = !std::exchange(m_wasLastKeyShifted, false);
    if (isAltKey(key.key) && !m_altCodeDigits.isEmpty())
        return finishAltCode();
    if (wasPressSeen || !(key.isCharacter() || key.isEnter()))
        return {};
    if (!m_isShiftPending)
        return translatePress(key);
    // A reader may release Shift before the key that it shifted.
    RawKey shiftedKey = key;
    shiftedKey.modifiers |= Qt::ShiftModifier;
    Token token = translatePress(shiftedKey);
    m_wasLastKeyShifted = false;
    return token;
}

KeyTranslator::Token KeyTranslator::finishAltCode()
{
    const QString digits = std::exchange(m_altCodeDigits, {});
    const int value = digits.toInt();
    if (value == '\r' || value == '\n' || value == '\t')
        return finishSequence();
    // A leading zero selects Windows-1252, which equals Latin-1 from 160 up.
    const bool isLatin1 = digits.startsWith(u'0') && value >= 160 && value <= 255;
    const QChar character =
        (value >= ' ' && value <= '~') || isLatin1 ? QChar(value) : unreadableKey;
    return {Kind::AltCodeEnd, {character, character}};
}

KeyTranslator::Token KeyTranslator::finishSequence()
{
    Token token{Kind::Terminator};
    if (const std::optional<int> deadKey = std::exchange(m_pendingDeadKey, {}))
        token.text.text = QChar(findAccent(*deadKey).spacing);
    m_composedTexts.clear();
    m_isAltGrDown = false;
    return token;
}

QString KeyTranslator::composeText(const RawKey &key)
{
    const std::optional<int> deadKey = std::exchange(m_pendingDeadKey, {});
    if (deadKey && !key.isPress && !m_composedTexts.isEmpty())
        return m_composedTexts.takeFirst();
    if (isDeadKey(key.key) && deadKey != key.key)
        m_pendingDeadKey = key.key;
    if (!deadKey)
        return m_pendingDeadKey ? QString() : key.text;

    const Accent accent = findAccent(*deadKey);
    if (isDeadKey(key.key) || key.key == Qt::Key_Space)
        return QChar(accent.spacing);
    const QString composed =
        (key.text + QChar(accent.combining)).normalized(QString::NormalizationForm_C);
    return composed.size() == 1 ? composed : QChar(accent.spacing) + key.text;
}

} // namespace daymark

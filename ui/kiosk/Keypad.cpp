#include "ui/kiosk/Keypad.h"

#include "ui/widgets/Button.h"

using namespace Qt::StringLiterals;

namespace daymark {

Keypad::Keypad(QWidget *parent)
    : KeyGrid(parent)
{
    constexpr int lastRow = 3;
    const auto addDigit = [this](int digit, int row) {
        const QString text = QString::number(digit);
        connect(addTextKey(text, row), &Button::clicked, this,
                [this, text] { emit digitTyped(text); });
    };
    for (int digit = 1; digit <= 9; ++digit)
        addDigit(digit, (digit - 1) / 3);
    connect(addEraseKey(lastRow), &Button::clicked, this, &Keypad::erasePressed);
    addDigit(0, lastRow);

    Button *enterKey = addKey(new Button({}, Button::Variant::Primary), lastRow);
    enterKey->setObjectName(u"enter"_s);
    enterKey->setAccessibleName(tr("Enter"));
    enterKey->setIconName(u"check"_s);
    connect(enterKey, &Button::clicked, this, &Keypad::enterPressed);
}

} // namespace daymark

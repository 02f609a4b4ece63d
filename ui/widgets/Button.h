#pragma once

#include <QPushButton>

namespace daymark {

class Button : public QPushButton
{
    Q_OBJECT

public:
    enum class Variant {
        Plain,
        Primary, ///< The main action of a screen.
        Quiet,
        Danger,
        Key, ///< For use on a card. It has no padding, so set its size explicitly.
    };

    explicit Button(const QString &text = {}, Variant variant = Variant::Plain,
                    QWidget *parent = nullptr);

    /// Shows resources/icons/NAME.svg, where NAME is @p name, in the text colour.
    void setIconName(const QString &name);
    /// Sets the icon size from @p height, with a trailing gap if the button has text.
    void setIconHeight(int height);
    /// Sets user-supplied @p text, escaping ampersands so that they define no mnemonic.
    void setPlainText(QString text);

private:
    Variant m_variant;
};

} // namespace daymark

#include "ui/widgets/Button.h"

#include "ui/theme/Icons.h"

using namespace Qt::StringLiterals;

namespace daymark {

Button::Button(const QString &text, Variant variant, QWidget *parent)
    : QPushButton(text, parent)
    , m_variant(variant)
{
    static const std::array names{u"plain"_s, u"primary"_s, u"quiet"_s, u"danger"_s, u"key"_s};
    setProperty("variant", names.at(static_cast<size_t>(variant)));
    setFont(theme::makeFont(15, QFont::DemiBold));
    setIconHeight(18);
    // The focus ring is for keyboard users; a tap leaves the focus in the current field.
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // Enter activates the button while it has the focus.
}

void Button::setIconName(const QString &name)
{
    theme::ColorRole colorRole = &theme::Colors::textColor;
    if (m_variant == Variant::Primary)
        colorRole = &theme::Colors::onAccent;
    else if (m_variant == Variant::Danger)
        colorRole = &theme::Colors::danger;
    setIcon(theme::createIcon(name, colorRole));
}

void Button::setIconHeight(int height)
{
    setIconSize({text().isEmpty() ? height : height * 4 / 3, height});
}

void Button::setPlainText(QString text)
{
    setText(text.replace(u'&', "&&"_L1));
}

} // namespace daymark

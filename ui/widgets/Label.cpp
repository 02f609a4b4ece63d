#include "ui/widgets/Label.h"

#include "ui/theme/Theme.h"

using namespace Qt::StringLiterals;

namespace daymark {

Label::Label(const QString &text, Role role, QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setRole(role);
}

void Label::setRole(Role role)
{
    const auto applyStyle = [this](int size, QFont::Weight weight, const QString &tone = {}) {
        theme::setStyleProperty(this, "tone", tone);
        setFont(theme::makeFont(size, weight));
    };
    switch (role) {
    case Role::Title:
        return applyStyle(30, QFont::Bold);
    case Role::Heading:
        return applyStyle(20, QFont::Bold);
    case Role::Strong:
        return applyStyle(15, QFont::DemiBold);
    case Role::Body:
        return applyStyle(15, QFont::Normal);
    case Role::Muted:
        return applyStyle(15, QFont::Normal, u"muted"_s);
    case Role::Caption:
        return applyStyle(13, QFont::Normal, u"muted"_s);
    case Role::Error:
        return applyStyle(15, QFont::Medium, u"danger"_s);
    }
}

} // namespace daymark

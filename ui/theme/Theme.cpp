#include "ui/theme/Theme.h"

#include "ui/theme/Accent.h"

#include <QApplication>
#include <QFile>
#include <QPointer>
#include <QStyle>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace daymark::theme {

namespace {

Scheme currentScheme = Scheme::Light;
QColor currentAccent;
std::optional<Colors> accentedColors;

QPalette buildPalette(const Colors &colors)
{
    QPalette palette(colors.card, colors.backgroundColor);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.textColor);
        palette.setColor(QPalette::Disabled, role, colors.muted);
    }
    palette.setColor(QPalette::Base, colors.card);
    palette.setColor(QPalette::AlternateBase, colors.backgroundColor);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString buildStyleSheet(const Colors &colors)
{
    QFile file(u":/style/daymark.qss"_s);
    if (!file.open(QFile::ReadOnly))
        qFatal("The program was linked without daymark_resources.");
    QString sheet = QString::fromUtf8(file.readAll());
    // A placeholder must precede any placeholder that is a prefix of it.
    const std::initializer_list<std::pair<QLatin1StringView, QColor>> placeholders{
        {"@ground"_L1, colors.backgroundColor},
        {"@card"_L1, colors.card},
        {"@ink"_L1, colors.textColor},
        {"@muted"_L1, colors.muted},
        {"@line"_L1, colors.line},
        {"@edge"_L1, colors.inputBorder},
        {"@accent"_L1, colors.accent},
        {"@onAccent"_L1, colors.onAccent},
        {"@tint"_L1, colors.heat[0]},
        {"@dangerGround"_L1, colors.dangerBackground},
        {"@danger"_L1, colors.danger}};
    for (const auto &[name, color] : placeholders)
        sheet.replace(name, color.name());
    return sheet.replace("@scheme"_L1, getSchemeKey(currentScheme));
}

} // namespace

QString getSchemeKey(Scheme scheme)
{
    return scheme == Scheme::Dark ? u"dark"_s : u"light"_s;
}

std::optional<Scheme> parseScheme(const QString &key)
{
    for (const Scheme scheme : {Scheme::Light, Scheme::Dark}) {
        if (key == getSchemeKey(scheme))
            return scheme;
    }
    return std::nullopt;
}

Scheme getDesktopScheme()
{
    static const QPalette palette = QApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness()
               ? Scheme::Dark
               : Scheme::Light;
}

void applyScheme(Scheme scheme)
{
    // Caches the result before the application palette is replaced.
    std::ignore = getDesktopScheme();
    currentScheme = scheme;
    accentedColors.reset();
    if (currentAccent.isValid())
        accentedColors = applyAccent(getColors(), currentAccent);
    // A new style sheet gives each widget the font that it had when it was first polished.
    QList<std::pair<QPointer<QWidget>, QFont>> explicitFonts;
    for (const QWidgetList widgets = QApplication::allWidgets(); QWidget * widget : widgets) {
        if (widget->testAttribute(Qt::WA_SetFont))
            explicitFonts.append({widget, widget->font()});
    }
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setFont(makeFont(15));
    QApplication::setPalette(buildPalette(getColors()));
    qApp->setStyleSheet(buildStyleSheet(getColors()));
    for (const auto &[widget, explicitFont] : std::as_const(explicitFonts)) {
        if (widget && widget->font() != explicitFont)
            widget->setFont(explicitFont);
    }
}

void setAccent(const QColor &accent)
{
    if (std::exchange(currentAccent, accent) != accent)
        applyScheme(currentScheme);
}

const Colors &getColors()
{
    return accentedColors ? *accentedColors : getStandardColors(currentScheme);
}

void setStyleProperty(QWidget *widget, const char *name, const QVariant &value)
{
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    // Polishing early would make the first regular polish reset the fonts set in between.
    if (!widget->testAttribute(Qt::WA_WState_Polished))
        return;
    // Repolishing restores the font that the widget had at its first polish.
    const QFont font = widget->font();
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    if (widget->font() != font)
        widget->setFont(font);
    widget->update();
}

void setInvalid(QWidget *field, bool invalid)
{
    setStyleProperty(field, "invalid", invalid);
}

} // namespace daymark::theme

#include "ui/admin/site/AccentPicker.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Button.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

QIcon createSwatchIcon(const QColor &color)
{
    QPixmap pixmap(96, 96);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(pixmap.rect());
    painter.end();
    return pixmap;
}

} // namespace

AccentPicker::AccentPicker(QWidget *parent)
    : QWidget(parent)
    , m_code(new QLineEdit)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (const auto &[code, name] : {std::pair(QString(), tr("Green")),
                                     {u"#1d5fd1"_s, tr("Blue")},
                                     {u"#7040c8"_s, tr("Violet")},
                                     {u"#c01d6e"_s, tr("Pink")},
                                     {u"#c2261f"_s, tr("Red")},
                                     {u"#b04a00"_s, tr("Orange")},
                                     {u"#3c4856"_s, tr("Slate")}}) {
        auto *swatch = new Button({}, Button::Variant::Key);
        swatch->setObjectName(u"swatch"_s + code);
        swatch->setAccessibleName(name);
        swatch->setToolTip(name);
        swatch->setCheckable(true);
        swatch->setFixedSize(48, 48);
        swatch->setIconHeight(28);
        swatch->setIcon(createSwatchIcon(
            code.isEmpty() ? theme::getStandardColors(theme::Scheme::Light).accent : QColor(code)));
        connect(swatch, &Button::clicked, this, [this, colorCode = code] {
            setAccent(colorCode);
            emit accentEdited();
        });
        layout->addWidget(swatch);
        m_swatches.append({code, swatch});
    }
    m_code->setObjectName(u"accentCode"_s);
    m_code->setAccessibleName(tr("Colour code"));
    m_code->setPlaceholderText(tr("Or a code, such as #1d5fd1"));
    layout->addWidget(m_code);
    setFocusProxy(m_code);
    connect(m_code, &QLineEdit::textEdited, this, [this](const QString &text) {
        setAccent(text);
        emit accentEdited();
    });
}

QString AccentPicker::getAccent() const
{
    return m_code->text();
}

void AccentPicker::setAccent(const QString &accent)
{
    if (accent != m_code->text())
        m_code->setText(accent);
    for (const auto &[code, swatch] : std::as_const(m_swatches))
        swatch->setChecked(code == accent);
}

} // namespace daymark

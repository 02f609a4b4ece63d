#include "ui/kiosk/AutoFitLabel.h"

#include "ui/widgets/Canvas.h"

namespace daymark {

AutoFitLabel::AutoFitLabel(QWidget *parent, const QString &name, QFont::Weight weight,
                           theme::ColorRole colorRole, Qt::Alignment alignment)
    : Label({}, Role::Body, parent)
    , m_weight(weight)
    , m_colorRole(colorRole)
{
    setObjectName(name);
    setAlignment(alignment);
}

void AutoFitLabel::setColorRole(theme::ColorRole colorRole)
{
    m_colorRole = colorRole;
    update();
}

void AutoFitLabel::paintEvent(QPaintEvent *)
{
    Canvas(this, 1).drawText(rect(), text(),
                             {static_cast<qreal>(font().pixelSize()), m_weight,
                              theme::getColors().*m_colorRole, alignment()});
}

} // namespace daymark

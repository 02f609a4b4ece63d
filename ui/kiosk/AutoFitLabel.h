#pragma once

#include "ui/theme/Theme.h"
#include "ui/widgets/Label.h"

namespace daymark {

/// A single-line label whose text is shrunk, and then elided, to fit its geometry.
class AutoFitLabel : public Label
{
    Q_OBJECT

public:
    AutoFitLabel(QWidget *parent, const QString &name, QFont::Weight weight,
                 theme::ColorRole colorRole = &theme::Colors::textColor,
                 Qt::Alignment alignment = Qt::AlignLeft);

    void setColorRole(theme::ColorRole colorRole);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont::Weight m_weight;
    theme::ColorRole m_colorRole;
};

} // namespace daymark

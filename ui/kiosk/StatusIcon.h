#pragma once

#include "ui/kiosk/KioskMessage.h"

#include <QWidget>

namespace daymark {

/// The icon of a KioskMessage, on a disc in the colour of its severity.
class StatusIcon : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setMessage(const KioskMessage &message);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    KioskMessage m_message;
};

} // namespace daymark

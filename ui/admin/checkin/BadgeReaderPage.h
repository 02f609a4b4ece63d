#pragma once

#include "models/checkin/reader/BadgeReaderCalibration.h"
#include "models/checkin/reader/ScanDecoder.h"
#include "ui/widgets/Page.h"

class QLineEdit;

namespace daymark {

class Backend;
class Form;

/// Calibrates this kiosk's badge reader from one sample card.
class BadgeReaderPage : public Page
{
    Q_OBJECT

public:
    explicit BadgeReaderPage(Backend &backend, QWidget *parent = nullptr);

    void openPage();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    void submitCalibration();
    void showCalibration(const Result<BadgeReaderCalibration> &calibration, const QString &heading);

    Backend &m_backend;
    Button *m_resetButton;
    Form *m_form;
    QLineEdit *m_code;
    QLineEdit *m_scan;
    Label *m_heading;
    Label *m_calibrationLabel;
    DecodedScan m_lastScan;
};

} // namespace daymark

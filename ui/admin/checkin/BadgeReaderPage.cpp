#include "ui/admin/checkin/BadgeReaderPage.h"

#include "models/backend/Backend.h"
#include "models/checkin/reader/ReaderSetup.h"
#include "ui/input/ScanEventFilter.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

BadgeReaderPage::BadgeReaderPage(Backend &backend, QWidget *parent)
    : Page(tr("Badge reader"), parent)
    , m_backend(backend)
    , m_resetButton(addButton(u"forgetReader"_s, tr("Reset")))
    , m_form(new Form)
    , m_code(m_form->addLineEdit(u"code"_s, tr("1. Take a member's card, and type its code"),
                                 tr("Their badge or number, as the member list has it.")))
    , m_scan(m_form->addLineEdit(u"scan"_s, tr("2. Click here, and scan that card"),
                                 tr("This scan checks nobody in.")))
    , m_heading(new Label({}, Label::Role::Heading))
    , m_calibrationLabel(new Label({}, Label::Role::Muted))
{
    setSubtitle(tr("For a reader that adds characters, types the wrong ones, or is slow"));
    showBackButton();
    m_scan->setProperty(ScanEventFilter::takesRawScansProperty, true);
    m_scan->installEventFilter(this);
    m_heading->setObjectName(u"readerState"_s);
    m_calibrationLabel->setObjectName(u"readerHabits"_s);
    m_calibrationLabel->setWordWrap(true);

    auto *statusCard = new Card;
    auto *cardLayout = new QVBoxLayout(statusCard);
    cardLayout->setContentsMargins(24, 20, 24, 20);
    cardLayout->addWidget(m_heading);
    cardLayout->addWidget(m_calibrationLabel);
    setScrollingBody(widgets::createStack({m_form, statusCard}));
    setFocusProxy(m_code);

    connect(m_form, &Form::formSubmitted, this, &BadgeReaderPage::submitCalibration);
    connect(m_resetButton, &Button::clicked, this, [this] {
        m_backend.runJob(Backend::WorkQueue::Staff, this, resetReaderCalibration,
                         [this](const auto &calibration) {
                             showCalibration(calibration, tr("The reader is reset"));
                         });
    });
}

void BadgeReaderPage::openPage()
{
    m_code->clear();
    m_scan->clear();
    m_backend.runJob(
        Backend::WorkQueue::Staff, this, loadReaderCalibration,
        [this](const auto &calibration) { showCalibration(calibration, tr("On this kiosk")); });
}

bool BadgeReaderPage::eventFilter(QObject *receiver, QEvent *event)
{
    if (event->type() != RawScanEvent::getType())
        return Page::eventFilter(receiver, event);
    m_lastScan = static_cast<RawScanEvent *>(event)->scan;
    m_scan->setText(m_lastScan.text);
    submitCalibration();
    return true;
}

void BadgeReaderPage::submitCalibration()
{
    if (m_code->text().trimmed().isEmpty()) {
        m_scan->selectAll();
        return m_form->showError({Error::Kind::Invalid,
                                  tr("Type the code that the card should give."),
                                  ErrorField::Code});
    }
    if (m_scan->text().isEmpty())
        return m_form->focusField(u"scan"_s);
    if (m_lastScan.text != m_scan->text()) // Typed text has no timing and no key positions.
        m_lastScan = {m_scan->text()};
    m_backend.runJob(
        Backend::WorkQueue::Staff, this,
        [code = m_code->text(), scan = m_lastScan](const Context &context) {
            return calibrateReader(context, code, scan);
        },
        [this](const Result<BadgeReaderCalibration> &calibration) {
            m_scan->selectAll(); // The next scan replaces this one.
            if (calibration)     // Moving the focus makes later scans check members in again.
                m_code->setFocus();
            showCalibration(calibration, tr("The reader is set up"));
        });
}

void BadgeReaderPage::showCalibration(const Result<BadgeReaderCalibration> &calibration,
                                      const QString &heading)
{
    if (!calibration)
        return m_form->showError(calibration.error());
    m_form->clearError();
    m_heading->setText(heading);
    m_calibrationLabel->setText(calibration->describeCorrections().join(u'\n'));
    m_resetButton->setEnabled(!calibration->isPassThrough());
}

} // namespace daymark

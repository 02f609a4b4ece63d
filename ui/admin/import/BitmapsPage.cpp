#include "ui/admin/import/BitmapsPage.h"

#include "ui/admin/common/Confirmation.h"
#include "ui/admin/common/ProgressBox.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/import/ImportPreview.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

BitmapsPage::BitmapsPage(Session &session, QWidget *parent)
    : Page(tr("Check-ins in Redis"), parent)
    , m_session(session)
    , m_exportButton(addButton(u"exportBitmaps"_s, tr("Export…")))
    , m_previewButton(
          addButton(u"previewBitmaps"_s, tr("Preview import"), Button::Variant::Primary))
    , m_confirmButton(addButton(u"importBitmaps"_s, tr("Import"), Button::Variant::Primary))
    , m_form(new Form)
    , m_layout(new QComboBox)
    , m_oneBasedDaysCheckBox(new QCheckBox(tr("The first day is bit 1, not bit 0")))
    , m_createMembersCheckBox(new QCheckBox(tr("Add people who are not members")))
    , m_progress(new ProgressBox)
    , m_preview(new ImportPreview)
{
    showBackButton();
    addFields();
    setScrollingBody(widgets::createStack({m_progress, m_preview, m_form}));
    setFocusProxy(m_url);
    setStage(Stage::Editing);

    connect(m_previewButton, &Button::clicked, this, [this] { importVisits(true); });
    connect(m_form, &Form::formSubmitted, this, [this] { importVisits(true); });
    connect(m_confirmButton, &Button::clicked, this, [this] { importVisits(false); });
    connect(m_exportButton, &Button::clicked, this, &BitmapsPage::confirmExport);
    connect(&session, &Session::sessionEnded, this, [this] {
        // Unlike clear(), setText() also clears the field's undo history. The URL may contain a
        // password too.
        m_url->setText({});
        m_password->setText({});
    });
}

void BitmapsPage::addFields()
{
    m_url = m_form->addLineEdit(u"url"_s, tr("Redis address"));
    m_url->setPlaceholderText(u"redis://localhost:6379/0"_s);
    m_password = m_form->addLineEdit(u"password"_s, tr("Redis password"));
    m_password->setEchoMode(QLineEdit::Password);
    // In the order of BitmapLayout.
    m_layout->addItems({tr("A key for each member and month: sign:USER:yyyyMM"),
                        tr("A key for each member and year: sign:USER:yyyy"),
                        tr("A key for each day: sign:yyyyMMdd")});
    m_form->addField(u"layout"_s, tr("Layout"), m_layout, tr("USER is the member's number."));
    m_prefix = m_form->addLineEdit(u"prefix"_s, tr("Every key starts with"));
    m_prefix->setText(BitmapServerConfig::defaultPrefix);
    m_form->addField(u"daysFromOne"_s, {}, m_oneBasedDaysCheckBox);
    m_form->addField(u"createMembers"_s, {}, m_createMembersCheckBox);

    // Editing any field invalidates the preview.
    const auto handleEdit = [this] {
        m_oneBasedDaysCheckBox->setEnabled(getServerConfig().layout != BitmapLayout::Day);
        if (m_progress->isHidden())
            setStage(Stage::Editing);
    };
    for (const QLineEdit *lineEdit : {m_url, m_password, m_prefix})
        connect(lineEdit, &QLineEdit::textChanged, this, handleEdit);
    for (const QCheckBox *checkBox : {m_oneBasedDaysCheckBox, m_createMembersCheckBox})
        connect(checkBox, &QCheckBox::toggled, this, handleEdit);
    connect(m_layout, &QComboBox::currentIndexChanged, this, handleEdit);
}

BitmapServerConfig BitmapsPage::getServerConfig() const
{
    const auto layout = static_cast<BitmapLayout>(m_layout->currentIndex());
    return {m_url->text(), layout, m_prefix->text().trimmed(),
            m_oneBasedDaysCheckBox->isChecked() && layout != BitmapLayout::Day, m_password->text()};
}

void BitmapsPage::importVisits(bool dryRun)
{
    const VisitImportOptions options{
        dryRun, m_createMembersCheckBox->isChecked(),
        m_progress->startProgress(dryRun ? tr("Reading…") : tr("Importing…"))};
    setStage(Stage::Busy);
    Backend &backend = m_session.getBackend();
    backend.runJob(
        Backend::WorkQueue::Network, this,
        [&services = backend.getServices(), sourceConfig = getServerConfig(),
         options](const Context &context) {
            return importBitmaps(context, services.bitmapServer, sourceConfig, options);
        },
        [this, dryRun](const Result<ImportReport> &report) {
            if (!report) {
                showError(report.error());
                return;
            }
            m_preview->setReport(*report, ImportKind::Visits);
            if (report->addedCount == 0)
                setStage(Stage::Reported, tr("There is nothing new"));
            else if (dryRun)
                setStage(Stage::Previewing, tr("Nothing is saved yet"));
            else
                setStage(Stage::Reported, tr("Imported. The Import page can undo it."));
        });
}

void BitmapsPage::confirmExport()
{
    Confirmation{tr("Write every visit to that server?"),
                 tr("Bits are set in keys that start with “%1”. Nothing there is cleared, and "
                    "Daymark cannot take them back.")
                     .arg(getServerConfig().prefix),
                 tr("Export")}
        .openDialog(this, [this] { exportVisits(); });
}

void BitmapsPage::exportVisits()
{
    const Progress progress = m_progress->startProgress(tr("Exporting…"));
    setStage(Stage::Busy);
    Backend &backend = m_session.getBackend();
    backend.runJob(
        Backend::WorkQueue::Network, this,
        [&services = backend.getServices(), targetConfig = getServerConfig(),
         progress](const Context &context) {
            return exportBitmaps(context, services.bitmapServer, targetConfig, progress);
        },
        [this](const Result<BitmapExportResult> &result) {
            if (result)
                setStage(Stage::Editing, describeBitmapExport(*result).join(u' '));
            else
                showError(result.error());
        });
}

void BitmapsPage::showError(Error error)
{
    setStage(Stage::Editing);
    if (error.field == ErrorField::Host || error.field == ErrorField::Port
        || error.field == ErrorField::Database)
        error.field = ErrorField::Url;
    m_form->showError(error);
}

void BitmapsPage::setStage(Stage stage, const QString &subtitle)
{
    const bool isBusy = stage == Stage::Busy;
    if (isBusy)
        m_form->clearError();
    else
        m_progress->stopProgress();
    setSubtitle(subtitle.isEmpty() ? tr("Another program's sign-in bitmaps") : subtitle);
    m_form->setEnabled(!isBusy);
    m_preview->setVisible(stage == Stage::Previewing || stage == Stage::Reported);
    m_exportButton->setEnabled(!isBusy);
    m_previewButton->setEnabled(!isBusy);
    m_previewButton->setVisible(stage != Stage::Previewing);
    m_confirmButton->setVisible(stage == Stage::Previewing);
}

} // namespace daymark

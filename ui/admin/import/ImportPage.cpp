#include "ui/admin/import/ImportPage.h"

#include "models/backend/Backend.h"
#include "models/import/ImportMembers.h"
#include "models/import/UndoImport.h"
#include "ui/admin/common/FileDialogs.h"
#include "ui/admin/common/ProgressBox.h"
#include "ui/admin/import/ImportOptionsForm.h"
#include "ui/admin/import/ImportPreview.h"
#include "ui/admin/import/ImportsList.h"
#include "ui/widgets/Placeholder.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileInfo>
#include <QHideEvent>

using namespace Qt::StringLiterals;

namespace daymark {

ImportPage::ImportPage(Backend &backend, const TableReader &reader, QWidget *parent)
    : Page({}, parent)
    , m_backend(backend)
    , m_reader(reader)
    , m_skipButton(addButton(u"skip"_s, tr("Skip for now")))
    , m_confirmButton(addButton(u"confirm"_s, tr("Import"), Button::Variant::Primary))
    , m_doneButton(addButton(u"done"_s, tr("Done"), Button::Variant::Primary, u"check"_s))
    , m_anotherFileButton(new Button(tr("Choose another file…")))
    , m_columnsButton(new Button(tr("Change columns")))
    , m_buttonRow(new QWidget)
    , m_placeholder(new Placeholder)
    , m_progress(new ProgressBox)
    , m_imports(new ImportsList(backend))
    , m_optionsForm(new ImportOptionsForm)
    , m_preview(new ImportPreview)
{
    m_anotherFileButton->setObjectName(u"anotherFile"_s);
    m_columnsButton->setObjectName(u"changeColumns"_s);
    auto *buttonLayout = new QHBoxLayout(m_buttonRow);
    buttonLayout->setContentsMargins({});
    buttonLayout->addWidget(m_anotherFileButton);
    buttonLayout->addWidget(m_columnsButton);
    buttonLayout->addStretch();

    m_placeholder->setMinimumHeight(300);
    setScrollingBody(widgets::createStack(
        {m_placeholder, m_optionsForm, m_progress, m_preview, m_buttonRow, m_imports}));

    connect(m_placeholder, &Placeholder::actionTriggered, this, &ImportPage::selectFile);
    connect(m_anotherFileButton, &Button::clicked, this, &ImportPage::selectFile);
    connect(m_columnsButton, &Button::clicked, m_optionsForm, &ImportOptionsForm::promptForColumns);
    connect(m_optionsForm, &ImportOptionsForm::optionsChanged, this, [this] { startImport(true); });
    connect(m_confirmButton, &Button::clicked, this, [this] { startImport(false); });
    connect(m_imports, &ImportsList::undoRequested, this, &ImportPage::startUndo);
    connect(m_skipButton, &Button::clicked, this, &ImportPage::importFinished);
    connect(m_doneButton, &Button::clicked, this, &ImportPage::importFinished);
    resetPage();
}

void ImportPage::resetPage()
{
    if (m_stage == Stage::Importing)
        return;
    m_requests.invalidateTokens();
    m_progress->stopProgress();
    m_optionsForm->resetOptions();
    m_placeholder->setContent(
        {u"import"_s, tr("Bring your members and their history"),
         tr("Choose a roster, a log of visits or an attendance sheet, as an Excel or CSV file. You "
            "will see what would change before anything does."),
         tr("Choose a file…")});
    setSubtitle(tr("Members first, then their visits"));
    setStage(Stage::SelectingFile);
}

void ImportPage::enableSkipButton()
{
    m_canSkip = true;
    setStage(m_stage);
}

void ImportPage::addBitmapsButton()
{
    connect(m_placeholder->addSecondaryAction(u"bitmaps"_s, tr("Check-ins kept in Redis…")),
            &Button::clicked, this, &ImportPage::bitmapsRequested);
}

void ImportPage::selectFile()
{
    dialogs::selectFileToOpen(this, tr("Choose a file to import"),
                              tr("Tables (*.xlsx *.csv *.tsv *.txt *.dat)"),
                              [this](const QString &path) {
                                  m_path = path;
                                  m_optionsForm->resetOptions();
                                  startImport(true);
                              });
}

void ImportPage::hideEvent(QHideEvent *event)
{
    // Close the file dialogs, so that none stays accessible while the console is locked.
    if (!event->spontaneous())
        std::ranges::for_each(findChildren<QDialog *>(), &QDialog::reject);
}

void ImportPage::showEvent(QShowEvent *)
{
    setStage(m_stage);
}

ImportPage::ImportResult ImportPage::executeImport(const Context &context,
                                                   const TableReader &reader, ImportOptions options,
                                                   std::optional<ImportKind> kind)
{
    if (const Result<> roleCheck = context.requireRole(Role::Admin); !roleCheck)
        return {makeFailure(roleCheck.error())};
    const Result<FilePreview> filePreview = previewFile(reader, options, kind);
    if (!filePreview)
        return {makeFailure(filePreview.error())};
    // The page shows the selected sheet in the list of sheets.
    options.sheet = filePreview->sheet;
    ImportResult importResult{.filePreview = *filePreview};
    importResult.report = filePreview->kind == ImportKind::Members
                              ? importMembers(context, reader, options)
                              : importLog(context, reader, options, &importResult.unknownMarks);
    if (importResult.report)
        importResult.filePreview->mapping = importResult.report->mapping;
    return importResult;
}

void ImportPage::startImport(bool dryRun)
{
    ImportOptions options = m_optionsForm->getOptions();
    options.path = m_path;
    options.isDryRun = dryRun;
    options.progress = m_progress->startProgress(dryRun ? tr("Reading…") : tr("Importing…"));
    setSubtitle(QFileInfo(m_path).fileName());
    setStage(dryRun ? Stage::Reading : Stage::Importing);
    m_backend.runJob(
        Backend::WorkQueue::Background, this, m_requests.renewToken(),
        [&reader = m_reader, options, kind = dryRun ? m_optionsForm->getSelectedKind() : m_kind](
            const Context &context) -> Result<ImportResult> {
            return executeImport(context, reader, options, kind);
        },
        [this, dryRun](const Result<ImportResult> &importResult) {
            showImportResult(importResult ? *importResult
                                          : ImportResult{makeFailure(importResult.error())},
                             dryRun);
        });
}

void ImportPage::showImportResult(const ImportResult &importResult, bool dryRun)
{
    m_progress->stopProgress();
    if (importResult.filePreview) {
        m_kind = importResult.filePreview->kind;
        m_optionsForm->setFilePreview(*importResult.filePreview);
    }
    const Result<ImportReport> &report = importResult.report;
    const QString fileName = QFileInfo(m_path).fileName();
    m_columnsButton->setVisible(importResult.filePreview && (dryRun || !report));
    if (!report) {
        Error error = report.error();
        error.message.replace(m_path, fileName);
        m_placeholder->setContent(
            {u"warning"_s, tr("Nothing was imported"), error.message, tr("Choose a file…")});
        const bool canPrompt = m_optionsForm->promptForError(error, importResult.unknownMarks);
        if (!canPrompt)
            m_optionsForm->resetOptions();
        setStage(canPrompt ? Stage::Prompting : Stage::Failed);
        return;
    }

    m_preview->setReport(*report, m_kind);
    if (!dryRun) {
        m_optionsForm->resetOptions();
        setStage(Stage::Imported);
        return;
    }
    const bool hasChanges = report->addedCount + report->updatedCount > 0;
    setSubtitle(hasChanges ? tr("Nothing is saved yet · %1").arg(fileName)
                           : tr("There is nothing new in %1").arg(fileName));
    setStage(hasChanges ? Stage::Previewing : Stage::NoChanges);
}

void ImportPage::startUndo(EntryId importId)
{
    const Progress progress = m_progress->startProgress(tr("Undoing…"));
    setSubtitle({});
    setStage(Stage::Importing);
    m_backend.runJob(
        Backend::WorkQueue::Background, this,
        [=](const Context &context) { return undoImport(context, importId, progress); },
        [this](const Result<UndoReport> &report) {
            m_progress->stopProgress();
            m_placeholder->setContent(
                {report ? u"check"_s : u"warning"_s,
                 report ? tr("The import was undone") : tr("Nothing was undone"),
                 report ? describeUndoReport(*report).join(u' ') : report.error().message,
                 tr("Choose a file…")});
            setStage(Stage::SelectingFile);
        });
}

QString ImportPage::getStageTitle(Stage stage) const
{
    const bool isRoster = m_kind == ImportKind::Members;
    if (stage == Stage::Imported)
        return isRoster ? tr("Roster imported") : tr("Visits imported");
    if (stage == Stage::Previewing || stage == Stage::NoChanges)
        return isRoster ? tr("Import a roster") : tr("Import visits");
    return tr("Import");
}

void ImportPage::setStage(Stage stage)
{
    m_stage = stage;
    const bool isDone = stage == Stage::NoChanges || stage == Stage::Imported;
    const bool hasReport = isDone || stage == Stage::Previewing;
    const bool isAtStart = stage == Stage::SelectingFile || stage == Stage::Failed;
    setTitle(getStageTitle(stage));
    m_placeholder->setVisible(isAtStart);
    m_preview->setVisible(hasReport);
    m_buttonRow->setVisible(hasReport || stage == Stage::Prompting);
    m_optionsForm->setEnabled(stage != Stage::Importing);
    m_imports->setActive(isVisible()
                         && (stage == Stage::SelectingFile || stage == Stage::Imported));
    m_confirmButton->setVisible(stage == Stage::Previewing);
    m_doneButton->setVisible(isDone);
    m_skipButton->setVisible(m_canSkip && stage != Stage::Importing && !isDone);

    // Focus the control for the next step, unless an option prompt is visible.
    if (hasReport)
        setFocusProxy(isDone ? m_doneButton : m_confirmButton);
    else
        setFocusProxy(isAtStart ? m_placeholder : nullptr);
    if (isVisible() && !m_optionsForm->hasVisiblePrompt())
        setFocus();
}

} // namespace daymark

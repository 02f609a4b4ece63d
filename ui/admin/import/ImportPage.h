#pragma once

#include "models/backend/RequestToken.h"
#include "models/import/ImportLog.h"
#include "ui/widgets/Page.h"

#include <QPointer>

namespace daymark {

class Backend;
class ImportOptionsForm;
class ImportPreview;
class ImportsList;
class Placeholder;
class ProgressBox;

/// Imports members or visits in three steps: select a file, preview the changes, and confirm.
class ImportPage : public Page
{
    Q_OBJECT

public:
    /// @p backend and @p reader must outlive this.
    ImportPage(Backend &backend, const TableReader &reader, QWidget *parent = nullptr);

    /// Returns to file selection, unless an import is running.
    void resetPage();
    /// Shows a button that emits importFinished() without importing.
    void enableSkipButton();
    /// Adds a button that emits bitmapsRequested().
    void addBitmapsButton();

signals:
    void importFinished();
    void bitmapsRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum class Stage {
        SelectingFile,
        Reading,
        Prompting,
        Failed,
        NoChanges,
        Previewing,
        Importing,
        Imported
    };

    /// The result of an import or a dry run. A failed one may still have a file preview, so that
    /// the user can map its columns.
    struct ImportResult
    {
        Result<ImportReport> report;
        std::optional<FilePreview> filePreview;
        QStringList unknownMarks;
    };

    static ImportResult executeImport(const Context &context, const TableReader &reader,
                                      ImportOptions options, std::optional<ImportKind> kind);

    void selectFile();
    void startImport(bool dryRun);
    void showImportResult(const ImportResult &importResult, bool dryRun);
    void startUndo(EntryId importId);
    [[nodiscard]] QString getStageTitle(Stage stage) const;
    void setStage(Stage stage);

    Backend &m_backend;
    const TableReader &m_reader;
    QString m_path;
    ImportKind m_kind = ImportKind::Members;
    Stage m_stage = Stage::SelectingFile;
    RequestTokenSource m_requests;
    bool m_canSkip = false;
    Button *m_skipButton;
    Button *m_confirmButton;
    Button *m_doneButton;
    Button *m_anotherFileButton;
    Button *m_columnsButton;
    QWidget *m_buttonRow;
    Placeholder *m_placeholder;
    ProgressBox *m_progress;
    ImportsList *m_imports;
    ImportOptionsForm *m_optionsForm;
    ImportPreview *m_preview;
};

} // namespace daymark

#pragma once

#include "models/import/Bitmaps.h"
#include "ui/widgets/Page.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace daymark {

class Form;
class ImportPreview;
class ProgressBox;
class Session;

/// Imports visits from another program's Redis bitmaps, or exports visits to them.
class BitmapsPage : public Page
{
    Q_OBJECT

public:
    explicit BitmapsPage(Session &session, QWidget *parent = nullptr);

private:
    enum class Stage { Editing, Busy, Previewing, Reported };

    void addFields();
    [[nodiscard]] BitmapServerConfig getServerConfig() const;
    void importVisits(bool dryRun);
    void confirmExport();
    void exportVisits();
    void showError(Error error);
    void setStage(Stage stage, const QString &subtitle = {});

    Session &m_session;
    Button *m_exportButton;
    Button *m_previewButton;
    Button *m_confirmButton;
    Form *m_form;
    QLineEdit *m_url = nullptr;
    QLineEdit *m_password = nullptr;
    QLineEdit *m_prefix = nullptr;
    QComboBox *m_layout;
    QCheckBox *m_oneBasedDaysCheckBox;
    QCheckBox *m_createMembersCheckBox;
    ProgressBox *m_progress;
    ImportPreview *m_preview;
};

} // namespace daymark

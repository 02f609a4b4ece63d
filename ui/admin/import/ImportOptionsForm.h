#pragma once

#include "models/import/ImportLog.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDateEdit;
class QGridLayout;

namespace daymark {

class Form;

/// Shows the detected kind of an import file, and prompts for the options that cannot be detected.
class ImportOptionsForm : public QWidget
{
    Q_OBJECT

public:
    explicit ImportOptionsForm(QWidget *parent = nullptr);

    /// Clears the options and hides all prompts.
    void resetOptions();
    /// Shows the kind, sheet and column mapping of @p filePreview, and clears any error.
    void setFilePreview(const FilePreview &filePreview);
    /// Shows the prompt for the option that resolves @p error. Returns false if there is no such
    /// option.
    bool promptForError(const Error &error, const QStringList &unknownMarks);
    void promptForColumns();
    [[nodiscard]] bool hasVisiblePrompt() const;

    /// Returns the options selected so far.
    [[nodiscard]] const ImportOptions &getOptions() const { return m_options; }
    /// Returns std::nullopt unless the user selected a kind.
    [[nodiscard]] std::optional<ImportKind> getSelectedKind() const { return m_selectedKind; }

signals:
    void optionsChanged();

private:
    Form *addForm(const QString &key, const QString &label, QWidget *input,
                  const QString &hint = {});
    void addKindFields();
    void addEncodingField();
    void addDateFields();
    void addColumnFields();
    void addMarkField(const QString &mark);
    void showColumns(const FilePreview &filePreview);

    ImportOptions m_options;
    std::optional<ImportKind> m_selectedKind;
    QMap<QString, Form *> m_forms; ///< Keyed by the Error::field value that each form resolves.
    QWidget *m_fileOptionsRow = nullptr;
    QComboBox *m_kind;
    QComboBox *m_sheet;
    QCheckBox *m_createMembersCheckBox;
    QComboBox *m_encoding;
    QComboBox *m_dateOrder;
    QDateEdit *m_month;
    QGridLayout *m_marksGrid;
    QMap<QString, QWidget *> m_marks;
    QGridLayout *m_columnsGrid;
    QMap<ImportField, QComboBox *> m_columns;
};

} // namespace daymark

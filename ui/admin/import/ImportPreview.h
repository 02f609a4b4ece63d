#pragma once

#include "models/import/ImportReport.h"

#include <QWidget>

class QGridLayout;
class QStandardItemModel;

namespace daymark {

class Label;

/// Shows the report of an import or a dry run: the counts, the first rows, and every skipped line.
class ImportPreview : public QWidget
{
    Q_OBJECT

public:
    explicit ImportPreview(QWidget *parent = nullptr);

    void setReport(const ImportReport &report, ImportKind kind);

private:
    class SkippedRowsModel;

    QGridLayout *m_grid;
    QList<Label *> m_countLabels;
    QList<Label *> m_captionLabels;
    Label *m_summary;
    QStandardItemModel *m_rows;
    SkippedRowsModel *m_skippedModel;
    QWidget *m_rowsCard;
    QWidget *m_skippedCard;
};

} // namespace daymark

#pragma once

#include "models/reports/ReportTable.h"

#include <QWidget>

class QSortFilterProxyModel;
class QTableView;

namespace daymark {

class ReportDelegate;
class ReportModel;

/// A report table that sorts by any column. Activating a member's row emits memberSelected().
class ReportView : public QWidget
{
    Q_OBJECT

public:
    /// @p name is the table's object name.
    explicit ReportView(const QString &name, QWidget *parent = nullptr);

    /// Shows @p table. The columns from @p firstShadedColumn on are shaded by value.
    void setTable(const ReportTable &table, std::optional<int> firstShadedColumn = {});
    /// Shows only the columns whose keys are in @p keys, and hides the header.
    void setCompactColumns(const QStringList &keys);

signals:
    void memberSelected(daymark::MemberId member);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    [[nodiscard]] bool isCompact() const { return !m_compactColumnKeys.isEmpty(); }
    [[nodiscard]] int measureContentWidth(int index) const;
    void updateColumnWidths();

    ReportModel *m_model;
    QSortFilterProxyModel *m_sortModel;
    QTableView *m_table;
    ReportDelegate *m_delegate;
    QString m_headerStyleSheet;
    QStringList m_compactColumnKeys;
};

} // namespace daymark

#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace daymark {

/// A read-only table whose cells are formatted only when they become visible.
class TextTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    struct Column
    {
        QString title;
        Qt::Alignment alignment = Qt::AlignLeading;
    };
    /// Returns a text for each column.
    using RowFormatter = std::function<QStringList(int row)>;

    TextTableModel(QList<Column> columns, QObject *parent);

    /// Keeps a view's scroll position. Its selection stays on the same row numbers.
    void setRows(qsizetype count, RowFormatter formatRow);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    QList<Column> m_columns;
    int m_rowCount = 0;
    RowFormatter m_formatRow;
};

} // namespace daymark

#include "models/backend/items/TextTableModel.h"

using namespace Qt::StringLiterals;

namespace daymark {

TextTableModel::TextTableModel(QList<Column> columns, QObject *parent)
    : QAbstractTableModel(parent)
    , m_columns(std::move(columns))
{}

void TextTableModel::setRows(qsizetype count, RowFormatter formatRow)
{
    const auto newRowCount = static_cast<int>(count);
    if (newRowCount < m_rowCount) {
        beginRemoveRows({}, newRowCount, m_rowCount - 1);
        m_rowCount = newRowCount;
        endRemoveRows();
    }
    m_formatRow = std::move(formatRow);
    if (m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
    if (newRowCount > m_rowCount) {
        beginInsertRows({}, m_rowCount, newRowCount - 1);
        m_rowCount = newRowCount;
        endInsertRows();
    }
}

int TextTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int TextTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant TextTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return m_formatRow(index.row()).value(index.column());
    if (role == Qt::ToolTipRole) {
        const QString text = m_formatRow(index.row()).value(index.column());
        return text.isEmpty() ? QVariant() : u"<qt>%1</qt>"_s.arg(text.toHtmlEscaped());
    }
    return role == Qt::TextAlignmentRole ? headerData(index.column(), Qt::Horizontal, role)
                                         : QVariant();
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return (m_columns.at(section).alignment | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? m_columns.at(section).title : QVariant();
}

} // namespace daymark

#include "models/backend/items/ReportModel.h"

#include "models/core/Names.h"

namespace daymark {

namespace {

QVariant makeCellSortKey(const ReportTable::Column &column, const ReportTable::Cell &cell)
{
    if (column.isNumeric())
        return std::holds_alternative<qint64>(cell) ? std::get<qint64>(cell) : QVariant();
    const QString text = column.formatPlain(cell);
    return column.key == u"number" ? makeNumberSortKey(text) : text;
}

} // namespace

void ReportModel::setTable(const ReportTable &table, bool isCentered)
{
    m_isCentered = isCentered;
    if (table.columns != m_table.columns) {
        beginResetModel();
        m_table = table;
        endResetModel();
        return;
    }
    const int oldRowCount = rowCount();
    const auto newRowCount = static_cast<int>(table.rows.size());
    if (newRowCount > oldRowCount) {
        beginInsertRows({}, oldRowCount, newRowCount - 1);
        m_table.rows += table.rows.sliced(oldRowCount);
        endInsertRows();
    } else if (newRowCount < oldRowCount) {
        beginRemoveRows({}, newRowCount, oldRowCount - 1);
        m_table.rows.resize(newRowCount);
        endRemoveRows();
    }
    if (std::exchange(m_table, table).rows != table.rows)
        emit dataChanged(index(0, 0), index(newRowCount - 1, columnCount() - 1));
}

int ReportModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int ReportModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant ReportModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index) || !index.isValid())
        return {};
    const ReportTable::Column &column = m_table.columns.at(index.column());
    const ReportTable::Row &row = m_table.rows.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return column.formatLocalized(row.cells.at(index.column()));
    case Qt::TextAlignmentRole:
        return getAlignment(index.column());
    case SortRole:
        return makeCellSortKey(column, row.cells.at(index.column()));
    case MemberRole:
        return row.member ? static_cast<quint64>(*row.member) : QVariant();
    default:
        return {};
    }
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const ReportTable::Column &column = m_table.columns.at(section);
    if (role == Qt::DisplayRole)
        return column.title;
    return role == Qt::TextAlignmentRole ? getAlignment(section) : QVariant();
}

QVariant ReportModel::getAlignment(int column) const
{
    if (m_isCentered)
        return static_cast<int>(Qt::AlignCenter);
    const ReportTable::Column &columnInfo = m_table.columns.at(column);
    const bool isTrailingAligned =
        columnInfo.isNumeric() || columnInfo.type == ReportTable::Column::Type::Time;
    return (Qt::AlignVCenter | (isTrailingAligned ? Qt::AlignTrailing : Qt::AlignLeading)).toInt();
}

} // namespace daymark

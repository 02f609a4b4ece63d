#pragma once

#include "models/reports/ReportTable.h"

#include <QAbstractTableModel>

namespace daymark {

/// Adapts any ReportTable to a table view.
class ReportModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        SortRole = Qt::UserRole,
        MemberRole, ///< The member id as a quint64, for a row that describes a member.
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Resets the model only if the columns differ, so that a view keeps its scroll position on
    /// refresh.
    void setTable(const ReportTable &table, bool isCentered = false);
    [[nodiscard]] const ReportTable &getTable() const { return m_table; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QVariant getAlignment(int column) const;

    ReportTable m_table;
    bool m_isCentered = false;
};

} // namespace daymark

#pragma once

#include "models/backend/AsyncQuery.h"
#include "models/members/MemberList.h"

#include <QAbstractTableModel>
#include <QHash>

namespace daymark {

/// The member list. It holds the total match count, and loads only the rows near those that a view
/// requests; rows are blank until loaded.
class MemberListModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Number, Status, Groups, Expires, Badges, Email, ColumnCount };
    /// The row's MemberStatus today, as an int.
    static constexpr int statusRole = Qt::UserRole;

    /// Loads nothing until setLive(true) is called.
    explicit MemberListModel(Backend &backend, QObject *parent = nullptr);

    /// A live model reloads when the store changes. A hidden model need not be live.
    void setLive(bool isLive);
    /// Matches prefixes of names, numbers, badges and e-mail addresses.
    void setSearch(const QString &text);
    /// An empty @p group or @p statuses matches all members.
    void setFilter(const QString &group, const QList<MemberStatus> &statuses);
    void refreshRows();

    /// Returns the search text of the displayed rows, or nullopt before the first result.
    [[nodiscard]] std::optional<QString> getDisplayedSearch() const;
    /// Returns the error of the last fetch, if it failed.
    [[nodiscard]] const std::optional<Error> &getError() const { return m_error; }
    /// Returns all groups of the site, regardless of the filter.
    [[nodiscard]] const QStringList &getGroups() const { return m_groups; }
    /// Returns nullopt while @p row is not loaded.
    [[nodiscard]] std::optional<MemberId> getMemberIdAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    /// The rows, getDisplayedSearch(), getGroups() or getError() may have changed.
    void queryFinished();

private:
    void fetchRows(int centerRow, bool isStale);
    void readMissingRow();
    void applyListing(const MemberQuery &query, const MemberListing &listing, bool isStale);
    void replaceRows(const MemberSlice &slice);
    void addRows(const MemberSlice &slice);
    [[nodiscard]] QString formatCell(const MemberSummary &member, int column) const;

    MemberQuery m_requestedQuery{.matchCodes = true, .sortKey = MemberQuery::SortKey::Name};
    std::optional<MemberQuery> m_displayedQuery;
    std::optional<Error> m_error;
    int m_totalRowCount = 0;
    QHash<int, MemberSummary> m_rows;
    QStringList m_groups;
    Day m_today;
    bool m_isLive = false;
    AsyncQuery m_query;

    // data() records the rows that the view requests.
    mutable int m_lastRow = 0;
    mutable std::optional<int> m_missingRow;
    mutable QTimer m_fetchTimer;
};

} // namespace daymark

#include "models/backend/items/MemberListModel.h"

#include "models/core/DateFormatting.h"

#include <array>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

// Rows loaded on each side of a requested row: more than one screen.
constexpr int prefetchRadius = 100;
constexpr qsizetype maxCachedRows = 5000;

using Order = MemberQuery::SortKey;
constexpr std::array<Order, MemberListModel::ColumnCount> columnOrders{
    Order::Name,   Order::Number, Order::Status, Order::Groups,
    Order::Expiry, Order::Badges, Order::Email};

} // namespace

MemberListModel::MemberListModel(Backend &backend, QObject *parent)
    : QAbstractTableModel(parent)
    , m_query(backend, {.isEnabled = [this] { return m_isLive; }})
{
    m_fetchTimer.setSingleShot(true);
    connect(&m_fetchTimer, &QTimer::timeout, this, &MemberListModel::readMissingRow);
    connect(&m_query, &AsyncQuery::becameIdle, this, &MemberListModel::readMissingRow);
    m_query.setLoader(
        [this] { fetchRows(m_displayedQuery == m_requestedQuery ? m_lastRow : 0, true); });
}

void MemberListModel::setLive(bool isLive)
{
    m_isLive = isLive;
    refreshRows();
}

void MemberListModel::setSearch(const QString &text)
{
    m_requestedQuery.text = text.simplified();
    refreshRows();
}

void MemberListModel::setFilter(const QString &group, const QList<MemberStatus> &statuses)
{
    m_requestedQuery.group = group;
    m_requestedQuery.statuses = statuses;
    refreshRows();
}

void MemberListModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= ColumnCount)
        return;
    m_requestedQuery.sortKey = columnOrders.at(static_cast<size_t>(column));
    m_requestedQuery.isDescending = order == Qt::DescendingOrder;
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    refreshRows();
}

std::optional<QString> MemberListModel::getDisplayedSearch() const
{
    return m_displayedQuery ? std::optional(m_displayedQuery->text) : std::nullopt;
}

std::optional<MemberId> MemberListModel::getMemberIdAt(int row) const
{
    return m_rows.contains(row) ? std::optional(m_rows.value(row).id) : std::nullopt;
}

void MemberListModel::refreshRows()
{
    m_query.refreshResult();
}

void MemberListModel::readMissingRow()
{
    if (!m_isLive || m_query.isRunning())
        return;
    const std::optional<int> row = std::exchange(m_missingRow, std::nullopt);
    if (row && *row < m_totalRowCount && !m_rows.contains(*row) && !m_error)
        fetchRows(*row, false);
}

void MemberListModel::fetchRows(int centerRow, bool isStale)
{
    m_query.runJob(
        [query = m_requestedQuery, centerRow](const Context &context) {
            return readMemberList(context, query, std::max(centerRow - prefetchRadius, 0),
                                  2 * prefetchRadius + 1);
        },
        [this, query = m_requestedQuery, isStale](const Result<MemberListing> &listing) {
            if (query == m_requestedQuery) {
                m_error = listing ? std::nullopt : std::optional(listing.error());
                if (listing)
                    applyListing(query, *listing, isStale);
                emit queryFinished();
            }
        });
}

void MemberListModel::applyListing(const MemberQuery &query, const MemberListing &listing,
                                   bool isStale)
{
    m_groups = listing.groups;
    m_today = listing.today;
    if (std::exchange(m_displayedQuery, query) != query) {
        beginResetModel();
        m_totalRowCount = listing.slice.totalCount;
        m_rows.clear();
        addRows(listing.slice);
        m_lastRow = 0;
        endResetModel();
        return;
    }
    if (isStale || listing.slice.totalCount != m_totalRowCount || m_rows.size() > maxCachedRows)
        replaceRows(listing.slice);
    else
        addRows(listing.slice);
    const int last = listing.slice.offset + static_cast<int>(listing.slice.members.size()) - 1;
    if (listing.slice.offset <= last)
        emit dataChanged(index(listing.slice.offset, 0), index(last, ColumnCount - 1));
}

/// Avoids a model reset, so that a view keeps its scroll position and its selected member.
void MemberListModel::replaceRows(const MemberSlice &slice)
{
    if (slice.totalCount > m_totalRowCount) {
        beginInsertRows({}, m_totalRowCount, slice.totalCount - 1);
        m_totalRowCount = slice.totalCount;
        endInsertRows();
    }
    const QHash<int, MemberSummary> previousRows = m_rows;
    const auto isMoved = [&](const QModelIndex &persistentIndex) {
        const MemberId currentId = slice.members.value(persistentIndex.row() - slice.offset).id;
        return previousRows.contains(persistentIndex.row())
               && previousRows.value(persistentIndex.row()).id != currentId;
    };
    const bool hasMovedRows = std::ranges::any_of(persistentIndexList(), isMoved);
    if (hasMovedRows)
        emit layoutAboutToBeChanged({}, VerticalSortHint);
    m_rows.clear();
    addRows(slice);
    if (hasMovedRows) {
        for (const QList persistentIndexes = persistentIndexList();
             const QModelIndex &persistentIndex : persistentIndexes) {
            const auto found = std::ranges::find(
                slice.members, previousRows.value(persistentIndex.row()).id, &MemberSummary::id);
            if (found != slice.members.end()) {
                const auto row = slice.offset + static_cast<int>(found - slice.members.begin());
                changePersistentIndex(persistentIndex, index(row, persistentIndex.column()));
            }
        }
        emit layoutChanged({}, VerticalSortHint);
    }
    if (slice.totalCount < m_totalRowCount) {
        beginRemoveRows({}, slice.totalCount, m_totalRowCount - 1);
        m_totalRowCount = slice.totalCount;
        endRemoveRows();
    }
}

void MemberListModel::addRows(const MemberSlice &slice)
{
    for (int row = slice.offset; const MemberSummary &member : slice.members)
        m_rows.insert(row++, member);
}

int MemberListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_totalRowCount;
}

int MemberListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MemberListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != statusRole))
        return {};
    m_lastRow = index.row();
    const auto member = m_rows.constFind(index.row());
    if (member == m_rows.cend()) {
        m_missingRow = index.row();
        m_fetchTimer.start();
        return {};
    }
    if (role == statusRole)
        return static_cast<int>(member->getStatusOn(m_today));
    return formatCell(*member, index.column());
}

QString MemberListModel::formatCell(const MemberSummary &member, int column) const
{
    switch (column) {
    case Name:
        return member.name;
    case Number:
        return member.number;
    case Status:
        return getStatusLabel(member.getStatusOn(m_today));
    case Groups:
        return member.groups.join(", "_L1);
    case Expires:
        return member.expires ? formatDate(member.expires->toDate(), DateFormat::DayMonthYear)
                              : QString();
    case Badges:
        return member.badges.join(", "_L1);
    default:
        return member.email;
    }
}

QVariant MemberListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0
        || section >= ColumnCount) {
        return {};
    }
    QString title = QStringList{tr("Name"),    tr("Number"), tr("Status"), tr("Groups"),
                                tr("Expires"), tr("Badges"), tr("E-mail")}
                        .at(section);
    // QHeaderView draws its sort indicator at the column's far edge, where it appears to belong to
    // the next column.
    if (columnOrders.at(static_cast<size_t>(section)) == m_requestedQuery.sortKey)
        title += m_requestedQuery.isDescending ? u" ↓"_s : u" ↑"_s;
    return title;
}

} // namespace daymark

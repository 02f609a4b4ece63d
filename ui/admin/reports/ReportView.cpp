#include "ui/admin/reports/ReportView.h"

#include "models/backend/items/ReportModel.h"
#include "ui/admin/reports/ReportDelegate.h"
#include "ui/widgets/TableFactory.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace daymark {

namespace {
constexpr int cellPadding = 36;
constexpr int minTextColumnWidth = 110;
constexpr int gridPadding = 14;
constexpr QLatin1StringView gridHeaderStyleSheet{"QHeaderView::section { padding: 10px 0; }"};
constexpr int nameColumn = 1;
constexpr int maxMeasuredRows = 300;
} // namespace

ReportView::ReportView(const QString &name, QWidget *parent)
    : QWidget(parent)
    , m_model(new ReportModel(this))
    , m_sortModel(new QSortFilterProxyModel(this))
    , m_table(createTableView(m_sortModel))
    , m_delegate(new ReportDelegate(this))
    , m_headerStyleSheet(m_table->horizontalHeader()->styleSheet())
{
    m_sortModel->setSourceModel(m_model);
    m_sortModel->setSortRole(ReportModel::SortRole);
    m_sortModel->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_table->setObjectName(name);
    m_table->setItemDelegate(m_delegate);
    m_table->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->horizontalHeader()->setSortIndicatorShown(false);
    setFocusProxy(m_table);

    const auto activateRow = [this](const QModelIndex &index) {
        if (const QVariant id = index.data(ReportModel::MemberRole); id.isValid() && isVisible())
            emit memberSelected(MemberId{id.toULongLong()});
    };
    connect(m_table, &QTableView::clicked, this, activateRow);
    connect(m_table, &QTableView::activated, this, activateRow);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
}

void ReportView::setCompactColumns(const QStringList &keys)
{
    m_compactColumnKeys = keys;
    m_table->horizontalHeader()->hide();
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ReportView::setTable(const ReportTable &table, std::optional<int> firstShadedColumn)
{
    if (table.columns != m_model->getTable().columns)
        m_table->sortByColumn(-1, Qt::AscendingOrder);
    // A refresh can reorder the rows. Keep the same member selected, so that Enter does not open a
    // different one.
    const QVariant selectedMember = m_table->currentIndex().data(ReportModel::MemberRole);
    // Grid columns are too narrow for the default padding.
    if (const QString headerStyleSheet =
            firstShadedColumn ? QString(gridHeaderStyleSheet) : m_headerStyleSheet;
        m_table->horizontalHeader()->styleSheet() != headerStyleSheet)
        m_table->horizontalHeader()->setStyleSheet(headerStyleSheet);
    m_delegate->configureForTable(table, firstShadedColumn, !isCompact());
    m_model->setTable(table, firstShadedColumn.has_value());
    if (selectedMember.isValid()
        && selectedMember != m_table->currentIndex().data(ReportModel::MemberRole)) {
        const QModelIndexList matchingIndexes = m_sortModel->match(
            m_sortModel->index(0, 0), ReportModel::MemberRole, selectedMember, 1, Qt::MatchExactly);
        m_table->setAutoScroll(false);
        m_table->setCurrentIndex(matchingIndexes.value(0));
        m_table->setAutoScroll(true);
    }

    const bool hasMemberRows = !table.rows.isEmpty() && table.rows.first().member;
    m_table->viewport()->setCursor(hasMemberRows ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_table->setSelectionMode(hasMemberRows ? QTableView::SingleSelection
                                            : QTableView::NoSelection);
    m_table->verticalHeader()->setDefaultSectionSize(hasMemberRows ? 48 : 36);
    updateColumnWidths();
}

void ReportView::resizeEvent(QResizeEvent *)
{
    updateColumnWidths();
}

/// Sizes each column to its content. If the total does not fit, long text columns shrink; surplus
/// width goes to the grid or bar columns, or else to the name column.
void ReportView::updateColumnWidths()
{
    const ReportTable &table = m_model->getTable();
    QHeaderView *header = m_table->horizontalHeader();
    QList<int> expandingColumns;
    QList<int> shrinkableColumns;
    int remainingWidth = width() - m_table->style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (int index = 0; index < table.columns.size(); ++index) {
        const ReportTable::Column &column = table.columns.at(index);
        header->setSectionHidden(index, isCompact() && !m_compactColumnKeys.contains(column.key));
        if (header->isSectionHidden(index))
            continue;
        const int requiredWidth = measureContentWidth(index)
                                  + (m_delegate->isShadedColumn(index) ? gridPadding : cellPadding);
        header->resizeSection(index, requiredWidth);
        // The header enforces a minimum section size.
        remainingWidth -= header->sectionSize(index);
        if (m_delegate->isShadedColumn(index) || m_delegate->hasBars(index))
            expandingColumns.append(index);
        else if (column.type == ReportTable::Column::Type::Text
                 && requiredWidth > minTextColumnWidth)
            shrinkableColumns.append(index);
    }
    if (expandingColumns.isEmpty() && !table.columns.isEmpty())
        expandingColumns.append(nameColumn);
    const QList<int> &resizedColumns = remainingWidth < 0 ? shrinkableColumns : expandingColumns;
    for (const int index : resizedColumns) {
        const int size =
            header->sectionSize(index) + remainingWidth / static_cast<int>(resizedColumns.size());
        header->resizeSection(index,
                              remainingWidth < 0 ? std::max(size, minTextColumnWidth) : size);
    }
}

int ReportView::measureContentWidth(int index) const
{
    const ReportTable &table = m_model->getTable();
    const ReportTable::Column &column = table.columns.at(index);
    const QFontMetrics metrics = m_table->fontMetrics();
    int maxTextWidth = isCompact() ? 0 : metrics.horizontalAdvance(column.title);
    if (m_delegate->isShadedColumn(
            index)) // Shaded columns have equal widths, regardless of content.
        return std::max(maxTextWidth, metrics.horizontalAdvance(
                                          column.formatLocalized(m_delegate->getMaxValue())));
    for (const QList rows = table.rows.mid(0, maxMeasuredRows); const ReportTable::Row &row : rows)
        maxTextWidth = std::max(
            maxTextWidth, metrics.horizontalAdvance(column.formatLocalized(row.cells.at(index))));
    return maxTextWidth;
}

} // namespace daymark

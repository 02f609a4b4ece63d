#include "ui/admin/import/ImportPreview.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/TableFactory.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int maxVisibleRows = 5;

/// Sets the height of the table in @p card to fit up to maxVisibleRows rows, and hides @p card if
/// the table is empty.
void fitCardToRows(QWidget *card)
{
    auto *table = card->findChild<QTableView *>();
    const int visibleRowCount = std::min(table->model()->rowCount(), maxVisibleRows);
    table->horizontalHeader()->ensurePolished();
    table->setFixedHeight(table->horizontalHeader()->sizeHint().height()
                          + visibleRowCount * table->verticalHeader()->defaultSectionSize() + 2);
    card->setVisible(visibleRowCount > 0);
}

/// Formats @p day with the month name, so that a swapped day and month is noticeable.
QString formatImportDate(Day day)
{
    return QLocale().toString(day.toDate(), ImportPreview::tr("d MMM yyyy"));
}

QString formatImportSummary(const ImportReport &report)
{
    QStringList parts;
    if (report.days) {
        parts.append(
            ImportPreview::tr("%1 to %2 · %Ln member(s)", nullptr, report.memberCount)
                .arg(formatImportDate(report.days->first), formatImportDate(report.days->last)));
    }
    if (report.addedMemberCount > 0) {
        parts.append(
            ImportPreview::tr("%Ln new member(s) among them", nullptr, report.addedMemberCount));
    }
    if (report.nonVisitCount > 0) {
        parts.append(ImportPreview::tr("%Ln absence(s) or check-out(s) left out", nullptr,
                                       report.nonVisitCount));
    }
    return parts.join(u" · "_s);
}

} // namespace

/// A wrong file can have a million skipped lines, so this model allocates no item per row.
class ImportPreview::SkippedRowsModel final : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(const QList<SkippedRow> &rows)
    {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : 2;
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        const SkippedRow &row = m_rows.at(index.row());
        return index.column() == 0 ? QString::number(row.line) : row.reason;
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return section == 0 ? ImportPreview::tr("Line") : ImportPreview::tr("Why it is skipped");
    }

private:
    QList<SkippedRow> m_rows;
};

ImportPreview::ImportPreview(QWidget *parent)
    : QWidget(parent)
    , m_summary(widgets::createParagraph(u"summary"_s, Label::Role::Strong))
    , m_rows(new QStandardItemModel(this))
    , m_skippedModel(new SkippedRowsModel(this))
{
    auto *counts = new Card;
    m_grid = new QGridLayout(counts);
    m_grid->setContentsMargins(24, 14, 24, 16);
    m_grid->setVerticalSpacing(0);
    for (const auto &[name, caption] : {std::pair(u"added"_s, tr("New")),
                                        {u"updated"_s, tr("Updated")},
                                        {u"unchanged"_s, tr("Unchanged")},
                                        {u"skipped"_s, tr("Skipped")}}) {
        const auto column = static_cast<int>(m_countLabels.size());
        m_countLabels.append(new Label({}, Label::Role::Title));
        m_countLabels.last()->setObjectName(name);
        m_grid->addWidget(m_countLabels.last(), 0, column);
        m_captionLabels.append(new Label(caption, Label::Role::Muted));
        m_grid->addWidget(m_captionLabels.last(), 1, column);
        m_grid->setColumnStretch(column, 1);
    }

    m_summary->setContentsMargins(0, 12, 0, 0);
    m_grid->addWidget(m_summary, 2, 0, 1, -1);

    QTableView *rows = createTableView(m_rows);
    rows->setObjectName(u"previewRows"_s);
    m_rowsCard = wrapInCard(rows);

    QTableView *skipped = createTableView(m_skippedModel);
    skipped->setObjectName(u"skippedRows"_s);
    skipped->setWordWrap(true);
    skipped->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    skipped->horizontalHeader()->resizeSection(0, 90);
    m_skippedCard = wrapInCard(skipped);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addWidget(counts);
    layout->addWidget(m_skippedCard);
    layout->addWidget(m_rowsCard);
}

void ImportPreview::setReport(const ImportReport &report, ImportKind kind)
{
    const QList<qsizetype> counts{report.addedCount, report.updatedCount, report.unchangedCount,
                                  report.skippedCount};
    for (qsizetype index = 0; index < counts.size(); ++index)
        m_countLabels.at(index)->setText(QLocale().toString(counts.at(index)));
    theme::setStyleProperty(m_countLabels.first(), "tone",
                            report.addedCount > 0 ? u"accent"_s : QString());
    theme::setStyleProperty(m_countLabels.last(), "tone",
                            report.skippedRows.isEmpty() ? QString() : u"danger"_s);

    const bool isRoster = kind == ImportKind::Members;
    m_captionLabels.at(0)->setText(isRoster ? tr("New") : tr("New visits"));
    m_captionLabels.at(2)->setText(isRoster ? tr("Unchanged") : tr("Known or repeated"));
    m_captionLabels.at(1)->setVisible(isRoster);
    m_countLabels.at(1)->setVisible(isRoster);
    m_grid->setColumnStretch(1, isRoster ? 1 : 0);
    widgets::setTextOrHide(m_summary, formatImportSummary(report));

    m_rows->setRowCount(0);
    m_rows->setHorizontalHeaderLabels({tr("Name"), tr("Number"),
                                       isRoster ? tr("Badges") : tr("Visits"),
                                       isRoster ? tr("E-mail") : tr("Latest")});
    for (const auto &[row, days] : report.preview) {
        m_rows->appendRow(
            {new QStandardItem(row.name), new QStandardItem(row.number),
             new QStandardItem(isRoster ? row.badges.join(", "_L1)
                                        : QLocale().toString(days.count())),
             new QStandardItem(isRoster ? row.email : formatImportDate(days.getBounds().last))});
    }
    m_skippedModel->setRows(report.skippedRows);
    fitCardToRows(m_rowsCard);
    fitCardToRows(m_skippedCard);
}

} // namespace daymark

#include "ui/widgets/TableFactory.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/Card.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QShortcut>
#include <QTableView>

namespace daymark {

QTableView *createTableView(QAbstractItemModel *model)
{
    auto *table = new QTableView;
    table->setModel(model);
    table->setFont(theme::makeFont(15));
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setVerticalScrollMode(QTableView::ScrollPerPixel);
    table->setEditTriggers(QTableView::NoEditTriggers);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(48);

    QHeaderView *header = table->horizontalHeader();
    header->setStyleSheet(QStringLiteral("QHeaderView::section { padding-left: 13px; }"));
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::Stretch);

    // The header cannot take the focus, so shortcuts provide keyboard sorting.
    for (const auto &[key, order] :
         {std::pair(Qt::Key_Up, Qt::AscendingOrder), {Qt::Key_Down, Qt::DescendingOrder}}) {
        const auto sortByCurrentColumn = [table, sortOrder = order] {
            if (table->isSortingEnabled() && table->currentIndex().isValid())
                table->sortByColumn(table->currentIndex().column(), sortOrder);
        };
        new QShortcut(Qt::ALT | key, table, sortByCurrentColumn, Qt::WidgetShortcut);
    }
    return table;
}

QWidget *wrapInCard(QWidget *content)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 8, 14, 12);
    layout->addWidget(content);
    return card;
}

} // namespace daymark

#pragma once

class QAbstractItemModel;
class QTableView;
class QWidget;

namespace daymark {

/// Creates a read-only table view of @p model with row selection, in the console's style.
[[nodiscard]] QTableView *createTableView(QAbstractItemModel *model);

/// Creates a card that @p content fills.
[[nodiscard]] QWidget *wrapInCard(QWidget *content);

} // namespace daymark

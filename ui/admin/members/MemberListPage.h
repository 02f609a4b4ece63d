#pragma once

#include "models/core/Ids.h"
#include "ui/widgets/Page.h"

class QComboBox;
class QLineEdit;
class QStackedWidget;
class QTableView;

namespace daymark {

class Backend;
class GroupFilter;
class MemberListModel;
class Placeholder;

class MemberListPage : public Page
{
    Q_OBJECT

public:
    explicit MemberListPage(Backend &backend, QWidget *parent = nullptr);

    /// Clears the search text and the filters.
    void clearFilters();

signals:
    void memberSelected(daymark::MemberId member);
    void addRequested();
    void importRequested();
    void readerRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] QWidget *createFilterRow();
    void configureTable();
    void applyFilters();
    [[nodiscard]] bool isFiltered() const;

    void activateRow(int row);
    void showQueryResult();
    void handlePlaceholderAction();
    void openOnlyMatch();

    Backend &m_backend;
    Button *m_importButton = nullptr;
    MemberListModel *m_model;
    QLineEdit *m_search;
    GroupFilter *m_group;
    QComboBox *m_status;
    QTableView *m_table;
    Placeholder *m_placeholder;
    QStackedWidget *m_states;
    bool m_shouldOpenOnlyMatch = false; ///< Enter was pressed before the search result arrived.
};

} // namespace daymark

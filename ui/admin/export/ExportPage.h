#pragma once

#include "models/export/Exports.h"
#include "models/members/Cards.h"
#include "models/reports/Overview.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/RowList.h"

class QComboBox;

namespace daymark {

class GroupFilter;
class Session;

/// Exports the site's data as spreadsheets and its printable documents as PDF files.
class ExportPage : public Page
{
    Q_OBJECT

public:
    explicit ExportPage(Session &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    using ExportFunction = Result<qint64> (*)(const Context &, const TableWriter &,
                                              const ExportRequest &);

    [[nodiscard]] RowList::Row buildSpreadsheetRow(const QString &key, const QString &title,
                                                   const QString &detail,
                                                   ExportFunction exportFunction);
    void setFilterChoices(const ReportFilterChoices &choices);
    [[nodiscard]] std::optional<Day> getSelectedMonth() const;
    /// Returns a file name such as "Visits Juniors 2026-03".
    [[nodiscard]] QString buildFileName(const QString &title,
                                        std::optional<Day> selectedMonth) const;
    void saveReport();
    void updateDocumentRows();
    void saveCards(OldCardPolicy policy);
    void confirmCardReplacement();

    Session &m_session;
    GroupFilter *m_group;
    QComboBox *m_month;
    RowList *m_spreadsheetList;
    RowList *m_documentList;
    std::optional<Day> m_today;
};

} // namespace daymark

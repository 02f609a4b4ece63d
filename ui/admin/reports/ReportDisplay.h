#pragma once

#include "models/reports/Overview.h"
#include "ui/admin/reports/ReportCatalogue.h"

#include <QWidget>

class QBoxLayout;

namespace daymark {

class BarChart;
class ReportView;
class YearHeatmap;

/// Shows a report as a chart, a heatmap or a table, or as two of these if they fit.
class ReportDisplay : public QWidget
{
    Q_OBJECT

public:
    explicit ReportDisplay(QWidget *parent = nullptr);

    void showReport(const ReportTable &table, ReportEntry::DisplayType displayType,
                    const ReportFilterChoices &choices);

signals:
    void memberSelected(daymark::MemberId member);
    void daysSelected(daymark::DayRange days);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showYear(Qt::DayOfWeek firstWeekday);
    void updateLayout();

    ReportTable m_table;
    ReportEntry::DisplayType m_displayType = ReportEntry::DisplayType::List;
    QBoxLayout *m_layout;
    YearHeatmap *m_year;
    BarChart *m_chart;
    QWidget *m_chartCard;
    ReportView *m_view;
    QWidget *m_viewCard;
};

} // namespace daymark

#pragma once

#include "models/reports/Overview.h"
#include "ui/admin/reports/ReportCatalogue.h"

#include <QWidget>

class QComboBox;
class QDateEdit;
class QSpinBox;
class QTabBar;

namespace daymark {

class DayPicker;
class GroupFilter;
class Label;

/// The tabs and fields that edit a ReportRequest.
class ReportControls : public QWidget
{
    Q_OBJECT

public:
    explicit ReportControls(QWidget *parent = nullptr);

    /// Returns the widget with the range and group filters, for the page header.
    [[nodiscard]] QWidget *getFilterWidget() const { return m_filters; }

    [[nodiscard]] ReportRequest getRequest() const;
    [[nodiscard]] const ReportEntry &getEntry() const;
    void setRequest(const ReportRequest &request);
    void setChoices(const ReportFilterChoices &choices);

signals:
    /// Emitted after a user edit or a call to setRequest().
    void requestChanged();

private:
    void buildLayout();
    void selectVariant(int variant);
    void handleRangeSelected();
    void handleControlsChanged();

    QList<ReportEntry> m_catalogue = buildReportCatalogue();
    Day m_today;
    std::optional<RelativeRange> m_lastRelativeRange;
    /// A range that the user selected is kept when the variant changes.
    bool m_isRangeUserSelected = false;
    QTabBar *m_tabs;
    QWidget *m_filters;
    QComboBox *m_range;
    GroupFilter *m_group;
    QComboBox *m_variant;
    QDateEdit *m_from;
    Label *m_rangeSeparatorLabel;
    QDateEdit *m_to;
    DayPicker *m_picker;
    Label *m_amountLabel;
    QSpinBox *m_amount;
    Label *m_note;
};

} // namespace daymark

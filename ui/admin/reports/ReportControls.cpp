#include "ui/admin/reports/ReportControls.h"

#include "ui/admin/common/GroupFilter.h"
#include "ui/admin/reports/DayPicker.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QCalendarWidget>
#include <QDateEdit>
#include <QSpinBox>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

// The range combo box lists the RelativeRange values, followed by these two items.
constexpr int customRangeIndex = static_cast<int>(RelativeRange::AllTime) + 1;
constexpr int selectedDaysIndex = customRangeIndex + 1;

template<typename Widget>
Widget *createReportField(const QString &name, const QString &accessibleName,
                          Widget *field = new Widget)
{
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    return field;
}

} // namespace

ReportControls::ReportControls(QWidget *parent)
    : QWidget(parent)
    , m_tabs(createReportField<QTabBar>(u"topics"_s, tr("Report")))
    , m_filters(new QWidget)
    , m_range(createReportField<QComboBox>(u"range"_s, tr("Days")))
    , m_group(new GroupFilter)
    , m_variant(createReportField<QComboBox>(u"variant"_s, tr("Kind")))
    , m_from(createReportField(u"from"_s, tr("First day"), widgets::createDateEdit()))
    , m_rangeSeparatorLabel(new Label(tr("to"), Label::Role::Muted))
    , m_to(createReportField(u"to"_s, tr("Last day"), widgets::createDateEdit()))
    , m_picker(new DayPicker)
    , m_amountLabel(new Label({}, Label::Role::Strong))
    , m_amount(createReportField<QSpinBox>(u"amount"_s, {}))
    , m_note(new Label({}, Label::Role::Caption))
{
    for (const ReportEntry &catalogueEntry : std::as_const(m_catalogue))
        m_tabs->addTab(catalogueEntry.name);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFont(theme::makeFont(15, QFont::DemiBold));
    setFocusProxy(m_tabs);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_isRangeUserSelected =
            m_isRangeUserSelected && m_range->currentIndex() == customRangeIndex;
        selectVariant(0);
    });
    m_variant->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_variant, &QComboBox::activated, this, &ReportControls::selectVariant);

    m_range->addItems({tr("Today"), tr("Last 7 days"), tr("Last 30 days"), tr("Last 90 days"),
                       tr("This month"), tr("Last month"), tr("Last 12 months"), tr("All time"),
                       tr("From and to…")});
    connect(m_range, &QComboBox::activated, this, &ReportControls::handleRangeSelected);
    connect(m_group, &GroupFilter::groupSelected, this, &ReportControls::handleControlsChanged);
    connect(m_picker, &DayPicker::daysSelected, this, &ReportControls::handleControlsChanged);
    for (QDateEdit *edit : {m_from, m_to}) {

        edit->setKeyboardTracking(false);
        connect(edit, &QDateEdit::dateChanged, this, &ReportControls::handleControlsChanged);
    }
    m_amount->setKeyboardTracking(false);
    m_amountLabel->setBuddy(m_amount);
    connect(m_amount, &QSpinBox::valueChanged, this, &ReportControls::handleControlsChanged);
    buildLayout();
}

void ReportControls::buildLayout()
{
    auto *filters = new QHBoxLayout(m_filters);
    filters->setContentsMargins({});
    filters->setSpacing(12);
    filters->addWidget(m_range);
    filters->addWidget(m_group);

    m_note->setWordWrap(true);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_note->setMinimumHeight(20);
    auto *options = new QHBoxLayout;
    options->setSpacing(10);
    for (QWidget *widget : std::initializer_list<QWidget *>{
             m_variant, m_amountLabel, m_amount, m_from, m_rangeSeparatorLabel, m_to, m_picker}) {
        options->addWidget(widget);
    }
    options->addSpacing(4);
    options->addWidget(m_note, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_tabs);
    layout->addLayout(options);
}

const ReportEntry &ReportControls::getEntry() const
{
    return m_catalogue.at(m_tabs->currentIndex());
}

ReportRequest ReportControls::getRequest() const
{
    ReportRequest request{static_cast<ReportRequest::ReportType>(m_tabs->currentIndex()),
                          m_variant->currentIndex(),
                          {.group = m_group->getGroup()},
                          m_amount->value()};
    if (const int rangeIndex = m_range->currentIndex(); rangeIndex == selectedDaysIndex) {
        request.selectedDays = m_picker->getDays();
        request.filter.days = request.selectedDays.getBounds();
    } else if (rangeIndex == customRangeIndex) {
        request.filter.days = DayRange{Day(m_from->date()), Day(m_to->date())};
    } else {
        request.filter.days = static_cast<RelativeRange>(rangeIndex);
    }
    return request;
}

void ReportControls::setRequest(const ReportRequest &request)
{
    {
        const QSignalBlocker signalBlocker(this);
        const QSignalBlocker tabSignalBlocker(m_tabs);
        m_tabs->setCurrentIndex(static_cast<int>(request.reportType));
        m_variant->clear();
        for (const ReportEntry::Variant &variant : getEntry().variants)
            m_variant->addItem(variant.name);
        m_variant->setCurrentIndex(request.variant);

        const ReportEntry::NumericParameter amount =
            getEntry().amount.value_or(ReportEntry::NumericParameter());
        m_amountLabel->setText(amount.label);
        m_amount->setAccessibleName(amount.label);
        m_amount->setRange(amount.zeroValueText.isEmpty() ? 1 : 0, amount.maxValue);
        m_amount->setSpecialValueText(amount.zeroValueText);
        m_amount->setValue(request.amount);

        m_range->removeItem(selectedDaysIndex);
        if (request.reportType == ReportRequest::ReportType::Attendance)
            m_range->addItem(tr("Chosen days…"));
        m_group->setGroup(request.filter.group);
        if (const auto *relativeRange = std::get_if<RelativeRange>(&request.filter.days)) {
            m_range->setCurrentIndex(static_cast<int>(*relativeRange));
        } else {
            const DayRange days = std::get<DayRange>(request.filter.days);
            m_range->setCurrentIndex(request.selectedDays.isEmpty() ? customRangeIndex
                                                                    : selectedDaysIndex);
            m_from->setDate(days.first.toDate());
            m_to->setDate(days.last.toDate());
        }
        m_isRangeUserSelected = false;
    }
    handleControlsChanged();
}

void ReportControls::setChoices(const ReportFilterChoices &choices)
{
    m_today = choices.today;
    m_picker->setFirstWeekday(choices.firstWeekday);
    for (const QDateEdit *edit : {m_from, m_to})
        edit->calendarWidget()->setFirstDayOfWeek(choices.firstWeekday);
    m_group->setGroups(choices.groups);
}

void ReportControls::selectVariant(int variant)
{
    const ReportRequest previousRequest = getRequest();
    const bool shouldKeepRange = m_isRangeUserSelected;
    ReportRequest nextRequest = makeDefaultReportRequest(previousRequest.reportType, variant);
    nextRequest.filter.group = previousRequest.filter.group;
    if (shouldKeepRange) {
        nextRequest.filter.days = previousRequest.filter.days;
        nextRequest.selectedDays = previousRequest.selectedDays;
    }
    setRequest(nextRequest);
    m_isRangeUserSelected = shouldKeepRange;
}

void ReportControls::handleRangeSelected()
{
    m_isRangeUserSelected = true;
    // Initialize the dates from the range that was displayed.
    if (m_lastRelativeRange) {
        const QSignalBlocker signalBlocker(this);
        const DayRange days = resolveRelativeRange(
            std::min(*m_lastRelativeRange, RelativeRange::TwelveMonths), m_today);
        m_from->setDate(days.first.toDate());
        m_to->setDate(days.last.toDate());
    }
    if (m_picker->getDays().isEmpty()) {
        DaySet today;
        today.insert(m_today);
        m_picker->setDays(today);
    }
    handleControlsChanged();
}

void ReportControls::handleControlsChanged()
{
    if (signalsBlocked())
        return;
    const int rangeIndex = m_range->currentIndex();
    m_lastRelativeRange = rangeIndex < customRangeIndex
                              ? std::optional(static_cast<RelativeRange>(rangeIndex))
                              : std::nullopt;
    m_variant->setVisible(m_variant->count() > 1);
    m_amountLabel->setVisible(getEntry().amount.has_value());
    m_amount->setVisible(getEntry().amount.has_value());
    for (QWidget *widget : std::initializer_list<QWidget *>{m_from, m_rangeSeparatorLabel, m_to})
        widget->setVisible(rangeIndex == customRangeIndex);
    theme::setInvalid(m_to, m_to->date() < m_from->date());
    m_picker->setVisible(rangeIndex == selectedDaysIndex);
    m_note->setText(rangeIndex < customRangeIndex ? getEntry().note : QString());
    emit requestChanged();
}

} // namespace daymark

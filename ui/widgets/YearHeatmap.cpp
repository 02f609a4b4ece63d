#include "ui/widgets/YearHeatmap.h"

#include "models/core/DateFormatting.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Canvas.h"

#include <QHelpEvent>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr int weekColumnCount = 53;
constexpr int daysPerPage = weekColumnCount * daysPerWeek;
constexpr int yearMargin = 20;
constexpr int gridLeft = yearMargin + 34;
constexpr int gridTop = 76;
constexpr int buttonSide = 48;
constexpr DayRange noDays{Day(1), Day(0)};

/// Returns the distance between adjacent columns or rows at widget width @p width.
qreal computeCellPitch(int width)
{
    return std::clamp(static_cast<qreal>(width - gridLeft - yearMargin) / weekColumnCount, 4., 32.);
}

} // namespace

YearHeatmap::YearHeatmap(QWidget *parent)
    : DayGrid(Qt::Vertical, parent)
    , m_previousButton(new Button({}, Button::Variant::Key, this))
    , m_nextButton(new Button({}, Button::Variant::Key, this))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    m_previousButton->setObjectName(u"previousYear"_s);
    m_previousButton->setAccessibleName(tr("Previous year"));
    m_previousButton->setIconName(u"chevron-left"_s);
    m_nextButton->setObjectName(u"nextYear"_s);
    m_nextButton->setAccessibleName(tr("Next year"));
    m_nextButton->setIconName(u"chevron-right"_s);
    connect(m_previousButton, &Button::clicked, this, [this] { showYear(m_yearsBack + 1); });
    connect(m_nextButton, &Button::clicked, this, [this] { showYear(m_yearsBack - 1); });
    clear();
}

void YearHeatmap::setDays(DayRange days, Qt::DayOfWeek firstWeekday, CellProvider cellProvider)
{
    const bool keepsYear =
        days.last == m_days.last && !days.getIntersection(m_visibleDays).isEmpty();
    m_days = days;
    m_firstWeekday = firstWeekday;
    m_cellProvider = std::move(cellProvider);
    showYear(keepsYear ? m_yearsBack : 0);
}

void YearHeatmap::clear()
{
    setDays(noDays, Qt::Monday, {});
}

void YearHeatmap::navigateToDay(Day day)
{
    const Day end = m_days.last.getWeekStart(m_firstWeekday) + (daysPerWeek - 1);
    if (m_days.contains(day))
        showYear((end - day) / daysPerPage);
}

Day YearHeatmap::getGridStartDay() const
{
    return m_days.last.getWeekStart(m_firstWeekday) + daysPerWeek - (m_yearsBack + 1) * daysPerPage;
}

void YearHeatmap::showYear(int yearsBack)
{
    m_yearsBack = yearsBack;
    m_visibleDays =
        m_days.getIntersection({getGridStartDay(), getGridStartDay() + (daysPerPage - 1)});
    m_cells.clear();
    for (Day day = m_visibleDays.first; day <= m_visibleDays.last; ++day)
        m_cells.append(m_cellProvider(day));
    m_previousButton->setEnabled(m_days.first < m_visibleDays.first);
    m_nextButton->setEnabled(yearsBack > 0);
    setAccessibleName(formatTitle());
    update();
}

QString YearHeatmap::formatTitle() const
{
    const auto formatMonthYear = [](Day day) {
        return formatDate(day.toDate(), DateFormat::MonthYear);
    };
    return m_visibleDays.isEmpty() ? QString()
                                   : tr("%1 – %2").arg(formatMonthYear(m_visibleDays.first),
                                                       formatMonthYear(m_visibleDays.last));
}

int YearHeatmap::heightForWidth(int width) const
{
    return gridTop + qRound(daysPerWeek * computeCellPitch(width)) + yearMargin - 4;
}

QRectF YearHeatmap::getCellRect(Day day) const
{
    const qreal pitch = computeCellPitch(width());
    const int column = (day - getGridStartDay()) / daysPerWeek;
    const int row = (day - getGridStartDay()) % daysPerWeek;
    const int side = qRound(pitch * 0.82);
    return QRect(gridLeft + qRound(column * pitch), gridTop + qRound(row * pitch), side, side);
}

QRect YearHeatmap::getDayRect(Day day) const
{
    return m_visibleDays.contains(day) ? getCellRect(day).toRect() : QRect();
}

QString YearHeatmap::getDayDescription(Day day) const
{
    return m_cells.at(day - m_visibleDays.first).text;
}

bool YearHeatmap::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return DayGrid::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const std::optional<Day> day = findDayAt(help->pos())) {
        const QString tip = u"<nobr><b>%1</b></nobr><br>%2"_s.arg(
            QLocale().toString(day->toDate()), getDayDescription(*day).toHtmlEscaped());
        QToolTip::showText(help->globalPos(), tip, this, getDayRect(*day));
    }
    return true;
}

void YearHeatmap::resizeEvent(QResizeEvent *)
{
    m_nextButton->setGeometry(width() - yearMargin - buttonSide, 6, buttonSide, buttonSide);
    m_previousButton->setGeometry(m_nextButton->geometry().translated(-buttonSide - 6, 0));
}

void YearHeatmap::paintEvent(QPaintEvent *)
{
    const theme::Colors &colors = theme::getColors();
    Canvas canvas(this, 1);
    canvas.fillRect(canvas.getBounds(), 18, colors.card);
    if (m_visibleDays.isEmpty())
        return;
    canvas.drawText(QRect(yearMargin, 6, m_previousButton->x() - 2 * yearMargin, buttonSide),
                    formatTitle(), {17, QFont::Bold});

    const TextStyle caption{12, QFont::Medium, colors.muted};
    for (int row = 0; row < daysPerWeek; row += 2) {
        const QRectF box = getCellRect(getGridStartDay() + row);
        canvas.drawText({yearMargin, box.top(), gridLeft - yearMargin - 4, box.height()},
                        QLocale().standaloneDayName((getGridStartDay() + row).getWeekday(),
                                                    QLocale::ShortFormat),
                        caption);
    }
    for (Day day = m_visibleDays.first; day <= m_visibleDays.last; ++day) {
        const Cell &content = m_cells.at(day - m_visibleDays.first);
        const QRectF box = getCellRect(day);
        if (const QDate date = day.toDate(); date.day() == 1) {
            canvas.drawText({box.left(), gridTop - 20, 4 * computeCellPitch(width()), 16},
                            QLocale().standaloneMonthName(date.month(), QLocale::ShortFormat),
                            caption);
        }
        if (content.level > 0) {
            paintShape(canvas, box, CalendarDay::Kind::Visited,
                       colors.heat.at(static_cast<size_t>(std::min(content.level, 4) - 1)));
        } else if (content.kind == CalendarDay::Kind::Blank) {
            paintShape(canvas, box, CalendarDay::Kind::Visited, colors.backgroundColor);
        } else {
            paintShape(canvas, box, content.kind, {});
        }
        if (isSelected(day))
            canvas.drawOutline(box.adjusted(-2, -2, 2, 2), 4, colors.textColor,
                               hasFocus() ? 2.5 : 1.5);
    }
}

} // namespace daymark

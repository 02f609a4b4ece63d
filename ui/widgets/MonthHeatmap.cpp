#include "ui/widgets/MonthHeatmap.h"

#include "models/core/MonthFormatting.h"
#include "models/members/DayDetail.h"
#include "ui/theme/Accent.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Canvas.h"

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Kind = CalendarDay::Kind;

constexpr QSizeF monthDesignSize(700, 580);
constexpr qreal margin = 34;
constexpr qreal gap = 9;
constexpr qreal headerMiddle = 48;
constexpr qreal defaultGridTop = 126;
constexpr qreal legendHeight = 64;
constexpr int minCellSize = 48;

} // namespace

MonthHeatmap::MonthHeatmap(QWidget *parent)
    : DayGrid(Qt::Horizontal, parent)
    , m_previousButton(new Button({}, Button::Variant::Key, this))
    , m_nextButton(new Button({}, Button::Variant::Key, this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_previousButton->setObjectName(u"previousMonth"_s);
    m_previousButton->setAccessibleName(tr("Previous month"));
    m_previousButton->setIconName(u"chevron-left"_s);
    m_nextButton->setObjectName(u"nextMonth"_s);
    m_nextButton->setAccessibleName(tr("Next month"));
    m_nextButton->setIconName(u"chevron-right"_s);
    for (Button *button : {m_previousButton, m_nextButton}) {
        connect(button, &Button::clicked, this, [this, button] {
            showMonthOf(button == m_nextButton ? m_month.last + 1 : m_month.first - 1);
        });
    }
    clear();
}

void MonthHeatmap::setView(const MemberView &view)
{
    const bool isSameMember = m_view && m_view->member.id == view.member.id;
    m_view = view;
    showMonthOf(isSameMember ? m_month.first : view.stats.attendance.today);
}

void MonthHeatmap::clear()
{
    m_view.reset();
    m_days.clear();
    m_month = {Day(1), Day(0)};
    m_previousButton->setEnabled(false);
    m_nextButton->setEnabled(false);
    setAccessibleName({});
    setAccessibleDescription({});
    update();
}

void MonthHeatmap::showMonthOf(Day day)
{
    if (!m_view)
        return;
    const Attendance &attendance = m_view->stats.attendance;
    day = std::max(day, m_firstVisibleDay);
    m_month = DayRange::getMonthRange(day);
    m_days = buildCalendarDays(m_month, m_view->stats, m_view->member.history, m_view->site);
    // Staff can add visits before the first visit, and holds in the future.
    const DayRange navigableRange =
        isSelectable() ? DayRange{Day::getMinDay(), Day::getMaxDay()} : attendance.getBounds();
    m_previousButton->setEnabled((isSelectable() || m_view->stats.totalVisits > 0)
                                 && std::max(navigableRange.first, m_firstVisibleDay)
                                        < m_month.first);
    m_nextButton->setEnabled(m_month.last < navigableRange.last);
    setAccessibleName(formatMonth(day));
    setAccessibleDescription(formatVisitCount());
    update();
}

QString MonthHeatmap::formatVisitCount() const
{
    return tr("%n visit(s)", nullptr,
              static_cast<int>(std::ranges::count(m_days, Kind::Visited, &CalendarDay::kind)));
}

qreal MonthHeatmap::getScale() const
{
    return Canvas::computeFitScale(this, monthDesignSize);
}

/// The buttons have a minimum size that does not scale, and the weekday names must not overlap
/// them.
qreal MonthHeatmap::getGridTop() const
{
    return std::max(defaultGridTop, (minCellSize + 4) / getScale() + 36);
}

QRectF MonthHeatmap::getCellRect(Day day) const
{
    const Day start = m_month.first.getWeekStart(m_view->site.settings.firstWeekday);
    const int rows = (m_month.last - start) / daysPerWeek + 1;
    const int row = (day - start) / daysPerWeek;
    const int column = (day - start) % daysPerWeek;
    const qreal columnPitch = (width() / getScale() - 2 * margin + gap) / daysPerWeek;
    const qreal rowPitch = std::min(
        columnPitch * 1.25, (height() / getScale() - getGridTop() - legendHeight + gap) / rows);
    return {margin + column * columnPitch, getGridTop() + row * rowPitch, columnPitch - gap,
            rowPitch - gap};
}

QRect MonthHeatmap::getDayRect(Day day) const
{
    if (!m_view || !m_month.contains(day))
        return {};
    const QRectF box = getCellRect(day);
    return QRectF(box.topLeft() * getScale(), box.size() * getScale()).toRect();
}

QString MonthHeatmap::getDayDescription(Day day) const
{
    const CalendarDay &calendarDay = m_days.at(day - m_month.first);
    const QString description = describeDay(calendarDay, m_view->stats.attendance.today);
    return calendarDay.hasEarnedReward ? tr("%1, earned a reward").arg(description) : description;
}

void MonthHeatmap::resizeEvent(QResizeEvent *)
{
    const int side = std::max(minCellSize, qRound(52 * getScale()));
    QRect box(width() - qRound(margin * getScale()) - side,
              std::max(4, qRound(headerMiddle * getScale()) - side / 2), side, side);
    for (Button *button : {m_nextButton, m_previousButton}) {
        button->setGeometry(box);
        button->setIconSize(box.size() / 2);
        box.translate(-side - qRound(gap * getScale()), 0);
    }
}

void MonthHeatmap::paintEvent(QPaintEvent *)
{
    Canvas canvas(this, getScale());
    canvas.drawCard();
    if (!m_view)
        return;
    const QColor muted = theme::getColors().muted;

    const QRectF header(margin, 0, m_previousButton->x() / getScale() - margin - 20,
                        2 * headerMiddle);
    const qreal visitCountWidth =
        canvas.drawText(header, formatVisitCount(), {22, QFont::Normal, muted, Qt::AlignRight});
    canvas.drawText(header.adjusted(0, 0, -visitCountWidth - 16, 0), formatMonth(m_month.first),
                    {31, QFont::Bold});

    for (Day day = m_month.first; day < m_month.first + daysPerWeek; ++day) {
        const QRectF column = getCellRect(day);
        canvas.drawText({column.left(), getGridTop() - 36, column.width(), 28},
                        QLocale().standaloneDayName(day.getWeekday(), QLocale::ShortFormat),
                        {17, QFont::Medium, muted, Qt::AlignHCenter});
    }
    for (const CalendarDay &day : std::as_const(m_days))
        paintDay(canvas, day);
    paintLegend(canvas);
}

void MonthHeatmap::paintDay(Canvas &canvas, const CalendarDay &day) const
{
    const QRectF box = getCellRect(day.day);
    const qreal radius = std::min(box.width(), box.height()) / 5 + 4;
    const theme::Colors &colors = theme::getColors();
    const size_t level = theme::getHeatLevel(day.streak);
    const bool isVisited = day.kind == Kind::Visited;
    const bool isAttended = isVisited || day.kind == Kind::MadeUp;
    const QColor defaultTextColor = isAttended ? colors.textColor : colors.muted;
    const QColor textColor = isVisited ? colors.onHeat.at(level) : defaultTextColor;

    paintShape(canvas, box, day.kind, colors.heat.at(level));
    // The outline marks the selection in a selectable grid, and today otherwise.
    const bool isToday = day.day == m_view->stats.attendance.today;
    if (isSelectable() ? isSelected(day.day) : isToday)
        canvas.drawOutline(box.adjusted(-6, -6, 6, 6), radius, colors.textColor,
                           hasFocus() ? 4.5 : 3);
    if (isSelectable() && isToday)
        canvas.fillRect({box.topLeft() + QPointF(10, 10), QSizeF(9, 9)}, 4.5, textColor);
    canvas.drawText(box, QLocale().toString(day.day.toDate().day()),
                    {26, isAttended ? QFont::Bold : QFont::Medium, textColor, Qt::AlignHCenter});
    if (day.hasEarnedReward)
        canvas.drawIcon(u"star"_s, box.topRight() + QPointF(-16, 16), 20,
                        isVisited ? textColor : colors.accent);
}

void MonthHeatmap::paintLegend(Canvas &canvas) const
{
    const theme::Colors &colors = theme::getColors();
    QRectF swatch(margin, canvas.getBounds().bottom() - 43, 18, 18);
    const auto drawCaption = [&](const QString &text) {
        const QRectF box(swatch.right() + 8, swatch.top(),
                         canvas.getBounds().right() - swatch.right() - 16, 18);
        swatch.moveLeft(box.left() + canvas.drawText(box, text, {17, QFont::Normal, colors.muted})
                        + 22);
    };
    const auto drawLegendEntry = [&](Kind kind, const QString &text) {
        if (std::ranges::count(m_days, kind, &CalendarDay::kind) == 0)
            return;
        paintShape(canvas, swatch, kind, {});
        drawCaption(text);
    };

    swatch.translate(-22, 0);
    for (const QColor &heat : colors.heat) {
        swatch.translate(22, 0);
        paintShape(canvas, swatch, Kind::Visited, heat);
    }
    drawCaption(tr("Longer streak"));
    canvas.drawIcon(u"star"_s, swatch.center(), 20, colors.muted);
    drawCaption(tr("Reward"));
    drawLegendEntry(Kind::MadeUp, tr("Made up"));
    drawLegendEntry(Kind::Closed, tr("Closed"));
    drawLegendEntry(Kind::OnHold, tr("On hold"));
    if (swatch.left() + 90 < canvas.getBounds().right() - margin)
        drawLegendEntry(Kind::Missed, tr("Missed"));
}

} // namespace daymark

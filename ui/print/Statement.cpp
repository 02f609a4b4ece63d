#include "models/rules/Statement.h"

#include "models/core/DateFormatting.h"
#include "models/core/MonthFormatting.h"
#include "models/core/Tr.h"
#include "models/rules/Calendar.h"
#include "ui/print/PdfDocument.h"
#include "ui/print/Print.h"
#include "ui/theme/Accent.h"

using namespace Qt::StringLiterals;

namespace daymark::print {

namespace {

using Kind = CalendarDay::Kind;
using theme::Colors;

constexpr int monthsPerRow = 4;
constexpr qreal monthGap = 16;
constexpr qreal monthHeight = 122;
constexpr qreal dayHeight = 14.5;
constexpr qreal statementLineHeight = 17;

/// Draws a distinct shape for each kind of day, so that the kinds are distinguishable in
/// monochrome.
void drawShape(PdfDocument &document, const QRectF &box, const CalendarDay &day)
{
    const Colors &colors = document.getColors();
    const QRectF inner = box.adjusted(0.5, 0.5, -0.5, -0.5);
    if (day.kind == Kind::Visited)
        document.fillRect(box, colors.heat.at(theme::getHeatLevel(day.streak)), 3);
    else if (day.kind == Kind::MadeUp)
        document.drawOutline(inner, {colors.accent, 1}, 3);
    else if (day.kind == Kind::OnHold)
        document.drawOutline(inner, {colors.inputBorder, 0.6, Qt::DashLine}, 3);
    else if (day.kind == Kind::Closed)
        document.fillRect({box.left() + 3, box.bottom() - 1.6, box.width() - 6, 0.8},
                          colors.inputBorder);
    if (day.hasEarnedReward) {
        const QRectF dot(box.right() - 3.6, box.top() - 1, 4.6, 4.6);
        document.fillRect(dot.adjusted(-0.7, -0.7, 0.7, 0.7), colors.card, 3);
        document.fillRect(dot, colors.reward, 2.3);
    }
}

void drawMonth(PdfDocument &document, const QRectF &area, DayRange month, const MemberView &view)
{
    const QList<CalendarDay> days =
        buildCalendarDays(month, view.stats, view.member.history, view.site);
    const QRectF title(area.left() + 1, area.top(), area.width() - 3, 12);
    document.drawText(title, formatMonth(month.first), {8.5, QFont::DemiBold});
    if (const qint64 visits = std::ranges::count(days, Kind::Visited, &CalendarDay::kind)) {
        document.drawText(title, QLocale().toString(visits),
                          {8.5, QFont::DemiBold, &Colors::accent, Qt::AlignRight});
    }

    const Day start = month.first.getWeekStart(view.site.settings.firstWeekday);
    const qreal step = area.width() / daysPerWeek;
    const auto getCellRect = [&](int column, int row) {
        return QRectF(area.left() + column * step, area.top() + 25 + row * dayHeight, step - 1.5,
                      dayHeight - 1.5);
    };
    for (int column = 0; column < daysPerWeek; ++column) {
        document.drawText(
            getCellRect(column, -1).translated(0, 2),
            QLocale().standaloneDayName((start + column).getWeekday(), QLocale::NarrowFormat),
            {6, QFont::Medium, &Colors::muted, Qt::AlignHCenter});
    }
    for (const CalendarDay &day : days) {
        const QRectF box =
            getCellRect((day.day - start) % daysPerWeek, (day.day - start) / daysPerWeek);
        drawShape(document, box, day);
        PdfDocument::TextFormat format{6.5, QFont::Normal, &Colors::muted, Qt::AlignHCenter};
        if (day.kind == Kind::Visited) {
            format.weight = QFont::Bold;
            format.color = document.getColors().onHeat.at(theme::getHeatLevel(day.streak));
        }
        document.drawText(box, QLocale().toString(day.day.toDate().day()), format);
    }
}

qreal drawCalendar(PdfDocument &document, qreal top, const MemberStatement &statement)
{
    const qreal step = (document.getBodyRect().width() + monthGap) / monthsPerRow;
    int index = 0;
    for (DayRange month = DayRange::getMonthRange(statement.days.first);
         month.first <= statement.days.last;
         month = DayRange::getMonthRange(month.last + 1), ++index) {
        const int row = index / monthsPerRow;
        drawMonth(document,
                  {PdfDocument::margin + index % monthsPerRow * step, top + row * monthHeight,
                   step - monthGap, monthHeight},
                  month, statement.view);
    }
    const int rowCount = (index + monthsPerRow - 1) / monthsPerRow;
    QRectF swatch(PdfDocument::margin, top + rowCount * monthHeight - 2, 11, 10);
    const QList<std::pair<CalendarDay, QString>> legend{
        {{.kind = Kind::Visited, .streak = 1}, Tr::tr("Visited")},
        {{.kind = Kind::Visited, .streak = 99}, Tr::tr("Longer streak")},
        {{.kind = Kind::Visited, .streak = 1, .hasEarnedReward = true}, Tr::tr("Reward")},
        {{.kind = Kind::MadeUp}, Tr::tr("Made up")},
        {{.kind = Kind::OnHold}, Tr::tr("On hold")},
        {{.kind = Kind::Closed}, Tr::tr("Closed")}};
    const PdfDocument::TextFormat format{8, QFont::Normal, &Colors::muted};
    for (const auto &[day, caption] : legend) {
        drawShape(document, swatch, day);
        document.drawText({swatch.right() + 5, swatch.top(), 120, swatch.height()}, caption,
                          format);
        swatch.translate(document.measureTextWidth(caption, format) + 32, 0);
    }
    return swatch.bottom() + 20;
}

/// A table that continues over as many pages as it needs.
class PaginatedTable
{
public:
    PaginatedTable(PdfDocument &document, qreal top)
        : m_document(document)
        , m_top(top)
    {}

    /// A column with width 0 in @p widths takes the remaining width. The columns after it are
    /// numeric and right-aligned.
    void beginTable(const QString &title, const QStringList &columns, const QList<qreal> &widths)
    {
        m_columns = columns;
        m_widths = widths;
        if (m_top + 22 + 3 * statementLineHeight > m_document.getBodyRect().bottom())
            startNewPage();
        m_top = m_document.drawHeading(
                    {PdfDocument::margin, m_top, m_document.getBodyRect().width(), 0}, title)
                - 4;
        drawHeaderRow();
    }

    void addRow(const QStringList &cells)
    {
        if (m_top + statementLineHeight > m_document.getBodyRect().bottom()) {
            startNewPage();
            drawHeaderRow();
        }
        drawRow(cells, {9});
    }

    void endTable() { m_top += 18; }

private:
    void startNewPage()
    {
        m_document.addPage();
        m_document.drawFooter();
        m_top = m_document.getBodyRect().top();
    }

    void drawHeaderRow() { drawRow(m_columns, {8, QFont::Medium, &Colors::muted}); }

    void drawRow(const QStringList &cells, PdfDocument::TextFormat format)
    {
        const qreal totalWidth = m_document.getBodyRect().width();
        const qreal remainingWidth =
            totalWidth - std::accumulate(m_widths.cbegin(), m_widths.cend(), 0.0);
        qreal left = PdfDocument::margin;
        for (qsizetype index = 0; index < cells.size(); ++index) {
            const bool isStretchColumn = m_widths.at(index) <= 0;
            const qreal width = isStretchColumn ? remainingWidth : m_widths.at(index);
            m_document.drawText({left, m_top, width, statementLineHeight}, cells.at(index), format);
            left += width;
            if (isStretchColumn)
                format.alignment = Qt::AlignRight;
        }
        m_top += statementLineHeight;
        m_document.fillRect({PdfDocument::margin, m_top - 0.25, totalWidth, 0.5},
                            m_document.getColors().line);
    }

    PdfDocument &m_document;
    qreal m_top;
    QStringList m_columns;
    QList<qreal> m_widths;
};

void drawRewardsTable(PaginatedTable &table, const MemberStats &stats)
{
    if (stats.rewards.isEmpty())
        return;
    const QLocale locale;
    table.beginTable(Tr::tr("Rewards"),
                     {Tr::tr("Reward"), Tr::tr("Earned"), Tr::tr("Used"), Tr::tr("Available")},
                     {0, 64, 64, 64});
    for (const RewardBalance &balance : stats.rewards) {
        table.addRow({balance.reward.name, locale.toString(balance.earnedCount),
                      locale.toString(balance.usedCount),
                      locale.toString(std::max(balance.getAvailableCount(), 0))});
    }
    table.endTable();
}

void drawPointsTable(PaginatedTable &table, const MemberStatement &statement)
{
    const MemberView &view = statement.view;
    QList<StatementLine> lines = buildStatement(view.stats, view.member.history, view.site);
    const DayRange month = DayRange::getMonthRange(statement.days.last);
    lines.removeIf([&](const StatementLine &line) { return !month.contains(line.day); });
    if (lines.isEmpty())
        return;
    table.beginTable(Tr::tr("Points in %1").arg(formatMonth(month.first)),
                     {Tr::tr("Day"), Tr::tr("What"), Tr::tr("Points"), Tr::tr("Balance")},
                     {76, 0, 64, 64});
    for (const StatementLine &line : std::as_const(lines)) {
        table.addRow(
            {formatDocumentDay(line.day),
             line.isReversed ? Tr::tr("%1 (reversed)").arg(line.description) : line.description,
             formatSignedNumber(line.points), QLocale().toString(line.balance)});
    }
}

void drawStatement(PdfDocument &document, const MemberStatement &statement)
{
    const QLocale locale;
    const Profile &profile = statement.view.member.profile;
    const MemberStats &stats = statement.view.stats;
    qreal top = document.drawHeader(profile.name, Tr::tr("No. %1 · statement for %2 to %3")
                                                      .arg(profile.number,
                                                           formatDocumentDay(statement.days.first),
                                                           formatDocumentDay(statement.days.last)));
    top = document.drawMetrics(
        top, {{locale.toString(stats.streak), Tr::tr("Day streak")},
              {locale.toString(stats.longestStreak), Tr::tr("Longest streak")},
              {locale.toString(statement.view.member.history.visits.count(statement.days)),
               Tr::tr("Visits, 12 months")},
              {locale.toString(stats.totalVisits), Tr::tr("Visits in all")},
              {locale.toString(std::max<qint64>(stats.points, 0)), Tr::tr("Points")}});
    document.drawFooter();
    PaginatedTable table(document, drawCalendar(document, top, statement));
    drawRewardsTable(table, stats);
    drawPointsTable(table, statement);
}

} // namespace

Result<int> writeStatement(const Context &context, const QString &path, const MemberRef &memberRef,
                           std::optional<Day> month)
{
    const Result<MemberStatement> loaded = loadStatement(context, memberRef, month);
    DAYMARK_CHECK(loaded);
    return PdfDocument::writeFile(
        path, Tr::tr("Statement of %1").arg(loaded->view.member.profile.name), loaded->letterhead,
        [&](PdfDocument &document) { drawStatement(document, *loaded); });
}

} // namespace daymark::print

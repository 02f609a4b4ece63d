#include "ui/admin/members/calendar/DayCard.h"

#include "models/core/DateFormatting.h"
#include "models/members/Absences.h"
#include "models/members/Visits.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/common/UndoableChangeRequest.h"
#include "ui/admin/rewards/SpendBar.h"
#include "ui/widgets/WidgetFactory.h"

#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

using Kind = CalendarDay::Kind;

constexpr qsizetype maxDayEvents = 20;

QString formatDayRangeSummary(const QList<CalendarDay> &days)
{
    QStringList parts{DayCard::tr("%n day(s)", nullptr, static_cast<int>(days.size()))};
    for (const auto &[kind, text] : {std::pair(Kind::Visited, DayCard::tr("%1 visited")),
                                     {Kind::MadeUp, DayCard::tr("%1 made up")},
                                     {Kind::Missed, DayCard::tr("%1 missed")},
                                     {Kind::Closed, DayCard::tr("%1 closed")},
                                     {Kind::OnHold, DayCard::tr("%1 on hold")}}) {
        if (const auto count = std::ranges::count(days, kind, &CalendarDay::kind); count > 0)
            parts += text.arg(count);
    }
    return parts.join(u" · ");
}

QString formatDayEvent(const DayDetail::Event &event, Day day, Day today)
{
    QString timeText = QLocale().toString(event.timestamp.time(), QLocale::ShortFormat);
    if (Day(event.timestamp.date()) != day)
        timeText = formatDays(Day(event.timestamp.date()), today) + u' ' + timeText;
    QStringList parts{timeText, event.description, event.actor,
                      DayCard::tr("at %1").arg(event.kioskName)};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

} // namespace

DayCard::DayCard(Session &session, QWidget *parent)
    : Card(parent)
    , m_session(session)
    , m_title(widgets::createParagraph(u"dayTitle"_s, Label::Role::Heading))
    , m_summary(widgets::createParagraph(u"daySummary"_s))
    , m_events(widgets::createParagraph(u"dayEvents"_s, Label::Role::Caption))
    , m_hint(widgets::createParagraph(u"dayHint"_s, Label::Role::Caption))
    , m_spendBar(new SpendBar(session))
    , m_addVisitsButton(createCorrectionButton(u"addVisits"_s, tr("Add visit"), tr("add visits"),
                                               tr("Marked as visited: %1."), addVisits, true))
    , m_voidVisitsButton(createCorrectionButton(u"voidVisits"_s, tr("Void visit"),
                                                tr("void visits"), tr("Voided: %1."), voidVisits,
                                                true))
    , m_makeUpButton(widgets::createButton(u"makeUp"_s, tr("Make up")))
    , m_holdButton(createCorrectionButton(u"hold"_s, tr("Put on hold"), tr("hold"),
                                          tr("On hold: %1."), addHold, false))
    , m_removeHoldButton(createCorrectionButton(u"liftHold"_s, tr("Lift hold"), tr("lift hold"),
                                                tr("No longer on hold: %1."), removeHold, false))
{
    QVBoxLayout *layout = widgets::createColumnLayout(this);
    layout->setSpacing(4);
    layout->addWidget(m_title);
    layout->addWidget(m_summary);
    layout->addWidget(m_events);
    layout->addStretch();
    layout->addWidget(m_spendBar);
    layout->addWidget(m_hint);

    // Each button has a fixed position, so that a double click never triggers the opposite action.
    auto *grid = new QGridLayout;
    grid->setSpacing(6);
    layout->addLayout(grid);
    grid->addWidget(m_addVisitsButton, 0, 0, 1, 3);
    grid->addWidget(m_voidVisitsButton, 0, 3, 1, 3);
    grid->addWidget(m_makeUpButton, 1, 0, 1, 2);
    grid->addWidget(m_holdButton, 1, 2, 1, 2);
    grid->addWidget(m_removeHoldButton, 1, 4, 1, 2);
    for (Button *button : {m_addVisitsButton, m_voidVisitsButton, m_makeUpButton, m_holdButton,
                           m_removeHoldButton}) {
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        button->setStyleSheet(u"QPushButton { padding-left: 8px; padding-right: 8px; }"_s);
    }
    connect(m_makeUpButton, &Button::clicked, this, &DayCard::submitMakeUp);
    clear();
}

Button *DayCard::createCorrectionButton(const QString &name, const QString &label,
                                        const QString &undoText, const QString &successMessage,
                                        Correction correction, bool excludeFutureDays)
{
    Button *button = widgets::createButton(name, label);
    connect(button, &Button::clicked, this, [=, this] {
        const DayRange days =
            excludeFutureDays ? m_days.getIntersection({Day::getMinDay(), m_today}) : m_days;
        const auto job = [correction, days, memberId = m_member](const Context &context) {
            return correction(context, memberId, days);
        };
        m_spendBar->dismissMessage();
        requestUndoableChange(m_session, this,
                              {undoText, successMessage.arg(formatDays(days, m_today)), job},
                              [this](const Result<UndoableChange> &result) {
                                  if (!result)
                                      m_spendBar->showError(result.error());
                              });
        emit correctionRequested();
    });
    return button;
}

void DayCard::submitMakeUp()
{
    m_spendBar->submitRequest({tr("make-up"), tr("Made up: %1.").arg(formatDays(m_days, m_today)),
                               [memberId = m_member, day = m_days.first](
                                   const Context &context, SpendValidationScope validationScope) {
                                   return makeUpDay(context, memberId, day, validationScope);
                               }});
    emit correctionRequested();
}

void DayCard::clear()
{
    m_member = {};
    for (Label *label : {m_title, m_summary, m_events, m_hint})
        label->clear();
    for (Button *button :
         {m_addVisitsButton, m_voidVisitsButton, m_makeUpButton, m_holdButton, m_removeHoldButton})
        button->setEnabled(false);
    m_spendBar->dismissMessage();
}

void DayCard::showDays(const MemberView &view, DayRange days)
{
    const QList<CalendarDay> dayList =
        buildCalendarDays(days, view.stats, view.member.history, view.site);
    m_today = view.stats.attendance.today;
    if (days != m_days || view.member.id != m_member) {
        m_spendBar->dismissMessage();
        m_events->clear();
        m_summary->setText(describeDay(dayList.first(), m_today));
    }
    m_member = view.member.id;
    m_days = days;
    m_title->setText(formatDays(days, m_today));
    updateCorrectionButtons(view, dayList);
    if (days.getLength() == 1)
        loadDetail();
    else
        m_summary->setText(formatDayRangeSummary(dayList));
}

void DayCard::updateCorrectionButtons(const MemberView &view, const QList<CalendarDay> &days)
{
    const int visitedCount = view.stats.attendance.visited.count(m_days);
    const int unvisitedCount =
        m_days.getIntersection({Day::getMinDay(), m_today}).getLength() - visitedCount;
    const int holdDayCount = collectAbsenceDays(view.member.history.holds, m_days).count();
    m_addVisitsButton->setEnabled(unvisitedCount > 0);
    m_addVisitsButton->setText(unvisitedCount > 1 ? tr("Add %n visit(s)", nullptr, unvisitedCount)
                                                  : tr("Add visit"));
    m_voidVisitsButton->setEnabled(visitedCount > 0);
    m_voidVisitsButton->setText(visitedCount > 1 ? tr("Void %n visit(s)", nullptr, visitedCount)
                                                 : tr("Void visit"));
    m_holdButton->setEnabled(holdDayCount < m_days.getLength());
    m_removeHoldButton->setEnabled(holdDayCount > 0);

    QString hint;
    const bool isSingleMissedDay = days.size() == 1 && days.first().kind == Kind::Missed;
    const int makeUpCardCount = view.stats.getAvailableCount(makeUpRewardId);
    if (isSingleMissedDay && !canBeMadeUp(view, m_days.first))
        hint = tr("This day is too long ago to make up.");
    else if (isSingleMissedDay && makeUpCardCount <= 0)
        hint = tr("A make-up needs a card: buy or grant one under Rewards.");
    m_makeUpButton->setEnabled(isSingleMissedDay && hint.isEmpty());
    widgets::setTextOrHide(m_hint, hint);
}

void DayCard::loadDetail()
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [memberId = m_member, day = m_days.first](const Context &context) {
            return loadDayDetail(context, memberId, day);
        },
        [this, memberId = m_member, days = m_days](const Result<DayDetail> &detail) {
            if (memberId == m_member && days == m_days)
                showDetail(detail);
        });
}

void DayCard::showDetail(const Result<DayDetail> &detail)
{
    if (!detail)
        return m_events->setText(detail.error().message);
    QStringList summary{detail->summary};
    if (detail->points > 0)
        summary += tr("+%Ln point(s)", nullptr, static_cast<int>(detail->points));
    m_summary->setText((summary + detail->rewards).join(u" · "));

    QStringList lines;
    const qsizetype count = detail->events.size();
    for (qsizetype index = 0; index < count; ++index) {
        if (index == 0 || count - index < maxDayEvents)
            lines += formatDayEvent(detail->events.at(index), m_days.first, m_today);
        else if (index == 1)
            lines += u"…"_s;
    }
    if (lines.isEmpty() && detail->day.kind == Kind::Visited)
        lines += tr("No time is known: it was imported, or came before this machine joined.");
    m_events->setText(lines.join(u'\n'));
}

} // namespace daymark

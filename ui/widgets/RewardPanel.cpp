#include "ui/widgets/RewardPanel.h"

#include "ui/widgets/Canvas.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr QSizeF rewardDesignSize(420, 290);
constexpr qreal rewardMargin = 32;
constexpr qreal bannerBottom = 116;
constexpr qreal goalHeight = 76;
constexpr QPointF bannerStarCenter(66, 70);

} // namespace

RewardPanel::RewardPanel(QWidget *parent)
    : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_celebration.setStartValue(0.0);
    m_celebration.setEndValue(1.0);
    m_celebration.setDuration(1600);
    m_celebration.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_celebration, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void RewardPanel::setView(const MemberView &view)
{
    const MemberStats &stats = view.stats;
    const qint64 points = std::max<qint64>(stats.points, 0);
    Content content{.points = QLocale().toString(points),
                    .pointsUnit = points == 1 ? tr("point") : tr("points"),
                    .nextGoals = computeNextRewards(stats, view.site)};

    QStringList available;
    int availableCount = 0;
    for (const RewardBalance &balance : stats.rewards) {
        if (balance.getAvailableCount() <= 0)
            continue;
        availableCount += balance.getAvailableCount();
        available += balance.getAvailableCount() == 1
                         ? balance.reward.name
                         : u"%1 × %2"_s.arg(balance.reward.name,
                                            QLocale().toString(balance.getAvailableCount()));
    }
    QStringList earned;
    for (const QList rewards = stats.getRewardsEarnedOn(stats.attendance.today);
         const Reward &reward : rewards) {
        if (stats.getAvailableCount(reward.id) > 0)
            earned += reward.name;
    }

    content.earnedToday = !earned.isEmpty();
    if (content.earnedToday) {
        content.headline = tr("Earned: %1").arg(earned.join(", "_L1));
        content.detail = availableCount > 1
                             ? tr("%n reward(s) to collect at the desk", nullptr, availableCount)
                             : tr("Collect it at the desk");
    } else if (availableCount > 0) {
        content.headline = available.join(", "_L1);
        content.detail = tr("Ready at the desk");
    }

    QStringList accessibleParts{content.headline, content.detail};
    for (const RewardProgress &progress : std::as_const(content.nextGoals))
        accessibleParts += progress.reward.name + ": "_L1 + formatRemaining(progress);
    accessibleParts.removeAll(QString());
    setAccessibleName(content.points + u' ' + content.pointsUnit);
    setAccessibleDescription(accessibleParts.join(". "_L1));
    m_content = content;
    m_celebration.stop();
    update();
}

void RewardPanel::clear()
{
    m_content.reset();
    m_celebration.stop();
    setAccessibleName({});
    setAccessibleDescription({});
    update();
}

void RewardPanel::startCelebration()
{
    if (!m_content || !m_content->earnedToday)
        return;
    m_celebration.start();
    emit celebrationStarted();
}

QString RewardPanel::formatRemaining(const RewardProgress &progress)
{
    switch (progress.reward.trigger) {
    case Reward::Trigger::DayStreak:
        return tr("%n more day(s)", nullptr, progress.getRemaining());
    case Reward::Trigger::WeekStreak:
        return tr("%n more week(s)", nullptr, progress.getRemaining());
    case Reward::Trigger::MonthVisits:
    case Reward::Trigger::TotalVisits:
        return tr("%n more visit(s)", nullptr, progress.getRemaining());
    case Reward::Trigger::Price:
        break;
    }
    return tr("%n more point(s)", nullptr, progress.getRemaining());
}

void RewardPanel::paintEvent(QPaintEvent *)
{
    Canvas canvas(this, Canvas::computeFitScale(this, rewardDesignSize));
    canvas.drawCard();
    if (!m_content)
        return;
    const qreal width = canvas.getBounds().width() - 2 * rewardMargin;
    const bool hasBanner = !m_content->headline.isEmpty();
    if (hasBanner)
        paintBanner(canvas);

    // As many goals as fit are drawn at the bottom, and the points use the remaining height.
    const qreal top = hasBanner ? bannerBottom : 16;
    const qreal availableHeight = canvas.getBounds().bottom() - 14 - top;
    const auto goalCount =
        std::min(m_content->nextGoals.size(), qsizetype((availableHeight - 70) / goalHeight));
    const qreal pointsHeight = availableHeight - static_cast<qreal>(goalCount) * goalHeight;
    const qreal size = std::clamp(pointsHeight * 0.6, 48.0, 76.0);
    const QRectF line(rewardMargin, top, width, pointsHeight + 8);
    const qreal pointsWidth =
        canvas.drawText(line.adjusted(0, 0, -90, 0), m_content->points, {size, QFont::Bold});
    canvas.drawText(line.adjusted(pointsWidth + 10, (size - 22) * 0.72, 0, 0),
                    m_content->pointsUnit, {22, QFont::Normal, theme::getColors().muted});

    qreal y = top + pointsHeight + 8;
    for (const QList visibleGoals = m_content->nextGoals.first(goalCount);
         const RewardProgress &progress : visibleGoals) {
        canvas.drawLabeledValue({rewardMargin, y, width, 30},
                                tr("Next: %1").arg(progress.reward.name),
                                formatRemaining(progress));
        canvas.drawProgressBar({rewardMargin, y + 38, width, 15}, progress.currentAmount,
                               progress.reward.amount);
        y += goalHeight;
    }
    if (m_celebration.state() == QAbstractAnimation::Running)
        paintStars(canvas);
}

void RewardPanel::paintBanner(Canvas &canvas) const
{
    const theme::Colors &colors = theme::getColors();
    const QRectF banner(QPointF(24, 24), QPointF(canvas.getBounds().right() - 24, bannerBottom));
    canvas.fillRect(banner, 16, colors.rewardBackground);
    canvas.drawIcon(u"star"_s, bannerStarCenter, 46, colors.reward);
    const QRectF textRect = banner.adjusted(80, 0, -14, 0);
    canvas.drawText(textRect.translated(0, -15), m_content->headline,
                    {24, QFont::Bold, colors.reward});
    canvas.drawText(textRect.translated(0, 17), m_content->detail,
                    {19, QFont::Normal, colors.reward});
}

void RewardPanel::paintStars(Canvas &canvas) const
{
    constexpr int starCount = 28;
    constexpr qreal goldenAngle = 2.39996; // Gives an even, deterministic distribution.
    const qreal time = m_celebration.currentValue().toReal();
    for (int index = 0; index < starCount; ++index) {
        const qreal distance = (70 + 11 * index) * time;
        const QPointF offset(std::abs(std::cos(index * goldenAngle)) * distance,
                             std::sin(index * goldenAngle) * distance / 4 + 110 * time * time);
        canvas.drawIcon(u"star"_s, bannerStarCenter + offset,
                        (18 + index % 4 * 6) * (1 - std::pow(time, 6)),
                        index % 2 ? QColor(0xf5b921) : theme::getColors().heat[2]);
    }
}

} // namespace daymark

#pragma once

#include "models/members/MemberView.h"
#include "models/rules/RewardProgress.h"

#include <QVariantAnimation>
#include <QWidget>

namespace daymark {

class Canvas;

/// A card with a member's points, available rewards and progress to the next rewards. It scales
/// with its size.
class RewardPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RewardPanel(QWidget *parent = nullptr);

    void setView(const MemberView &view);
    /// Clears the member's data.
    void clear();

    /// Plays a short star animation if a reward was earned on the view's current day.
    void startCelebration();

    [[nodiscard]] QSize sizeHint() const override { return {340, 240}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 165}; }

signals:
    void celebrationStarted();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Content
    {
        QString headline; ///< Empty if no reward is available.
        QString detail;
        bool earnedToday = false;
        QString points;
        QString pointsUnit;
        QList<RewardProgress> nextGoals;
    };

    [[nodiscard]] static QString formatRemaining(const RewardProgress &progress);
    void paintBanner(Canvas &canvas) const;
    void paintStars(Canvas &canvas) const;

    std::optional<Content> m_content;
    QVariantAnimation m_celebration;
};

} // namespace daymark

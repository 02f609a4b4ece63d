#pragma once

#include "models/members/MemberView.h"

#include <QWidget>

namespace daymark {

/// A card with a member's current streak, longest streak, and visits this month and this week. It
/// shows week streaks if the site rewards those, and scales with its size.
class StreakPanel : public QWidget
{
    Q_OBJECT

public:
    explicit StreakPanel(QWidget *parent = nullptr);

    void setView(const MemberView &view);
    /// Clears the member's data.
    void clear();

    [[nodiscard]] QSize sizeHint() const override { return {340, 216}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 150}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Content
    {
        QString streak;
        QString unit;
        QString longest;
        QString month;
        QString week;
        int weekVisits = 0;
        int weekRequiredVisits = 0;
    };

    std::optional<Content> m_content;
};

} // namespace daymark

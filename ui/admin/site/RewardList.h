#pragma once

#include "models/rules/Rules.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace daymark {

class Button;

/// Edits the rewards of a version of the rules, a row for each.
class RewardList : public QWidget
{
    Q_OBJECT

public:
    explicit RewardList(QWidget *parent = nullptr);

    /// Shows @p rewards. @p knownRewards holds the rewards of all rule versions: one that is added
    /// again with the same name reuses its id, so members keep their balance of it.
    void setRewards(const QList<Reward> &rewards, const QList<Reward> &knownRewards);
    /// Returns the edited rewards, or an error whose field is "rewards".
    Result<QList<Reward>> getRewards() const;

private:
    struct Row
    {
        QString id; ///< Empty for a new reward.
        QWidget *widget = nullptr;
        QLineEdit *name = nullptr;
        QComboBox *trigger = nullptr;
        QSpinBox *amount = nullptr;
    };

    void addRow(const Reward &reward);
    [[nodiscard]] QString generateRewardId(const QString &name, const QStringList &usedIds) const;

    QVBoxLayout *m_layout;
    Button *m_addButton;
    QList<Row> m_rows;
    QList<Reward> m_knownRewards;
};

} // namespace daymark

#include "ui/admin/site/RewardList.h"

#include "models/core/Names.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace daymark {

RewardList::RewardList(QWidget *parent)
    : QWidget(parent)
    , m_layout(new QVBoxLayout(this))
    , m_addButton(widgets::createButton(u"addReward"_s, tr("Add a reward")))
{
    m_addButton->setIconName(u"plus"_s);
    m_layout->setContentsMargins({});
    m_layout->addWidget(m_addButton);
    connect(m_addButton, &Button::clicked, this, [this] {
        addRow({.amount = daysPerWeek});
        m_rows.last().name->setFocus();
    });
}

void RewardList::setRewards(const QList<Reward> &rewards, const QList<Reward> &knownRewards)
{
    for (const QList rows = std::exchange(m_rows, {}); const Row &row : rows)
        delete row.widget;
    m_knownRewards = knownRewards + Rules::fromPreset().rewards.last(1); // The make-up card.
    for (const Reward &reward : rewards)
        addRow(reward);
}

void RewardList::addRow(const Reward &reward)
{
    Row row{.id = reward.id,
            .name = new QLineEdit(reward.name),
            .trigger = new QComboBox,
            .amount = widgets::createSpinBox(1, 1'000'000)};
    row.name->setObjectName(u"rewardName:"_s + reward.id);
    row.name->setPlaceholderText(tr("Name"));
    row.name->setAccessibleName(tr("Name of the reward"));
    row.name->setMaxLength(maxTextLength);
    row.amount->setObjectName(u"rewardAmount:"_s + reward.id);
    row.amount->setAccessibleName(tr("How many"));
    row.trigger->setObjectName(u"rewardTrigger:"_s + reward.id);
    row.trigger->setAccessibleName(tr("What earns it"));
    // In the order of Reward::Trigger.
    row.trigger->addItems({tr("days in a row"), tr("weeks in a row"), tr("visits in a month"),
                           tr("visits in all"), tr("points, to buy")});
    connect(row.trigger, &QComboBox::currentIndexChanged, row.amount,
            [amount = row.amount](int index) {
                const bool isMonthly = index == static_cast<int>(Reward::Trigger::MonthVisits);
                amount->setMaximum(isMonthly ? 31 : 1'000'000);
            });
    row.trigger->setCurrentIndex(static_cast<int>(reward.trigger));
    row.amount->setValue(reward.amount);

    Button *removeButton =
        widgets::createButton(u"removeReward:"_s + reward.id, {}, Button::Variant::Quiet);
    removeButton->setIconName(u"close"_s);
    removeButton->setAccessibleName(tr("Remove this reward"));
    removeButton->setToolTip(removeButton->accessibleName());
    row.widget = widgets::createRow({row.name, row.amount, row.trigger, removeButton});
    connect(removeButton, &Button::clicked, this, [this, widget = row.widget] {
        m_rows.removeIf([widget](const Row &candidate) { return candidate.widget == widget; });
        m_addButton->setFocus();
        widget->hide();
        widget->deleteLater();
    });
    m_layout->insertWidget(static_cast<int>(m_rows.size()), row.widget);
    // Insert the row at the Add button's position in the tab order, followed by the button.
    QWidget *previous = m_addButton;
    for (QWidget *next : std::initializer_list<QWidget *>{row.name, row.amount, row.trigger,
                                                          removeButton, m_addButton})
        setTabOrder(std::exchange(previous, next), next);
    m_rows.append(row);
}

QString RewardList::generateRewardId(const QString &name, const QStringList &usedIds) const
{
    for (const Reward &knownReward : m_knownRewards) {
        if (knownReward.name.compare(name, Qt::CaseInsensitive) == 0
            && !usedIds.contains(knownReward.id))
            return knownReward.id;
    }
    const QString baseId = name.left(40).toLower().replace(u' ', u'-');
    QString id = baseId;
    for (int suffix = 2;
         usedIds.contains(id) || std::ranges::count(m_knownRewards, id, &Reward::id) > 0; ++suffix)
        id = baseId + u'-' + QString::number(suffix);
    return id;
}

Result<QList<Reward>> RewardList::getRewards() const
{
    QStringList usedIds;
    for (const Row &row : m_rows)
        usedIds += row.id;
    QList<Reward> editedRewards;
    for (const Row &row : m_rows) {
        const QString name = row.name->text().simplified();
        if (name.isEmpty())
            return makeFailure(Error::Kind::Invalid, tr("Each reward needs a name."),
                               ErrorField::Rewards);
        usedIds += row.id.isEmpty() ? generateRewardId(name, usedIds) : row.id;
        editedRewards.append({usedIds.last(), name,
                              static_cast<Reward::Trigger>(row.trigger->currentIndex()),
                              row.amount->value()});
    }
    return editedRewards;
}

} // namespace daymark

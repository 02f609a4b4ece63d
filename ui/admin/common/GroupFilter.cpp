#include "ui/admin/common/GroupFilter.h"

using namespace Qt::StringLiterals;

namespace daymark {

GroupFilter::GroupFilter(QWidget *parent)
    : QComboBox(parent)
{
    setObjectName(u"group"_s);
    setAccessibleName(tr("Group"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    addItem(tr("Everyone"));
    hide();
    connect(this, &QComboBox::activated, this, &GroupFilter::groupSelected);
}

void GroupFilter::setGroups(const QStringList &groups)
{
    if (std::exchange(m_groups, groups) == groups)
        return;
    const QString chosen = getGroup();
    model()->removeRows(1, count() - 1);
    for (const QString &name : groups)
        addItem(name, name);
    setCurrentIndex(std::max(findData(chosen), 0));
    setVisible(!groups.isEmpty());
    if (getGroup() != chosen)
        emit groupSelected();
}

void GroupFilter::setGroup(const QString &group)
{
    // Another page may pass a group that this filter has not loaded yet.
    if (!group.isEmpty() && findData(group) < 0)
        addItem(group, group);
    setCurrentIndex(std::max(findData(group), 0));
}

} // namespace daymark

#pragma once

#include <QComboBox>

namespace daymark {

/// Selects all members or one group. It is visible only if the site has groups.
class GroupFilter : public QComboBox
{
    Q_OBJECT

public:
    explicit GroupFilter(QWidget *parent = nullptr);

    /// Sets the listed groups. If the selected group is not in @p groups, selects "Everyone" and
    /// emits groupSelected().
    void setGroups(const QStringList &groups);
    /// Empty for everyone.
    [[nodiscard]] QString getGroup() const { return currentData().toString(); }
    void setGroup(const QString &group);

signals:
    void groupSelected();

private:
    QStringList m_groups;
};

} // namespace daymark

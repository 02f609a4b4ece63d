#pragma once

#include "models/checkin/Attempts.h"
#include "ui/admin/common/Session.h"
#include "ui/widgets/Page.h"

class QCheckBox;
class QLineEdit;

namespace daymark {

class Form;
class RowList;

/// Assigns an unknown badge code to the member who scanned it.
class AssignPage : public Page
{
    Q_OBJECT

public:
    explicit AssignPage(Session &session, QWidget *parent = nullptr);

    void openForCode(const QString &code);
    void assignCode(const QString &code, const MemberSummary &member, AssignMode mode);

signals:
    void codeAssigned();

private:
    void searchMembers();
    void showMatches(const QList<MemberSummary> &members);

    Session &m_session;
    QString m_code;
    Form *m_form;
    QLineEdit *m_search;
    QCheckBox *m_keepBadgeCheckBox;
    RowList *m_matches;
};

} // namespace daymark

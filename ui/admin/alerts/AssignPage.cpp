#include "ui/admin/alerts/AssignPage.h"

#include "models/members/Members.h"
#include "ui/widgets/Form.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/WidgetFactory.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr int maxMatches = 6;
}

AssignPage::AssignPage(Session &session, QWidget *parent)
    : Page(tr("Whose badge is it?"), parent)
    , m_session(session)
    , m_form(new Form)
    , m_search(m_form->addLineEdit(u"owner"_s, {}))
    , m_keepBadgeCheckBox(new QCheckBox(tr("Keep it as their badge (not for a borrowed card)")))
    , m_matches(new RowList(u"owners"_s, {}))
{
    m_search->setPlaceholderText(tr("Name or number"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_form->addField(u"keepBadge"_s, {}, m_keepBadgeCheckBox);
    showBackButton();
    setScrollingBody(widgets::createStack({m_form, m_matches}));
    setFocusProxy(m_search);
    connect(m_search, &QLineEdit::textChanged, this, &AssignPage::searchMembers);
}

void AssignPage::openForCode(const QString &code)
{
    m_code = code;
    setSubtitle(code);
    m_search->setText({});
    m_keepBadgeCheckBox->setChecked(true);
}

void AssignPage::searchMembers()
{
    const QString text = m_search->text().trimmed();
    if (text.isEmpty())
        return m_matches->setRows({});
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [text](const Context &context) -> Result<QList<MemberSummary>> {
            const Result<QList<MemberId>> ids = listMembers(
                context, {.text = text, .matchCodes = true, .sortKey = MemberQuery::SortKey::Name});
            DAYMARK_CHECK(ids);
            return summarizeMembers(context, ids->mid(0, maxMatches));
        },
        [this, text](const Result<QList<MemberSummary>> &matches) {
            if (text != m_search->text().trimmed())
                return;
            if (matches)
                showMatches(*matches);
            else
                m_form->showError(matches.error());
        });
}

void AssignPage::showMatches(const QList<MemberSummary> &members)
{
    QList<RowList::Row> rows;
    for (const MemberSummary &member : members) {
        const auto assignToMember = [this, member] {
            assignCode(m_code, member,
                       m_keepBadgeCheckBox->isChecked() ? AssignMode::AsBadge
                                                        : AssignMode::VisitOnly);
        };
        rows.append({formatId(member.id),
                     member.name,
                     member.number,
                     {{u"assignTo"_s, tr("Assign"), assignToMember}}});
    }
    if (rows.isEmpty())
        rows.append({.detail = tr("Nobody matches. Add a new member under Members first.")});
    m_matches->setRows(rows);
}

void AssignPage::assignCode(const QString &code, const MemberSummary &member, AssignMode mode)
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [code, id = member.id, mode](const Context &context) {
            return assignUnknownCode(context, code, id, mode);
        },
        [this, name = member.name](const Result<int> &addedVisitCount) {
            if (!addedVisitCount)
                return m_session.showNotice(addedVisitCount.error().message);
            m_session.showNotice(
                tr("Assigned to %1. New visits: %2.").arg(name, QString::number(*addedVisitCount)));
            emit codeAssigned();
        });
}

} // namespace daymark

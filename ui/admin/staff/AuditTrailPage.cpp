#include "ui/admin/staff/AuditTrailPage.h"

#include "ui/admin/common/WidgetQuery.h"
#include "ui/widgets/RowList.h"
#include "ui/widgets/TableFactory.h"

#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {
constexpr int pageSize = 100;
enum AuditColumn { TimestampColumn, ActorColumn, MemberColumn, DescriptionColumn };
} // namespace

AuditTrailPage::AuditTrailPage(Session &session, QWidget *parent)
    : Page(tr("Audit trail"), parent)
    , m_session(session)
    , m_newerButton(addButton(u"newer"_s, tr("Newer")))
    , m_olderButton(addButton(u"older"_s, tr("Older")))
    , m_query(new WidgetQuery(session.getBackend(), this))
{
    m_model.setHorizontalHeaderLabels({tr("When"), tr("Who"), tr("Member"), tr("Change")});
    QTableView *table = createTableView(&m_model);
    table->setObjectName(u"trail"_s);
    table->setWordWrap(true);
    QHeaderView *header = table->horizontalHeader();
    header->setMinimumSectionSize(88);
    header->setMaximumSectionSize(200);
    for (const AuditColumn column : {TimestampColumn, ActorColumn, MemberColumn})
        header->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    header->setStretchLastSection(true);
    setBody(wrapInCard(table));
    setFocusProxy(table);

    const auto openMember = [this](const QModelIndex &index) {
        if (const MemberId member = m_page.lines.at(index.row()).member; member != siteOwner)
            m_session.openMember(member);
    };
    connect(table, &QTableView::clicked, this, openMember);
    connect(table, &QTableView::activated, this, openMember);
    connect(m_olderButton, &Button::clicked, this, [this, table] {
        if (m_page.nextCursor)
            m_pageCursors.append(*std::exchange(m_page.nextCursor, {}));
        table->scrollToTop();
        m_query->refreshResult();
    });
    connect(m_newerButton, &Button::clicked, this, [this] {
        if (m_pageCursors.size() > 1)
            m_pageCursors.removeLast();
        m_query->refreshResult();
    });
    connect(&session, &Session::sessionEnded, this, [this] {
        m_pageCursors = {{}};
        showPage({});
    });
    m_query->setLoader([this] { loadPage(); });
    showPage({});
}

void AuditTrailPage::loadPage()
{
    m_query->runJob(
        [pageCursor = m_pageCursors.last()](const Context &context) {
            return loadAuditTrail(context, pageSize, pageCursor);
        },
        [this](const Result<AuditPage> &page) {
            showPage(page.value_or(AuditPage()));
            if (!page)
                setSubtitle(page.error().message);
        });
}

void AuditTrailPage::showPage(const AuditPage &page)
{
    m_page = page;
    m_newerButton->setEnabled(m_pageCursors.size() > 1);
    m_olderButton->setEnabled(page.nextCursor.has_value());
    if (m_pageCursors.size() > 1)
        setSubtitle(tr("Page %1").arg(m_pageCursors.size()));
    else
        setSubtitle(page.lines.isEmpty() ? tr("No changes yet")
                                         : tr("Every change by staff, newest first"));

    m_model.setRowCount(static_cast<int>(page.lines.size()));
    for (int row = 0; const AuditLine &line : page.lines) {
        for (int column = 0; const QString &text : {formatLocalDateTime(line.timestamp), line.actor,
                                                    line.memberName, line.description}) {
            const QModelIndex cell = m_model.index(row, column++);
            m_model.setData(cell, text);
            m_model.setData(cell, u"<p>%1</p>"_s.arg(text.toHtmlEscaped()), Qt::ToolTipRole);
        }
        ++row;
    }
}

} // namespace daymark

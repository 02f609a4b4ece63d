#pragma once

#include "models/staff/AuditTrail.h"
#include "ui/admin/common/Session.h"
#include "ui/widgets/Page.h"

#include <QStandardItemModel>

namespace daymark {

class AsyncQuery;

/// Shows the audit trail of staff changes, one page at a time.
class AuditTrailPage : public Page
{
    Q_OBJECT

public:
    explicit AuditTrailPage(Session &session, QWidget *parent = nullptr);

private:
    void loadPage();
    void showPage(const AuditPage &page);

    Session &m_session;
    QStandardItemModel m_model;
    Button *m_newerButton;
    Button *m_olderButton;
    AsyncQuery *m_query;
    /// The start cursor of each page, up to and including the current one.
    QList<RecordCursor> m_pageCursors{{}};
    AuditPage m_page;
};

} // namespace daymark

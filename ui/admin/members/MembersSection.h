#pragma once

#include "ui/admin/common/PageStack.h"

namespace daymark {

class MemberListPage;
class Session;
class TableReader;

/// The member list, and the pages that open from it.
class MembersSection : public PageStack
{
    Q_OBJECT

public:
    MembersSection(Session &session, const TableReader &reader, QWidget *parent = nullptr);

    /// Returns to the unfiltered member list.
    void resetSection();

private:
    MemberListPage *m_list;
};

} // namespace daymark

#include "ui/admin/members/MembersSection.h"

#include "ui/admin/checkin/BadgeReaderPage.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/import/BitmapsPage.h"
#include "ui/admin/import/ImportPage.h"
#include "ui/admin/members/MemberEditor.h"
#include "ui/admin/members/MemberListPage.h"
#include "ui/admin/members/MemberPage.h"

namespace daymark {

MembersSection::MembersSection(Session &session, const TableReader &reader, QWidget *parent)
    : PageStack(parent)
    , m_list(new MemberListPage(session.getBackend()))
{
    Backend &backend = session.getBackend();
    auto *memberPage = new MemberPage(session);
    auto *editor = new MemberEditor(session);
    auto *badgeReaderPage = new BadgeReaderPage(backend);
    auto *importPage = new ImportPage(backend, reader);
    importPage->showBackButton();
    importPage->addBitmapsButton();
    auto *bitmapsPage = new BitmapsPage(session);
    addPages({m_list, memberPage, editor, importPage, bitmapsPage, badgeReaderPage});

    const auto showList = [this] { switchToPage(m_list); };
    const auto showMember = [=, this](MemberId id) {
        memberPage->openMember(id);
        switchToPage(memberPage);
    };
    const auto openEditor = [=, this](const Member &editedMember) {
        editor->openMember(editedMember);
        switchToPage(editor);
    };
    connect(&session, &Session::memberRequested, this, showMember);
    connect(m_list, &MemberListPage::memberSelected, this, showMember);
    connect(m_list, &MemberListPage::addRequested, this, [openEditor] { openEditor({}); });
    connect(m_list, &MemberListPage::importRequested, this, [=, this] {
        importPage->resetPage();
        switchToPage(importPage);
    });
    connect(m_list, &MemberListPage::readerRequested, this, [=, this] {
        badgeReaderPage->openPage();
        switchToPage(badgeReaderPage);
    });
    connect(badgeReaderPage, &Page::backRequested, this, showList);
    connect(memberPage, &MemberPage::editRequested, this, openEditor);
    connect(memberPage, &Page::backRequested, this, showList);
    connect(editor, &MemberEditor::memberSaved, this, showMember);
    connect(editor, &MemberEditor::editorClosed, this,
            [=, this] { editor->isAdding() ? showList() : switchToPage(memberPage); });
    connect(importPage, &Page::backRequested, this, showList);
    connect(importPage, &ImportPage::bitmapsRequested, this,
            [=, this] { switchToPage(bitmapsPage); });
    connect(bitmapsPage, &Page::backRequested, this, [=, this] { switchToPage(importPage); });
    connect(importPage, &ImportPage::importFinished, this, &MembersSection::resetSection);
}

void MembersSection::resetSection()
{
    m_list->clearFilters();
    switchToPage(m_list);
}

} // namespace daymark

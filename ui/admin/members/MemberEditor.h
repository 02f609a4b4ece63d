#pragma once

#include "ui/admin/members/ProfileForm.h"
#include "ui/widgets/Page.h"

#include <QMap>

namespace daymark {

class Session;

/// Adds or edits a member. Back prompts about unsaved changes. If the page is hidden in any other
/// way, including by the idle lock, they are kept in memory as a draft until the same staff account
/// reopens it.
class MemberEditor : public Page
{
    Q_OBJECT

public:
    explicit MemberEditor(Session &session, QWidget *parent = nullptr);

    /// Opens @p member for editing. A default-constructed @p member starts a new member.
    void openMember(const Member &member);
    [[nodiscard]] bool isAdding() const { return !m_member.isPresent(); }
    [[nodiscard]] bool isModified() const { return m_form->getValues() != m_initialValues; }

signals:
    void memberSaved(daymark::MemberId member);
    /// Emitted after Back, once no unsaved changes remain.
    void editorClosed();

protected:
    bool event(QEvent *event) override;

private:
    struct Draft
    {
        Member member; ///< The member's state when editing began.
        ProfileForm::FieldValues values;
    };
    /// The staff account name and the edited member's id.
    using DraftKey = std::pair<QString, MemberId>;

    void storeDraft();
    void showDraftReminders();
    void confirmClose();
    void saveMember();
    void handleMemberSaved(const Member &before, const Member &after);

    Session &m_session;
    QString m_staffName;
    Member m_member;
    ProfileForm::FieldValues m_initialValues;
    QMap<DraftKey, Draft> m_drafts;
    Button *m_saveButton;
    ProfileForm *m_form;
};

} // namespace daymark

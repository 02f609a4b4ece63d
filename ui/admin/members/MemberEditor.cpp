#include "ui/admin/members/MemberEditor.h"

#include "models/members/MemberList.h"
#include "models/members/Members.h"
#include "ui/admin/common/Confirmation.h"
#include "ui/admin/common/Session.h"
#include "ui/input/ScanEventFilter.h"

using namespace Qt::StringLiterals;

namespace daymark {

MemberEditor::MemberEditor(Session &session, QWidget *parent)
    : Page({}, parent)
    , m_session(session)
    , m_saveButton(addButton(u"save"_s, tr("Save"), Button::Variant::Primary, u"check"_s))
    , m_form(new ProfileForm)
{
    showBackButton();
    setScrollingBody(m_form);
    setFocusProxy(m_form);
    m_form->getBadgeField()->setProperty(ScanEventFilter::capturesScansProperty, true);
    m_saveButton->setShortcut(QKeySequence::Save);
    connect(m_saveButton, &Button::clicked, this, &MemberEditor::saveMember);
    connect(m_form, &ProfileForm::formSubmitted, m_saveButton, &Button::click);
    connect(this, &Page::backRequested, this, &MemberEditor::confirmClose);
    connect(&session, &Session::sessionStarted, this, &MemberEditor::showDraftReminders);
}

void MemberEditor::openMember(const Member &member)
{
    m_staffName = m_session.getAccount().name;
    const DraftKey key(m_staffName, member.id);
    const std::optional draft =
        m_drafts.contains(key) ? std::optional(m_drafts.take(key)) : std::nullopt;
    m_member = draft ? draft->member : member;
    m_form->setValues(m_member, ProfileForm::FieldValues::fromProfile(m_member.profile));
    m_initialValues = m_form->getValues();
    if (draft) {
        m_form->setValues(m_member, draft->values);
        m_session.showNotice(tr("Your unsaved changes are back."));
    }
    setTitle(isAdding() ? tr("New member") : tr("Edit member"));
    setSubtitle(isAdding() ? tr("Only the name is needed") : member.profile.name);
    // While an existing member is edited, an unrelated scan of a new card must not be assigned to
    // them.
    setProperty(ScanEventFilter::capturesScansProperty, isAdding());
    m_session.getBackend().runJob(Backend::WorkQueue::Staff, this, loadProfileChoices,
                                  [this](const Result<ProfileChoices> &choices) {
                                      if (choices)
                                          m_form->setChoices(choices->groups, choices->today);
                                  });
}

bool MemberEditor::event(QEvent *event)
{
    if (event->type() == NewCardEvent::getEventType()) {
        m_form->addBadge(static_cast<NewCardEvent *>(event)->code);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide && !event->spontaneous())
        storeDraft();
    else if (event->type() == QEvent::Show) // The fields still contain the draft's values.
        m_drafts.remove({m_staffName, m_member.id});
    return Page::event(event);
}

void MemberEditor::storeDraft()
{
    if (!isModified())
        return;
    m_drafts.insert({m_staffName, m_member.id}, {m_member, m_form->getValues()});
    showDraftReminders();
}

void MemberEditor::showDraftReminders()
{
    for (const auto &[key, draft] : m_drafts.asKeyValueRange()) {
        if (key.first != m_session.getAccount().name)
            continue;
        m_session.showNotice(
            draft.member.isPresent()
                ? tr("Your changes to number %1 are not saved. Edit the member to go on.")
                      .arg(draft.member.profile.number)
                : tr("The new member is not saved. Choose Add member to go on."));
    }
}

void MemberEditor::confirmClose()
{
    if (!isModified()) {
        emit editorClosed();
        return;
    }
    Confirmation{isAdding() ? tr("Save the new member?") : tr("Save your changes?"),
                 tr("Otherwise what you typed is lost."), tr("Discard"), tr("Save"),
                 [this] { m_saveButton->click(); }}
        .openDialog(this, [this] {
            m_initialValues = m_form->getValues();
            emit editorClosed();
        });
}

void MemberEditor::saveMember()
{
    const ProfileForm::FieldValues values = m_form->getValues();
    const Result<Profile> editedProfile = values.toProfile();
    if (!editedProfile)
        return m_form->showError(editedProfile.error());
    // A second press must not add a second member.
    m_saveButton->setEnabled(false);
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [member = m_member, editedProfile = *editedProfile,
         pin = values.pin](const Context &context) {
            return member.isPresent()
                       ? editMember(context, member.id, member.profile, editedProfile, pin)
                       : addMember(context, editedProfile, pin.value_or(QString()));
        },
        [this, before = m_member](const Result<Member> &member) {
            m_saveButton->setEnabled(true);
            if (member)
                handleMemberSaved(before, *member);
            else
                m_form->showError(member.error());
        });
}

void MemberEditor::handleMemberSaved(const Member &before, const Member &after)
{
    m_drafts.remove({m_staffName, before.id});
    m_initialValues = m_form->getValues();
    if (before.isPresent() && before.profile != after.profile) {
        const auto makeEditJob = [id = after.id](const Profile &from,
                                                 const Profile &to) -> Session::Job {
            return [=](const Context &context) {
                return editMember(context, id, from, to).map([](const Member &) {});
            };
        };
        m_session.pushUndoStep({tr("edit member"), tr("Saved."), after.id,
                                makeEditJob(after.profile, before.profile),
                                makeEditJob(before.profile, after.profile)});
    }
    emit memberSaved(after.id);
}

} // namespace daymark

#include "ui/admin/members/MemberActions.h"

#include "models/checkin/CheckIn.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/store/RecordNames.h"
#include "ui/admin/common/Confirmation.h"
#include "ui/admin/common/Session.h"
#include "ui/admin/export/SaveAs.h"
#include "ui/admin/members/MergeDialog.h"
#include "ui/print/Print.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

void runUndoableStep(Session &session, const Session::UndoStep &step)
{
    session.getBackend().runJob(Backend::WorkQueue::Staff, &session, step.redo,
                                [&session, step](const Result<> &result) {
                                    if (result)
                                        session.pushUndoStep(step);
                                    else
                                        session.showNotice(result.error().message);
                                });
}

} // namespace

MemberActions::MemberActions(Session &session, QWidget *parent)
    : Button(tr("More"), Variant::Plain, parent)
    , m_session(session)
{
    setObjectName(u"memberActions"_s);
    setMinimumHeight(48);
    setIconName(u"chevron-down"_s);
    setEnabled(false);
    auto *actionMenu = new QMenu(this);
    // Not setMenu(), which would show the menu in a nested event loop.
    connect(this, &Button::clicked, this, [this, actionMenu] {
        populateMenu();
        actionMenu->popup(
            mapToGlobal(QPoint(width() - actionMenu->sizeHint().width(), height() + 4)));
    });
}

void MemberActions::setMember(const Member &member, Day today)
{
    m_member = member;
    m_today = today;
    setEnabled(member.isPresent());
}

void MemberActions::populateMenu()
{
    using enum MemberStatus;
    auto *actionMenu = findChild<QMenu *>();
    actionMenu->clear();
    const auto addMenuAction = [&](const QString &name, QString text, const auto &slot) {
        actionMenu->addAction(text.replace(u'&', "&&"_L1), this, slot)->setObjectName(name);
    };
    const MemberStatus status = m_member.profile.status;
    addMenuAction(u"letIn"_s,
                  m_member.profile.getStatusOn(m_today) == Active ? tr("Check in now")
                                                                  : tr("Let in this once"),
                  &MemberActions::checkInWithOverride);
    actionMenu->addSeparator();
    if (status != Active) {
        addMenuAction(u"reinstate"_s, tr("Make active again"), [this] {
            const bool isExpired = m_member.profile.expires.value_or(m_today) < m_today;
            setStatus(Active, tr("reinstate member"),
                      isExpired
                          ? tr("%1 is still expired. Change the expiry date to let them check in.")
                          : tr("Reinstated %1."));
        });
    } else {
        addMenuAction(u"suspend"_s, tr("Suspend"),
                      [this] { setStatus(Suspended, tr("suspend member"), tr("Suspended %1.")); });
    }
    if (status != Archived) {
        addMenuAction(u"archive"_s, tr("Archive"),
                      [this] { setStatus(Archived, tr("archive member"), tr("Archived %1.")); });
    }
    actionMenu->addSeparator();
    addMenuAction(u"statementPdf"_s, tr("Save a statement…"), [this] {
        saveToSelectedFile(m_session, this, tr("Statement %1").arg(m_member.profile.number),
                           {dialogs::Format::Pdf},
                           [id = m_member.id](const Context &context, const QString &path) {
                               return print::writeStatement(context, path, id);
                           });
    });
    addMenuAction(u"cardPdf"_s, tr("Save a card…"),
                  [this] { saveCard(m_member, OldCardPolicy::Keep); });
    addMenuAction(u"replaceCard"_s, tr("Replace a lost card…"),
                  &MemberActions::confirmCardReplacement);
    actionMenu->addSeparator();
    addMenuAction(u"merge"_s, tr("Merge with a duplicate…"),
                  [this] { (new MergeDialog(m_session, m_member, this))->open(); });
    for (const Record &record : std::as_const(m_member.records)) {
        if (record.name == records::number && record.owner != m_member.id) {
            addMenuAction(u"separate"_s, tr("Separate number %1 again").arg(record.value),
                          [this, record] { separateMember(record.owner, record.value); });
        }
    }
    if (m_session.isAdmin()) {
        actionMenu->addSeparator();
        addMenuAction(u"erase"_s, tr("Erase for good…"), &MemberActions::confirmErasure);
    }
}

void MemberActions::saveCard(const Member &member, OldCardPolicy policy)
{
    saveToSelectedFile(m_session, this, tr("Card %1").arg(member.profile.number),
                       {dialogs::Format::Pdf},
                       [id = member.id, policy](const Context &context, const QString &path) {
                           return print::writeMemberCards(context, path, {id}, {}, policy);
                       });
}

void MemberActions::confirmCardReplacement()
{
    Confirmation{tr("Replace the card of %1?").arg(m_member.profile.name),
                 tr("Once the new card is saved, every card that was printed for them before stops "
                    "working. Their other badges are kept: remove a lost one under Edit."),
                 tr("Replace")}
        .openDialog(this, [this, member = m_member] { saveCard(member, OldCardPolicy::Revoke); });
}

void MemberActions::checkInWithOverride()
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [id = m_member.id](const Context &context) {
            // ScanMethod::Staff marks a visit that has no arrival time.
            return checkInMember(
                context,
                {.memberRef = id, .method = ScanMethod::NameSearch, .isStaffOverride = true});
        },
        [this, name = m_member.profile.name](const Result<CheckInResult> &result) {
            if (!result)
                m_session.showNotice(result.error().message);
            else if (!result->view)
                m_session.showNotice(tr("That member no longer exists."));
            else if (result->outcome == CheckInResult::Outcome::AlreadyCheckedIn)
                m_session.showNotice(tr("%1 was already checked in today.").arg(name));
            else
                m_session.showNotice(tr("%1 is checked in.").arg(name));
        });
}

void MemberActions::setStatus(MemberStatus status, const QString &undoText,
                              const QString &successMessage)
{
    const auto makeStatusJob = [id = m_member.id](MemberStatus targetStatus) -> Session::Job {
        return [=](const Context &context) {
            return setMemberStatus(context, id, targetStatus).map([](const Member &) {});
        };
    };
    const Session::UndoStep step{undoText, successMessage.arg(m_member.profile.name), m_member.id,
                                 makeStatusJob(m_member.profile.status), makeStatusJob(status)};
    runUndoableStep(m_session, step);
}

void MemberActions::separateMember(MemberId id, const QString &number)
{
    Session::UndoStep step = MergeDialog::makeUndoStep(m_member.id, id);
    std::swap(step.undo, step.redo);
    step.undoText = tr("separate members");
    step.successMessage = tr("Number %1 is a separate member again.").arg(number);
    runUndoableStep(m_session, step);
}

void MemberActions::confirmErasure()
{
    Confirmation{
        tr("Erase %1 for good?").arg(m_member.profile.name),
        tr("Their name, details, badges, points and rewards are removed from every kiosk. Their "
           "visits stay in the daily totals, without a name. This cannot be undone; to keep their "
           "history, archive them instead."),
        tr("Erase")}
        .openDialog(this, [this, id = m_member.id] { submitErasure(id); });
}

void MemberActions::submitErasure(MemberId id)
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Staff, this,
        [id](const Context &context) { return eraseMember(context, id); },
        [this](const Result<> &result) {
            m_session.showNotice(result ? tr("The member is erased.") : result.error().message);
            if (result)
                emit memberErased();
        });
}

} // namespace daymark

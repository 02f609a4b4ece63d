#include "ui/admin/rewards/SpendBar.h"

#include "ui/admin/common/Session.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark {

void pushLedgerUndoStep(Session &session, const SpendBar::Request &request, const MemberView &view)
{
    // A redo creates a new entry, which the next undo reverses. Only the Staff work queue accesses
    // entryId.
    const auto entryId = std::make_shared<EntryId>(view.member.history.ledger.last().id);
    const auto undoJob = [entryId, id = view.member.id](const Context &context) -> Result<> {
        DAYMARK_CHECK(reverseEntry(context, id, *entryId, SpendBar::tr("Undone")));
        return {};
    };
    const auto redoJob = [entryId, job = request.job](const Context &context) -> Result<> {
        return job(context, SpendValidationScope::Site).map([&](const MemberView &updatedView) {
            *entryId = updatedView.member.history.ledger.last().id;
        });
    };
    session.pushUndoStep(
        {request.undoText, request.successMessage, view.member.id, undoJob, redoJob});
}

SpendBar::SpendBar(Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_message(widgets::createParagraph(u"spendMessage"_s))
    , m_overrideButton(
          widgets::createButton(u"override"_s, tr("Go ahead this once"), Button::Variant::Danger))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->addWidget(m_message);
    layout->addWidget(m_overrideButton);
    connect(m_overrideButton, &Button::clicked, this, [this] {
        submitRequest(std::exchange(m_rejectedRequest, {}), SpendValidationScope::Local);
    });
    connect(&session, &Session::sessionStarted, this, &SpendBar::dismissMessage);
    dismissMessage();
}

void SpendBar::dismissMessage()
{
    m_requests.invalidateTokens();
    m_overrideButton->hide();
    hide();
}

void SpendBar::submitRequest(const Request &request, SpendValidationScope validationScope)
{
    if (std::exchange(m_isBusy, true))
        return;
    dismissMessage();
    // Delay the message, because most results arrive before it could be read.
    QTimer::singleShot(300ms, this, [this, token = m_requests.getToken()] {
        if (!m_isBusy || !token.isValid())
            return;
        m_message->setRole(Label::Role::Muted);
        m_message->setText(tr("Waiting for the server…"));
        show();
    });
    m_session.getBackend().runJob(
        Backend::WorkQueue::Network, this,
        [job = request.job, validationScope](const Context &context) {
            return job(context, validationScope);
        },
        [this, request, token = m_requests.getToken()](const Result<MemberView> &view) {
            handleResult(request, view, token.isValid());
        });
}

void SpendBar::handleResult(const Request &request, const Result<MemberView> &view,
                            bool isCurrentRequest)
{
    m_isBusy = false;
    if (view) {
        dismissMessage();
        pushLedgerUndoStep(m_session, request, *view);
        return;
    }
    if (!isCurrentRequest)
        return m_session.showNotice(view.error().message);
    showError(view.error());
    if (view.error().kind != Error::Kind::Offline)
        return;
    m_rejectedRequest = request;
    m_overrideButton->setVisible(m_session.isAdmin());
    m_message->setText(
        m_session.isAdmin()
            ? tr("Nothing was spent: the server cannot be reached, so another kiosk may have "
                 "spent this already. Try again later, or go ahead at that risk.")
            : tr("Nothing was spent: the server cannot be reached, so another kiosk may have "
                 "spent this already. Try again later, or ask an admin to override."));
}

void SpendBar::showError(const Error &error)
{
    m_overrideButton->hide();
    m_message->setRole(Label::Role::Error);
    m_message->setText(error.message);
    show();
}

} // namespace daymark

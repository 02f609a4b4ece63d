#include "ui/setup/RestorePage.h"

#include "models/backend/Backend.h"
#include "models/backup/BackupOperations.h"
#include "ui/admin/common/FileDialogs.h"
#include "ui/widgets/Button.h"
#include "ui/widgets/Placeholder.h"

using namespace Qt::StringLiterals;

namespace daymark {

RestorePage::RestorePage(Backend &backend, QWidget *parent)
    : Page(tr("Restore a backup"), parent)
    , m_backend(backend)
    , m_card(new Placeholder)
{
    showBackButton();
    setBody(m_card);
    setFocusProxy(m_card);
    m_card->setContent({u"backups"_s, tr("Bring your site to this machine"),
                        tr("Members, visits, rules and staff come back as they were. Choose the "
                           "newest file in the old machine's second folder."),
                        tr("Choose a backup")});
    connect(m_card, &Placeholder::actionTriggered, this, [this] {
        if (m_isRestored)
            replaceOriginal();
        else
            dialogs::selectBackupFile(this, [this](const QString &path) { restoreBackup(path); });
    });
}

void RestorePage::restoreBackup(const QString &path)
{
    setEnabled(false);
    m_card->setContent({.icon = u"clock"_s, .heading = tr("Restoring…")});
    m_backend.runOnDirectory(
        this,
        [request =
             RestoreRequest{path, tr("Set-up"), RestoreRequest::OverwritePolicy::EmptyDirectory}](
            const Services &services) { return services.backups.restoreBackup(request); },
        [this](const Result<RestoreResult> &restored) {
            setEnabled(true);
            m_isRestored = restored.has_value();
            if (restored) {
                showRestored(*restored);
            } else {
                m_card->setContent({u"warning"_s, tr("Nothing was restored"),
                                    restored.error().message, tr("Choose another")});
            }
            setFocus();
        });
}

void RestorePage::showRestored(const RestoreResult &restored)
{
    // The site now exists, so Back also continues to the next step.
    disconnect(this, &Page::backRequested, nullptr, nullptr);
    connect(this, &Page::backRequested, this,
            restored.isDetached ? &RestorePage::finishedDetached : &RestorePage::stepFinished);
    RestoreResult attached = restored;
    attached.isDetached = false;
    if (!restored.isDetached)
        return m_card->setContent(
            {u"check"_s, tr("Your site is back"), formatBackupSummary(restored), tr("Continue")});
    m_card->setContent({u"check"_s, tr("Your site is back"),
                        formatBackupSummary(attached) + u'\n'
                            + tr("Does this machine replace the original? A trial copy does not "
                                 "sync, and changes nothing elsewhere."),
                        tr("It replaces the original")});
    Button *keepDetached = m_card->addSecondaryAction(u"keepDetached"_s, tr("It is a trial copy"));
    keepDetached->show();
    connect(keepDetached, &Button::clicked, this, &RestorePage::finishedDetached);
}

void RestorePage::replaceOriginal()
{
    setEnabled(false);
    m_backend.runOnDirectory(
        this, [](const Services &services) { return services.backups.replaceOriginal(); },
        [this](const Result<> &replaced) {
            setEnabled(true);
            if (replaced)
                return emit stepFinished();
            m_card->setContent({u"warning"_s, tr("Your site is back"), replaced.error().message,
                                tr("It replaces the original")});
            setFocus();
        });
}

} // namespace daymark

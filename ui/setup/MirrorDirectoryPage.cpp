#include "ui/setup/MirrorDirectoryPage.h"

#include "models/backend/Backend.h"
#include "models/backup/BackupWarnings.h"
#include "ui/admin/common/FileDialogs.h"
#include "ui/widgets/Placeholder.h"

using namespace Qt::StringLiterals;

namespace daymark {

MirrorDirectoryPage::MirrorDirectoryPage(Backend &backend, QWidget *parent)
    : Page(tr("Backups"), parent)
    , m_backend(backend)
    , m_card(new Placeholder)
    , m_skipButton(addButton(u"noSecondFolder"_s, tr("Later")))
{
    setBody(m_card);
    setFocusProxy(m_card);
    m_card->setContent({u"backups"_s, tr("Keep a copy off this machine"),
                        tr("Daymark backs itself up every day. Choose a folder on a USB stick or a "
                           "network drive, so that a dead PC does not take the backups with it."),
                        tr("Choose a folder")});
    connect(m_skipButton, &Button::clicked, this, &MirrorDirectoryPage::stepFinished);
    connect(m_card, &Placeholder::actionTriggered, this, [this] {
        dialogs::selectMirrorDirectory(this,
                                       [this](const QString &path) { applyMirrorDirectory(path); });
    });
}

void MirrorDirectoryPage::applyMirrorDirectory(const QString &path)
{
    setEnabled(false);
    m_card->setContent({.icon = u"clock"_s, .heading = tr("Making the first backup…")});
    m_backend.runOnDirectory(
        this,
        [path](const Services &services) -> Result<QString> {
            DAYMARK_CHECK(services.backups.setMirrorDirectory(path));
            return describeMirrorRisk(services.backups.getStatus());
        },
        [this](const Result<QString> &warning) {
            setEnabled(true);
            if (warning && warning->isEmpty())
                return emit stepFinished();
            if (warning)
                m_skipButton->setText(tr("Keep this one"));
            m_card->setContent(
                {u"warning"_s,
                 warning ? tr("That is the same disk") : tr("That folder will not do"),
                 warning ? *warning : warning.error().message, tr("Choose another")});
            setFocus();
        });
}

} // namespace daymark

#include "ui/setup/RecoveryController.h"

#include "ui/kiosk/SiteMonitor.h"
#include "ui/setup/RecoveryPage.h"

#include <QStackedLayout>

namespace daymark {

RecoveryController::RecoveryController(Backend &backend, SiteMonitor &monitor,
                                       QStackedLayout *pages)
    : QObject(pages)
    , m_backend(backend)
    , m_monitor(monitor)
    , m_pages(pages)
{
    connect(&monitor, &SiteMonitor::statusChanged, this, &RecoveryController::updateRecoveryPage);
}

bool RecoveryController::isDatabaseDamaged() const
{
    return m_monitor.getStorageError() && m_monitor.getStorageError()->kind == Error::Kind::Damaged;
}

void RecoveryController::updateRecoveryPage()
{
    if (!isDatabaseDamaged()) {
        m_hasSearchedBackups = false;
        if (RecoveryPage *page = std::exchange(m_page, {})) {
            if (m_pages->currentWidget() == page)
                emit recoveryEnded();
            page->deleteLater();
        }
        return;
    }
    // Signed-in staff stay in the console, which can also restore a backup.
    if (m_page && m_pages->currentWidget() != m_page && !m_backend.getStaff()) {
        m_pages->setCurrentWidget(m_page);
        m_page->setFocus();
    }
    if (std::exchange(m_hasSearchedBackups, true))
        return;
    m_backend.runOnDirectory(
        this, [](const Services &services) { return services.backups.findNewestValidBackup(); },
        [this](const Result<BackupContents> &backup) {
            if (!backup || !isDatabaseDamaged() || m_page)
                return;
            m_page = new RecoveryPage(m_backend, *backup);
            m_pages->addWidget(m_page);
            connect(m_page, &RecoveryPage::databaseRecovered, &m_monitor,
                    &SiteMonitor::refreshStatus);
            updateRecoveryPage();
        });
}

} // namespace daymark

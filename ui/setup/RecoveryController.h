#pragma once

#include <QObject>
#include <QPointer>

class QStackedLayout;

namespace daymark {

class Backend;
class RecoveryPage;
class SiteMonitor;

/// Shows a RecoveryPage instead of the kiosk while the database is damaged and a valid backup
/// exists.
class RecoveryController : public QObject
{
    Q_OBJECT

public:
    RecoveryController(Backend &backend, SiteMonitor &monitor, QStackedLayout *pages);

signals:
    /// The page was removed, and the window should show the kiosk.
    void recoveryEnded();

private:
    void updateRecoveryPage();
    [[nodiscard]] bool isDatabaseDamaged() const;

    Backend &m_backend;
    SiteMonitor &m_monitor;
    QStackedLayout *m_pages;
    QPointer<RecoveryPage> m_page;
    bool m_hasSearchedBackups = false; ///< Reset when the database is no longer damaged.
};

} // namespace daymark

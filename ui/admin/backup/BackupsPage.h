#pragma once

#include "models/backup/BackupOperations.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/RowList.h"

namespace daymark {

class Session;

/// Shows the backup status and the mirror directory, and restores any listed backup.
class BackupsPage : public Page
{
    Q_OBJECT

public:
    explicit BackupsPage(Session &session, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// Returns a status message for staff.
    using Job = std::function<Result<QString>(const Context &, const Backups &)>;

    void reloadOverview();
    void showOverview(const BackupOverview &overview);
    [[nodiscard]] QList<RowList::Row> buildLocationRows(const BackupOverview &overview);
    [[nodiscard]] QList<RowList::Row> buildBackupRows(const BackupOverview &overview);

    /// Shows @p progressText until @p job finishes, and then shows its result.
    void runBackupJob(const QString &progressText, const Job &job);
    void showStatusMessage(const QString &text, bool isError);
    void applyMirrorDirectory(const QString &path);
    void offerReplacement();
    void confirmRestore(const QString &path);
    void startRestore(const QString &path);
    void restoreCopy(const QString &path, const QString &directory);

    Session &m_session;
    const Backups &m_backups;
    Button *m_backUpButton;
    RowList *m_statusList;
    RowList *m_warnings;
    RowList *m_locationList;
    RowList *m_backupList;
};

} // namespace daymark

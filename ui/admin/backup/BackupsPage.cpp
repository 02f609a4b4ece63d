#include "ui/admin/backup/BackupsPage.h"

#include "models/backup/BackupLockNotifier.h"
#include "models/backup/BackupWarnings.h"
#include "ui/admin/backup/RestoreDialog.h"
#include "ui/admin/common/Confirmation.h"
#include "ui/admin/export/SaveAs.h"
#include "ui/widgets/WidgetFactory.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark {

BackupsPage::BackupsPage(Session &session, QWidget *parent)
    : Page(tr("Backups"), parent)
    , m_session(session)
    , m_backups(session.getBackend().getServices().backups)
    , m_backUpButton(addButton(u"backUp"_s, tr("Back up now"), Button::Variant::Primary))
    , m_statusList(new RowList(u"outcome"_s, {}))
    , m_warnings(new RowList(u"backupWarnings"_s, {}))
    , m_locationList(new RowList(u"places"_s, {}))
    , m_backupList(new RowList(u"kept"_s, tr("Go back to")))
{
    setScrollingBody(
        widgets::createStack({m_statusList, m_warnings, m_locationList, m_backupList}));
    setFocusProxy(m_backUpButton);
    connect(m_backUpButton, &Button::clicked, this, [this] {
        runBackupJob(tr("Backing up…"), [](const Context &context, const Backups &backups) {
            return createManualBackup(context, backups).map([](const Backup &) {
                return tr("Made and verified a backup.");
            });
        });
    });
    connect(&m_backups.getLockNotifier(), &BackupLockNotifier::lockWaitStarted, &session,
            &Session::showNotice);
    connect(&session, &Session::sessionStarted, this, [this] { m_statusList->setRows({}); });
}

void BackupsPage::showEvent(QShowEvent *)
{
    reloadOverview();
}

void BackupsPage::reloadOverview()
{
    m_session.getBackend().runJob(
        Backend::WorkQueue::Network, this, // The mirror directory may be on a network share.
        [&backups = m_backups](const Context &context) { return loadBackups(context, backups); },
        [this](const Result<BackupOverview> &overview) {
            if (overview)
                showOverview(*overview);
            else if (m_session.getBackend().getStaff())
                showStatusMessage(overview.error().message, true);
        });
}

void BackupsPage::showOverview(const BackupOverview &overview)
{
    const std::optional<Instant> newest = overview.status.newestBackupTime;
    setSubtitle(newest ? tr("The newest is from %1")
                             .arg(formatLocalDateTime(overview.site.toLocalTime(*newest)))
                       : tr("There is none yet"));
    QList<RowList::Row> warnings;
    for (const QList activeWarnings = buildBackupWarnings(
             overview.status, overview.site, m_session.getBackend().getClock().getCurrentTime());
         const BackupWarning &warning : activeWarnings)
        warnings.append({warning.kind, warning.title, warning.text, {}, true});
    if (overview.status.isDetached) { // Its warning is the first.
        warnings.first().actions = {
            {u"replaceOriginal"_s, tr("Replace the original"), [this] { offerReplacement(); }}};
    }
    m_warnings->setRows(warnings);
    m_locationList->setRows(buildLocationRows(overview));
    m_backupList->setRows(buildBackupRows(overview));
}

QList<RowList::Row> BackupsPage::buildLocationRows(const BackupOverview &overview)
{
    const BackupStatus &status = overview.status;
    const auto verifyBackups = [this] {
        runBackupJob(tr("Reading everything…"), [](const Context &, const Backups &backups) {
            return verifyDatabaseAndBackups(backups).map(
                [](qsizetype) { return tr("The database and every backup are whole."); });
        });
    };
    const auto selectMirror = [this] {
        dialogs::selectMirrorDirectory(this,
                                       [this](const QString &path) { applyMirrorDirectory(path); });
    };
    const auto saveBackupToFile = [this, site = overview.site] {
        saveToSelectedFile(m_session, this,
                           site.toDay(m_session.getBackend().getClock().getCurrentTime()).toString()
                               + u' ' + site.settings.name,
                           {dialogs::Format::Backup},
                           [&backups = m_backups](const Context &context, const QString &path) {
                               return saveBackup(context, backups, path);
                           });
    };
    const auto restoreFromFile = [this] {
        dialogs::selectBackupFile(this, [this](const QString &path) { confirmRestore(path); });
    };

    const QString risk = describeMirrorRisk(status);
    RowList::Row mirrorRow{
        u"second"_s,
        tr("In a second folder"),
        QStringList{QDir::toNativeSeparators(status.mirrorDirectory), risk}.join(u'\n').trimmed(),
        {{u"chooseFolder"_s, tr("Choose…"), selectMirror}},
        !risk.isEmpty()};
    if (!status.mirrorDirectory.isEmpty())
        mirrorRow.actions.append(
            {u"stopCopying"_s, tr("Stop"), [this] { applyMirrorDirectory({}); }});
    return {{u"own"_s,
             tr("On this machine"),
             tr("Every day: kept for 7 days, then weekly for 4 weeks and monthly for 6 months. "
                "Before an import, a restore or an upgrade: kept for at least 30 days."),
             {{u"verify"_s, tr("Verify"), verifyBackups}}},
            mirrorRow,
            {u"file"_s,
             tr("As a file"),
             tr("The whole site, to take to another machine."),
             {{u"saveBackup"_s, tr("Save…"), saveBackupToFile},
              {u"restoreFile"_s, tr("Restore…"), restoreFromFile}}}};
}

QList<RowList::Row> BackupsPage::buildBackupRows(const BackupOverview &overview)
{
    QList<RowList::Row> rows;
    std::optional<Instant> previousTimestamp;
    for (const Backup &backup : overview.backups) {
        // A mirror copy is listed directly after its original.
        if (std::exchange(previousTimestamp, backup.createdAt) == backup.createdAt) {
            rows.last().detail += u" · "_s + tr("also in the second folder");
            continue;
        }
        QStringList details{
            getBackupReasonLabel(backup.reason),
            locale().formattedDataSize(backup.sizeBytes, 1, QLocale::DataSizeSIFormat)};
        if (backup.isInMirrorDirectory)
            details.append(tr("only in the second folder"));
        rows.append({backup.path,
                     formatLocalDateTime(overview.site.toLocalTime(backup.createdAt)),
                     details.join(u" · "_s),
                     {{u"restore"_s, tr("Restore"),
                       [this, path = backup.path] { confirmRestore(path); }}}});
    }
    return rows;
}

void BackupsPage::showStatusMessage(const QString &text, bool isError)
{
    m_statusList->setRows({isError ? RowList::Row{.detail = text, .isError = true}
                                   : RowList::Row{.title = text.section(u'\n', 0, 0),
                                                  .detail = text.section(u'\n', 1)}});
    scrollToTop();
}

void BackupsPage::runBackupJob(const QString &progressText, const Job &job)
{
    showStatusMessage(progressText, false);
    setEnabled(false);
    m_session.getBackend().runJob(
        Backend::WorkQueue::Background, this,
        [job, &backups = m_backups](const Context &context) { return job(context, backups); },
        [this](const Result<QString> &result) {
            setEnabled(true);
            if (isVisible())
                setFocus();
            showStatusMessage(result ? *result : result.error().message, !result);
            reloadOverview();
        });
}

void BackupsPage::applyMirrorDirectory(const QString &path)
{
    runBackupJob(
        tr("Copying the backups…"), [path](const Context &context, const Backups &backups) {
            return configureMirrorDirectory(context, backups, path).map([&] {
                return path.isEmpty() ? tr("The backups that are in that folder stay there.")
                                      : tr("The backups are in the second folder too.");
            });
        });
}

void BackupsPage::offerReplacement()
{
    const Job replaceOriginal = [](const Context &context, const Backups &backups) {
        return replaceOriginalDirectory(context, backups).map([] {
            return tr("This data folder is the original now.");
        });
    };
    Confirmation{tr("Does this copy replace the original?"),
                 tr("Every change that was made here, erasures too, then reaches the other "
                    "kiosks, the second folder and the archive."),
                 tr("Replace the original")}
        .openDialog(this,
                    [this, replaceOriginal] { runBackupJob(tr("Saving…"), replaceOriginal); });
}

void BackupsPage::confirmRestore(const QString &path)
{
    showStatusMessage(tr("Comparing the backup with the site…"), false);
    m_session.getBackend().runJob(
        Backend::WorkQueue::Background, this,
        [path, &backups = m_backups](const Context &context) {
            return previewRestore(context, backups, path);
        },
        [this, path](const Result<RestoreResult> &preview) {
            if (!preview)
                return showStatusMessage(preview.error().message, true);
            m_statusList->setRows({});
            if (!isVisible()) // The console may have locked.
                return;
            auto *dialog = new RestoreDialog(describePreview(*preview), this);
            connect(dialog, &QDialog::accepted, this, [this, path] { startRestore(path); });
            connect(dialog, &RestoreDialog::copyRequested, this, [this, path] {
                dialogs::selectDirectory(
                    this, tr("Choose an empty folder for the copy"),
                    [this, path](const QString &directory) { restoreCopy(path, directory); });
            });
            dialog->open();
        });
}

void BackupsPage::restoreCopy(const QString &path, const QString &directory)
{
    runBackupJob(tr("Restoring…"),
                 [path, directory](const Context &context, const Backups &backups) {
                     return restoreBackupCopy(context, backups, path, directory)
                         .map([&](const RestoreResult &restoreResult) {
                             return describeCopy(restoreResult, directory);
                         });
                 });
}

void BackupsPage::startRestore(const QString &path)
{
    m_session.getUndoStack().clear();
    runBackupJob(tr("Restoring…"), [path](const Context &context, const Backups &backups) {
        return restoreBackup(context, backups, path).map([](const RestoreResult &restoreResult) {
            return formatBackupSummary(restoreResult);
        });
    });
}

} // namespace daymark

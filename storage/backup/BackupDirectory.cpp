#include "storage/backup/BackupDirectory.h"

#include "models/export/SaveFile.h"
#include "storage/backup/BackupFile.h"
#include "storage/backup/BackupOrder.h"
#include "storage/backup/TemporaryDatabase.h"

#include <QSet>

using namespace Qt::StringLiterals;
using namespace std::chrono;

namespace daymark::backup {

namespace {

using Reason = Backup::Reason;

constexpr qsizetype retainedDayCount = 7;
constexpr qsizetype retainedWeekCount = 4;
constexpr qsizetype retainedMonthCount = 6;
constexpr int retainedCountPerReason = 5;
constexpr auto minRetention = 30 * 24h;

constexpr auto backupFileSuffix = ".daymark"_L1;

QString makeBackupFileName(Reason reason, Instant createdAt)
{
    return QDateTime::fromMSecsSinceEpoch(toMilliseconds(createdAt), QTimeZone::utc())
               .toString(u"yyyy-MM-dd'T'HHmmss'Z'")
           + u'-' + getBackupReasonKey(reason) + backupFileSuffix;
}

std::optional<Backup> parseBackupFileName(const QFileInfo &file)
{
    const QString name = file.fileName();
    const QDateTime time(QDate::fromString(name.left(10), Qt::ISODate),
                         QTime::fromString(name.mid(11, 6), u"HHmmss"), QTimeZone::utc());
    if (!time.isValid())
        return std::nullopt;
    const Instant createdAt = fromEpochMilliseconds(time.toMSecsSinceEpoch());
    for (const Reason reason : {Reason::Daily, Reason::Requested, Reason::BeforeImport,
                                Reason::BeforeRestore, Reason::BeforeUpgrade}) {
        if (name == makeBackupFileName(reason, createdAt))
            return Backup{file.filePath(), createdAt, reason, file.size()};
    }
    return std::nullopt;
}

bool isBackupCorrupt(const QString &path)
{
    const Result<Instant> checked = verifyBackupChecksum(path);
    return !checked
           && (checked.error().kind == Error::Kind::Damaged
               || checked.error().kind == Error::Kind::Invalid);
}

Result<> purgeBackupFile(const QString &path, const sqlite::ErasedIds &ids,
                         const QString &workDirectory)
{
    if (const auto backup = openUnverifiedDatabase(path);
        backup && std::ranges::includes(sqlite::readErasedIds(**backup), ids))
        return {};
    const Result<TemporaryDatabase> temporaryDatabase =
        TemporaryDatabase::fromBackup(path, workDirectory);
    // A corrupt backup can be neither purged nor restored.
    if (!temporaryDatabase && isBackupCorrupt(path) && QFile::remove(path))
        return {};
    DAYMARK_CHECK(temporaryDatabase);
    DAYMARK_CHECK(temporaryDatabase->eraseMembers(ids));
    return temporaryDatabase->saveAsBackup(path);
}

/// The earliest of the last `retainedDayCount` days that have a daily backup. Retention counts back
/// from it, so a clock that jumps ahead shortens nothing.
Instant getRetentionReference(const QList<Backup> &backups, const Site &site)
{
    Instant reference = backups.value(0).createdAt;
    QSet<int> dayIndexes;
    for (const Backup &backup : backups) {
        if (backup.reason != Reason::Daily)
            continue;
        dayIndexes.insert(site.toDay(backup.createdAt).getIndex());
        if (dayIndexes.size() > retainedDayCount)
            break;
        reference = std::min(reference, backup.createdAt);
    }
    return reference;
}

} // namespace

QList<Backup> selectRetainedBackups(const QList<Backup> &backups, const Site &site)
{
    QSet<int> days;
    QSet<int> weeks;
    QSet<int> months;
    QMap<Reason, int> countsByReason;
    const auto tryAddPeriod = [](QSet<int> &periods, Day start, qsizetype limit) {
        const bool isNew = periods.size() < limit && !periods.contains(start.getIndex());
        if (isNew)
            periods.insert(start.getIndex());
        return isNew;
    };
    const Instant retainedFrom = getRetentionReference(backups, site) - minRetention;
    QList<Backup> retained;
    for (const Backup &backup : backups) {
        if (backup.reason != Reason::Daily) {
            if (++countsByReason[backup.reason] <= retainedCountPerReason
                || backup.sortTime >= retainedFrom)
                retained.append(backup);
            continue;
        }
        const Day day = site.toDay(backup.createdAt);
        const bool isRetainedForDay = tryAddPeriod(days, day, retainedDayCount);
        const bool isRetainedForWeek =
            tryAddPeriod(weeks, day.getWeekStart(site.settings.firstWeekday), retainedWeekCount);
        const bool isRetainedForMonth =
            tryAddPeriod(months, DayRange::getMonthRange(day).first, retainedMonthCount);
        if (isRetainedForDay || isRetainedForWeek || isRetainedForMonth)
            retained.append(backup);
    }
    return retained;
}

QList<Backup> BackupDirectory::listBackups() const
{
    QList<Backup> backups;
    for (const QFileInfoList files = QDir(m_path).entryInfoList(
             {u'*' + backupFileSuffix}, QDir::Files, QDir::Name | QDir::Reversed);
         const QFileInfo &file : files) {
        if (const std::optional<Backup> backup = parseBackupFileName(file))
            backups.append(*backup);
    }
    BackupOrder(m_path).sortBackups(backups);
    return backups;
}

Backup BackupDirectory::planNextBackup(Reason reason, Instant now) const
{
    Instant createdAt = floor<seconds>(now);
    QList<Backup> backups = listBackups();
    std::ranges::sort(backups, {}, &Backup::createdAt);
    for (const Backup &backup : std::as_const(backups)) {
        if (backup.createdAt >= createdAt && backup.createdAt < createdAt + 1min)
            createdAt = backup.createdAt + 1s;
    }
    return {.path = m_path + u'/' + makeBackupFileName(reason, createdAt),
            .createdAt = createdAt,
            .reason = reason,
            .sortTime = createdAt};
}

Result<> BackupDirectory::recordAllMadeBefore(Instant time) const
{
    const QList<Backup> backups = listBackups();
    BackupOrder order(m_path);
    order.moveBefore(backups, time);
    return order.saveFor(backups);
}

Result<> BackupDirectory::copyOrderFrom(const BackupDirectory &original, Instant now) const
{
    const QList<Backup> originals = original.listBackups();
    QList<Backup> backups = listBackups();
    BackupOrder order(m_path);
    order.mergeFrom(BackupOrder(original.getPath()));
    order.sortBackups(backups);
    if (!originals.isEmpty()) {
        QList<Backup> futureBackups = backups;
        futureBackups.removeIf([&](const Backup &backup) {
            return backup.sortTime <= std::max(now, originals.first().sortTime) + 24h;
        });
        order.moveBefore(futureBackups, originals.first().sortTime);
    }
    return order.saveFor(backups + originals);
}

void BackupDirectory::rotateBackups(const Site &site) const
{
    const QList<Backup> backups = listBackups();
    const QList<Backup> retained = selectRetainedBackups(backups, site);
    for (const Backup &backup : backups) {
        if (std::ranges::count(retained, backup.path, &Backup::path) == 0)
            QFile::remove(backup.path);
    }
}

void BackupDirectory::removeCorruptBackups() const
{
    for (const QList backups = listBackups(); const Backup &backup : backups) {
        if (isBackupCorrupt(backup.path))
            QFile::remove(backup.path);
    }
}

Result<> BackupDirectory::purgeErasedMembers(const sqlite::ErasedIds &ids,
                                             const QString &workDirectory) const
{
    DAYMARK_CHECK(getErasureList().addIds(ids));
    const Result<sqlite::ErasedIds> erasedIds = getErasureList().readIds();
    DAYMARK_CHECK(erasedIds);
    Result<> outcome;
    if (erasedIds->empty())
        return outcome;
    for (const QList backups = listBackups(); const Backup &backup : backups) {
        // Continue with the other backups if one cannot be purged.
        if (Result<> purged = purgeBackupFile(backup.path, *erasedIds, workDirectory); !purged)
            outcome = std::move(purged);
    }
    return outcome;
}

Result<> BackupDirectory::copyBackupsFrom(const BackupDirectory &source, const Site &site) const
{
    const auto getTargetPath = [this](const Backup &backup) {
        return m_path + u'/' + makeBackupFileName(backup.reason, backup.createdAt);
    };
    QList<Backup> candidates = source.listBackups();
    candidates.removeIf([&](const Backup &backup) { return QFile::exists(getTargetPath(backup)); });
    candidates += listBackups();
    BackupOrder(m_path).sortBackups(candidates);
    for (const QList retained = selectRetainedBackups(candidates, site);
         const Backup &backup : retained) {
        const QString targetPath = getTargetPath(backup);
        if (backup.path == targetPath || isBackupCorrupt(backup.path))
            continue;
        DAYMARK_CHECK(saveCopy(backup.path, targetPath));
        if (const Result<Instant> copied = verifyBackupChecksum(targetPath); !copied) {
            QFile::remove(targetPath);
            return makeFailure(copied.error());
        }
    }
    return {};
}

} // namespace daymark::backup

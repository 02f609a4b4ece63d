#include "storage/sqlite/connection/Schema.h"

#include "models/core/Ids.h"
#include "models/core/Tr.h"

#include <QDir>
#include <QResource>

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {

constexpr int applicationId = 0x4461794d; // "DayM"

int readSchemaVersion(Database &database)
{
    return database.queryValue<int>("PRAGMA user_version").value_or(0);
}

Result<> runMigration(Database &database, int version)
{
    const QResource script(u":/migrations/%1.sql"_s.arg(version, 3, 10, QChar(u'0')));
    Q_ASSERT(script.isValid());

    database.beginTransaction(Database::Mode::Write);
    // Another process may have run this migration already.
    if (readSchemaVersion(database) < version) {
        const QString text = QString::fromUtf8(script.uncompressedData());
        for (const QString &statement : text.split(u";\n"_s, Qt::SkipEmptyParts))
            database.executeTrustedSql(statement);
        database.executeTrustedSql(u"PRAGMA user_version = %1"_s.arg(version));
    }
    return database.finishTransaction();
}

} // namespace

Error makeNewerFormatError(const QString &filePath, int version, int maxSupportedVersion)
{
    return {Error::Kind::NewerFormat,
            Tr::tr("The database %1 is from a newer Daymark (format %2; this one reads up to %3). "
                   "Upgrade Daymark to open it.")
                .arg(QDir::toNativeSeparators(filePath), QString::number(version),
                     QString::number(maxSupportedVersion))};
}

Result<> createSchema(Database &database)
{
    DAYMARK_CHECK(requireLocalFileSystem(database.getFilePath()));
    database.executeStatement("PRAGMA page_size = 4096"); // A tile fills one page.
    database.executeStatement("PRAGMA journal_mode = WAL");
    database.executeTrustedSql(u"PRAGMA application_id = %1"_s.arg(applicationId));
    DAYMARK_CHECK(upgradeSchema(database));
    database.executeStatement("INSERT INTO state (kiosk) VALUES (?)", generateRandomId<KioskId>());
    return database.takeError();
}

Result<> upgradeSchema(Database &database, const PreUpgradeHook &preUpgradeHook)
{
    const bool isDaymarkDatabase =
        database.queryValue<int>("PRAGMA application_id") == applicationId;
    const int version = readSchemaVersion(database);
    DAYMARK_CHECK(database.takeError());
    if (!isDaymarkDatabase)
        return makeFailure(
            makeCorruptionError(database.getFilePath(), Tr::tr("it is not a Daymark database")));
    if (version > schemaVersion)
        return makeFailure(makeNewerFormatError(database.getFilePath(), version, schemaVersion));
    if (preUpgradeHook && version < schemaVersion)
        DAYMARK_CHECK(preUpgradeHook(database));
    for (int nextVersion = version + 1; nextVersion <= schemaVersion; ++nextVersion)
        DAYMARK_CHECK(runMigration(database, nextVersion));
    return {};
}

} // namespace daymark::sqlite

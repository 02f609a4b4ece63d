#include "storage/archive/Schema.h"

#include "models/core/Tr.h"
#include "storage/archive/Literals.h"

using namespace Qt::StringLiterals;

namespace daymark::archive {

namespace {

/// Set by CREATE TABLE, so it distinguishes Daymark's tables from others.
constexpr QByteArrayView ownerTableComment = "Daymark archive";

constexpr auto idColumnType = "BIGINT UNSIGNED NOT NULL";
constexpr auto dateColumnType = "DATE NOT NULL";
constexpr auto instantColumnType = "DATETIME(3) NOT NULL";
constexpr auto integerColumnType = "INT NOT NULL";
constexpr auto booleanColumnType = "BOOLEAN NOT NULL";
constexpr auto codeColumnType = "VARCHAR(255) COLLATE utf8mb4_bin NOT NULL";
constexpr auto textColumnType = "MEDIUMTEXT NOT NULL";

} // namespace

// clang-format off
namespace tables {
const Table state{"daymark_archive", 1,
    {{"site_id", codeColumnType}, {"format", integerColumnType}, {"filled", booleanColumnType}, {"settled", booleanColumnType}}};
const Table progress{"daymark_progress", 1,
    {{"kiosk", idColumnType}, {"position", "BIGINT NOT NULL"}, {"token", "BIGINT NOT NULL"}}};
const Table records{"records", 2,
    {{"member_id", idColumnType}, {"name", "VARBINARY(255) NOT NULL"}, {"value", textColumnType},
     {"stamp", "BIGINT NOT NULL"}, {"checksum", integerColumnType}}};
const Table markedDays{"marked_days", 1,
    {{"member_id", idColumnType}, {"first_word", integerColumnType}, {"bits", "BLOB NOT NULL"}, {"checksum", integerColumnType}}};
const Table visitLog{"visit_log", 4,
    {{"sign_date", dateColumnType}, {"member_id", idColumnType}, {"scanned_at", instantColumnType}, {"kiosk", idColumnType},
     {"method", "TINYINT UNSIGNED NOT NULL"}}};
const Table userSign{"user_sign", 2,
    {{"user_id", idColumnType}, {"sign_date", dateColumnType}, {"points", integerColumnType}}, {"sign_date"}};
const Table madeUp{"made_up", 2,
    {{"user_id", idColumnType}, {"sign_date", dateColumnType}, {"points", integerColumnType}}};
const Table dailyTotals{"daily_totals", 1,
    {{"sign_date", dateColumnType}, {"visitors", integerColumnType}}};
const Table members{"members", 1,
    {{"user_id", idColumnType}, {"number", codeColumnType}, {"name", textColumnType}, {"email", textColumnType}, {"status", codeColumnType},
     {"joined", "DATE"}, {"expires", "DATE"}}, {"number"}};
const Table memberGroups{"member_groups", 2,
    {{"user_id", idColumnType}, {"name", codeColumnType}}};
const Table merges{"merges", 1,
    {{"member_id", idColumnType}, {"user_id", idColumnType}}};
const Table ledger{"ledger", 2,
    {{"user_id", idColumnType}, {"entry_id", idColumnType}, {"kind", codeColumnType}, {"entry_date", dateColumnType},
     {"entered_at", instantColumnType}, {"reward", textColumnType}, {"points", integerColumnType}, {"in_force", booleanColumnType},
     {"reverses", "BIGINT UNSIGNED"}, {"kiosk", idColumnType}, {"actor", textColumnType}, {"reason", textColumnType}}};
} // namespace tables
// clang-format on

namespace {

constexpr std::array allTables{&tables::state,      &tables::progress,     &tables::records,
                               &tables::markedDays, &tables::visitLog,     &tables::userSign,
                               &tables::madeUp,     &tables::dailyTotals,  &tables::members,
                               &tables::merges,     &tables::memberGroups, &tables::ledger};

Error makeArchiveFormatError(const Address &address, qint64 format)
{
    const bool isNewer = format > formatVersion;
    return {isNewer ? Error::Kind::NewerFormat : Error::Kind::Damaged,
            (isNewer
                 ? Tr::tr("The archive in “%1” has the schema version %2, and this Daymark knows "
                          "only version %3. Upgrade Daymark.")
                 : Tr::tr("The archive in “%1” claims the schema version %2, which no Daymark "
                          "wrote; this one knows version %3. Restore it, or use a new database."))
                .arg(address.database, QString::number(format), QString::number(formatVersion))};
}

} // namespace

QByteArrayList Table::getQuotedColumnNames() const
{
    QByteArrayList names;
    for (const Column &column : columns)
        names.append('`' + column.name + '`');
    return names;
}

QByteArray Table::buildCreateStatement() const
{
    QByteArrayList parts;
    for (const Column &column : columns)
        parts.append('`' + column.name + "` " + column.type);
    parts.append("PRIMARY KEY (" + getQuotedColumnNames().first(keyColumnCount).join(',') + ')');
    for (const QByteArray &column : indexedColumns)
        parts.append("KEY (`" + column + "`)");
    return "CREATE TABLE " + name + " (" + parts.join(", ")
           + ") ENGINE = InnoDB, CHARACTER SET = utf8mb4, COMMENT = '"
           + ownerTableComment.toByteArray() + '\'';
}

Result<State> inspectArchive(Connection &connection)
{
    QHash<QByteArray, bool> isOwnedByTable;
    connection.forEachRow("SELECT table_name, table_comment FROM information_schema.tables "
                          "WHERE table_schema = DATABASE()",
                          [&](const Connection::Row &row) {
                              isOwnedByTable.insert(row.getBytes(0).toByteArray(),
                                                    row.getBytes(1) == ownerTableComment);
                          });
    State state;
    for (const Table *table : allTables) {
        if (!isOwnedByTable.contains(table->name))
            state.missingTables.append(table);
        else if (!isOwnedByTable.value(table->name))
            state.foreignTables.append(QString::fromLatin1(table->name));
    }
    if (isOwnedByTable.value(tables::state.name)) {
        // Queried separately, since another version may have other columns.
        if (const auto format = connection.queryInteger("SELECT max(format) FROM daymark_archive");
            format && format != formatVersion) {
            return makeFailure(makeArchiveFormatError(connection.getAddress(), *format));
        }
        connection.forEachRow("SELECT site_id, filled, settled FROM daymark_archive",
                              [&](const Connection::Row &row) {
                                  state.siteId = row.getText(0);
                                  state.isPopulated = row.getInteger(1) != 0;
                                  state.isConsistent =
                                      row.getInteger(2) != 0 && state.missingTables.isEmpty();
                              });
    }
    if (state.siteId.isEmpty() && isOwnedByTable.value(tables::records.name)) {
        connection.forEachRow("SELECT value FROM records WHERE member_id = 0 AND name = 'site/id'",
                              [&](const Connection::Row &row) { state.siteId = row.getText(0); });
    }
    return connection.takeFailure().map([&] { return state; });
}

Result<> requireUsableDatabase(const Connection &connection, const State &state,
                               const QString &siteId)
{
    const QString &database = connection.getAddress().database;
    if (!state.foreignTables.isEmpty()) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("The database “%1” has a table “%2” that Daymark did not create, and "
                   "will not touch. Give the archive a database of its own.")
                .arg(database, state.foreignTables.first()));
    }
    if (!state.siteId.isEmpty() && state.siteId != siteId) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("The database “%1” is the archive of another site. Each site needs a "
                   "database of its own.")
                .arg(database));
    }
    return {};
}

Result<> requireCompleteArchive(const Connection &connection, const State &state)
{
    const QString &database = connection.getAddress().database;
    if (state.siteId.isEmpty()) {
        return makeFailure(Error::Kind::NotFound,
                           Tr::tr("The database “%1” holds no Daymark archive.").arg(database));
    }
    DAYMARK_CHECK(requireUsableDatabase(connection, state, state.siteId));
    for (const Table *table : {&tables::records, &tables::markedDays, &tables::visitLog}) {
        if (state.missingTables.contains(table)) {
            return makeFailure(
                Error::Kind::Denied,
                Tr::tr("The archive's table “%1” is missing, or the user “%2” has no "
                       "permission to read it.")
                    .arg(QString::fromLatin1(table->name), connection.getAddress().user));
        }
    }
    if (!state.isPopulated) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("The archive in “%1” does not hold the whole site yet. Let “daymarkctl "
                   "archive” finish first.")
                .arg(database));
    }
    return {};
}

Result<> checkWritePermissions(Connection &connection)
{
    // The server checks the permission before it checks that the table exists.
    for (const Table *table : allTables) {
        const QByteArray &name = table->name;
        const QByteArray column = table->getQuotedColumnNames().first();
        for (const QByteArray &statement :
             QByteArrayList{"INSERT INTO " + name + " SELECT * FROM " + name + " WHERE FALSE",
                            "UPDATE " + name + " SET " + column + " = " + column + " WHERE FALSE",
                            "DELETE FROM " + name + " WHERE FALSE"}) {
            connection.executeStatement(statement, Connection::IgnoredError::MissingTable);
        }
    }
    return connection.takeFailure();
}

Result<> createMissingTables(Connection &connection, const State &state, const QString &siteId)
{
    // MySQL commits each CREATE TABLE separately, so the state row is written before any other
    // table is created.
    if (state.missingTables.contains(&tables::state))
        connection.executeStatement(tables::state.buildCreateStatement());
    const bool isSourceDataMissing = state.missingTables.contains(&tables::records)
                                     || state.missingTables.contains(&tables::markedDays);
    connection.executeStatement("INSERT INTO daymark_archive VALUES ("
                                + formatLiterals(siteId, formatVersion, 0, 0)
                                + ") ON DUPLICATE KEY UPDATE settled = 0, filled = filled AND NOT "
                                + formatLiteral(isSourceDataMissing));
    for (const Table *table : state.missingTables) {
        if (table != &tables::state)
            connection.executeStatement(table->buildCreateStatement());
    }
    return connection.takeFailure();
}

} // namespace daymark::archive

#pragma once

#include "storage/archive/Connection.h"

#include <QByteArrayList>

/// The archive's tables. docs/manual/archive.md describes them.
namespace daymark::archive {

inline constexpr int formatVersion = 1;

struct Table
{
    struct Column
    {
        QByteArray name;
        QByteArray type;
    };

    QByteArray name;
    int keyColumnCount = 1; ///< The number of leading columns that form the primary key.
    QList<Column> columns;
    QByteArrayList indexedColumns;

    /// The names are quoted, since some are reserved words.
    [[nodiscard]] QByteArrayList getQuotedColumnNames() const;
    [[nodiscard]] QByteArray buildCreateStatement() const;
};

namespace tables {
// Archive metadata.
extern const Table state;
extern const Table progress;
// Source data, merged by the same rules as sync, so a data directory that lacks a row never removes
// it.
extern const Table records;
extern const Table markedDays;
extern const Table visitLog;
// Derived from the source data.
extern const Table userSign;
extern const Table madeUp;
extern const Table dailyTotals;
extern const Table members;
extern const Table memberGroups;
extern const Table merges;
extern const Table ledger;
} // namespace tables

/// The state of the archive in a database.
struct State
{
    QString siteId;            ///< Empty if there is no archive.
    bool isPopulated = false;  ///< A full pass has completed at least once.
    bool isConsistent = false; ///< No full pass is unfinished or due.
    QList<const Table *> missingTables;
    QStringList foreignTables; ///< Tables with the archive's names that Daymark did not create.
};

/// Reads the archive's state. Fails if its format version is not formatVersion.
Result<State> inspectArchive(Connection &connection);

/// Fails unless this database can hold the archive of the site @p siteId.
Result<> requireUsableDatabase(const Connection &connection, const State &state,
                               const QString &siteId);
/// Fails unless the database has a complete, readable archive.
Result<> requireCompleteArchive(const Connection &connection, const State &state);

/// Detects a missing permission before anything is written.
Result<> checkWritePermissions(Connection &connection);
/// Creates the missing tables, and marks a full pass as due.
Result<> createMissingTables(Connection &connection, const State &state, const QString &siteId);

} // namespace daymark::archive

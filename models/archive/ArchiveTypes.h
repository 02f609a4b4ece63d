#pragma once

#include "models/core/Result.h"

#include <QMap>
#include <QTimeZone>

#include <chrono>
#include <optional>

namespace daymark {

struct ArchiveLogin
{
    QString url;    ///< Without a password in it, DAYMARK_MYSQL_PASSWORD is used.
    QString caFile; ///< PEM certificates to trust instead of the system's. May be empty.
};

/// The rows of one archive table that differed from the expected rows.
struct TableDifference
{
    qint64 addedCount = 0;
    qint64 changedCount = 0;
    qint64 removedCount = 0;

    friend bool operator==(const TableDifference &, const TableDifference &) = default;
};

struct ArchiveReport
{
    QMap<QString, TableDifference> differences; ///< By table name.
    /// The members for whom the archive has changes that the data directory lacks. The site's
    /// settings count as one.
    int newerInArchiveCount = 0;
};

/// The result of one iteration of an ArchiveFollower.
struct ArchiveFollowStep
{
    std::optional<ArchiveReport> report; ///< Set if a pass ran and succeeded.
    std::optional<Error> transientError; ///< Set if a pass failed with a transient error.
    std::chrono::milliseconds delay{};   ///< The delay before the next iteration.
};

/// Another program's table of visits, which is only read.
struct ExternalVisitTable
{
    QString table = QStringLiteral("user_sign");
    QString userColumn = QStringLiteral("user_id"); ///< Holds member numbers or badges.
    QString dateColumn = QStringLiteral("sign_date");
    QTimeZone zone; ///< Of times without an offset. If invalid, the site's zone is used.
};

struct RetirementStatus
{
    std::optional<int> lastRetiredYear;
    std::optional<Error> historyError; ///< Set if the data directory lacks retired visits.
};

} // namespace daymark

#include "storage/archive/SignTable.h"

#include "models/core/Tr.h"
#include "storage/archive/Literals.h"

using namespace Qt::StringLiterals;

namespace daymark::archive {

namespace {

constexpr qsizetype isoDateLength = 10;

/// Fails unless both columns exist. Returns the data type of the date column.
Result<QString> queryDateColumnType(Connection &connection, const SignTable &source)
{
    QStringList names;
    QString type;
    connection.forEachRow(
        "SELECT column_name, data_type FROM information_schema.columns WHERE table_schema = "
        "DATABASE() AND table_name = _utf8mb4 "
            + formatLiteral(source.table) + " ORDER BY ordinal_position",
        [&](const Connection::Row &row) {
            names.append(row.getText(0));
            if (names.last().compare(source.dateColumn, Qt::CaseInsensitive) == 0)
                type = row.getText(1);
        });
    DAYMARK_CHECK(connection.takeFailure());
    if (names.isEmpty()) {
        return makeFailure(
            Error::Kind::NotFound,
            Tr::tr("The database “%1” has no table “%2”, or none that the user “%3” has "
                   "permission to read. Name the table with --table.")
                .arg(connection.getAddress().database, source.table, connection.getAddress().user));
    }
    for (const QString &column : {source.userColumn, source.dateColumn}) {
        if (!names.contains(column, Qt::CaseInsensitive)) {
            return makeFailure(
                Error::Kind::NotFound,
                Tr::tr("The table “%1” has no column “%2”. Name two of its columns with "
                       "--user-column and --date-column: %3.")
                    .arg(source.table, column, names.join(", "_L1)));
        }
    }
    if (!type.startsWith("date"_L1) && type != "timestamp"_L1 && !type.endsWith("char"_L1)
        && !type.endsWith("text"_L1)) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("The column “%1” has the type %2, which holds no dates. Name another, or "
                   "a view that converts it.")
                .arg(source.dateColumn, type));
    }
    return type;
}

/// If @p zone is invalid, a time without an offset is in the site's time zone.
Result<Day> parseSignDate(const QString &text, const Site &site, const QTimeZone &zone)
{
    Result<Day> date = Day::parseDay(text.left(isoDateLength));
    if (!date || text.size() == isoDateLength)
        return date;
    const QDateTime time = QDateTime::fromString(text + u'Z', Qt::ISODateWithMs);
    if (!time.isValid() || text.sliced(isoDateLength).contains(u'-') || text.contains(u'+')
        || text.endsWith(u'Z')) {
        return site.parseInstant(text).map([&](Instant instant) { return site.toDay(instant); });
    }
    if (!zone.isValid())
        return *date - (time.time() < site.settings.dayStart ? 1 : 0);
    return site.toDay(
        fromEpochMilliseconds(QDateTime(time.date(), time.time(), zone).toMSecsSinceEpoch()));
}

} // namespace

Result<> readSignTable(Connection &connection, const SignTable &source, VisitSink &sink)
{
    const Result<QString> type = queryDateColumnType(connection, source);
    DAYMARK_CHECK(type);
    const QByteArray fromClause = " FROM " + quoteIdentifier(source.table);
    QByteArray dateExpression = quoteIdentifier(source.dateColumn);
    // Dates stored as midnight times must not be assigned to the previous day.
    if (*type == "datetime"_L1
        && !connection.queryInteger("SELECT 1" + fromClause + " WHERE TIME(" + dateExpression
                                    + ") <> '00:00:00' LIMIT 1")) {
        dateExpression = "DATE(" + dateExpression + ')';
    }
    const QTimeZone zone = *type == "timestamp"_L1 ? QTimeZone::utc() : source.zone;

    int line = 0;
    Result<> result;
    connection.forEachRow(
        "SELECT " + quoteIdentifier(source.userColumn) + ',' + dateExpression + fromClause,
        [&](const Connection::Row &row) {
            ++line;
            const QString user = row.getText(0).trimmed();
            const Result<Day> day = parseSignDate(row.getText(1).trimmed(), sink.getSite(), zone);
            if (!day)
                sink.skipRow(line, Tr::tr("User “%1”: %2").arg(user, day.error().message));
            else if (result)
                result = sink.addVisits(line, {.number = user}, *day);
        });
    DAYMARK_CHECK(connection.takeFailure());
    return result;
}

} // namespace daymark::archive

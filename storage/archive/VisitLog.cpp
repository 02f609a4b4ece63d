#include "storage/archive/VisitLog.h"

#include "storage/archive/Literals.h"

namespace daymark::archive {

namespace {
constexpr qsizetype scansPerStep = 900; // MariaDB turns a list of 1,000 values into a subquery.
}

void archiveScans(TableReconciler &reconciler, const QList<Scan> &scans)
{
    const auto getScanKey = [](const Scan &scan) {
        return std::tuple(scan.day, scan.member, scan.timestamp, scan.kiosk);
    };
    QList<Scan> sorted = scans;
    std::ranges::sort(sorted, {}, getScanKey);
    sorted.resize(sorted.size() - std::ranges::ssize(std::ranges::unique(sorted, {}, getScanKey)));

    for (qsizetype first = 0; first < sorted.size(); first += scansPerStep) {
        QByteArrayList rows;
        QMap<Day, QList<MemberId>> memberIdsByDay;
        for (const Scan &scan : sorted.mid(first, scansPerStep)) {
            rows.append(
                formatLiterals(scan.day, scan.member, scan.timestamp, scan.kiosk, scan.method));
            memberIdsByDay[scan.day].append(scan.member);
        }
        QByteArrayList conditions;
        for (const auto &[day, ids] : memberIdsByDay.asKeyValueRange())
            conditions.append("sign_date = " + formatLiteral(day) + " AND "
                              + buildInCondition("member_id", ids));
        reconciler.reconcileRows(tables::visitLog, conditions.join(" OR "), rows,
                                 TableReconciler::ExtraRowPolicy::Keep);
    }
}

QList<Day> queryLoggedDays(Connection &connection)
{
    QList<Day> days;
    connection.forEachRow("SELECT DISTINCT sign_date FROM visit_log ORDER BY sign_date",
                          [&](const Connection::Row &row) {
                              if (const Result<Day> day = Day::parseDay(row.getText(0)))
                                  days.append(*day);
                          });
    return days;
}

QList<Scan> queryLoggedScans(Connection &connection, Day day)
{
    QList<Scan> scans;
    connection.forEachRow(
        "SELECT member_id, TIMESTAMPDIFF(MICROSECOND, '1970-01-01', scanned_at) DIV 1000, kiosk, "
        "method FROM visit_log WHERE sign_date = "
            + formatLiteral(day) + " AND method <= " + formatLiteral(ScanMethod::Staff),
        [&](const Connection::Row &row) {
            scans.append({row.getId<MemberId>(0), day, fromEpochMilliseconds(row.getInteger(1)),
                          row.getId<KioskId>(2), static_cast<ScanMethod>(row.getInteger(3))});
        });
    return scans;
}

} // namespace daymark::archive

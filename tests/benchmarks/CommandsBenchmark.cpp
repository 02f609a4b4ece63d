// Runs each kind of daymarkctl command once on realistic sites, and measures it from process start
// to exit. There is one column per site size, to show commands that scale worse than their
// workload. Usage: CommandsBenchmark [MEMBERS...]

#include "tests/support/Timings.h"
#include "tests/support/cli/Daymarkctl.h"
#include "tests/support/servers/RedisServer.h"
#include "tests/support/sites/LargeSite.h"
#include "tests/support/sites/RealisticSiteGenerator.h"

#include <cstdio>

using namespace daymark;
using namespace daymark::test;
using namespace Qt::StringLiterals;

namespace {

/// A line that starts with + runs on a new data directory. Lines that start with > reuse that
/// directory.
const QString script = uR"(backups keep
--version
status
site show
site set --name Lakeside
checkin REGULAR
checkin 1000002
show REGULAR
calendar REGULAR
streak REGULAR
day REGULAR YESTERDAY
points REGULAR
ledger REGULAR
holds list REGULAR
holds add REGULAR YESTERDAY
visits void REGULAR YESTERDAY
visits add REGULAR MONTH
grant REGULAR makeup
adjust REGULAR 5 --reason Goodwill
members add 7 "Ora Klein"
members add 8 张伟
members edit 7 --badge 0012345
members show REGULAR
members merge 7 8
members unmerge 8
members suspend 7
members groups
members list
members list --search zhang
members list --status expired --sort name
closures list
closures add YESTERDAY --dry-run
rules show
rules set rules.json --dry-run
rules set rules.json
owed --limit 50
audit
attention list
report daily DECADE
report weekly
report monthly
report arrivals
report hours
report top --by streak
report top --by longest
report top --by visits
report top --by points
report came all MONTH
report retention
report goal
report lapsed
export members members.csv
export members members.xlsx
export visits month.csv --days MONTH
export visits class.csv --group "Class 7" --days YEAR
export visits class.xlsx --group "Class 7" --days MONTH
export ledger ledger.csv
export statement REGULAR statement.pdf
export month month.pdf
export cards cards.pdf --group "Class 7"
import members members.csv
import visits month.csv
backup site.daymark
verify
members erase 7
share REDIS
sync
sync --full
checkin 1000003
redeem REGULAR makeup
kiosks list
+join REDIS
+restore site.daymark
+init --zone America/New_York
>import members members.xlsx
>import visits month.csv
>import undo
>import undo)"_s;

QList<double> measureCommands(const QStringList &commands, int memberCount)
{
    TestSite site;
    populateRealisticSite(site, memberCount);
    const Day today = requireSuccess(loadToday(site.getContext())).day;
    site.store.reset();
    const RedisServer redis;
    const auto formatRecentRange = [&](int dayCount) {
        return DayRange{today - dayCount, today - 1}.toString();
    };
    const QMap<QString, QString> placeholders{
        {u"REGULAR"_s, getMemberNumber(0)},     {u"YESTERDAY"_s, (today - 1).toString()},
        {u"MONTH"_s, formatRecentRange(30)},    {u"YEAR"_s, formatRecentRange(365)},
        {u"DECADE"_s, formatRecentRange(3650)}, {u"REDIS"_s, redis.getUrl()}};

    Daymarkctl ctl(site.dataDirectory.getPath());
    ctl.writeFile(u"rules.json"_s, R"({"weeklyGoal": 2})");
    QList<double> durationsMs;
    QString newDirectory;
    for (QString command : commands) {
        for (const auto &[placeholder, replacement] : placeholders.asKeyValueRange())
            command.replace(placeholder, replacement);
        if (command.startsWith(u'+'))
            newDirectory = ctl.temporaryDirectory.filePath(QString::number(durationsMs.size()));
        const bool usesNewDirectory = command.startsWith(u'+') || command.startsWith(u'>');
        ctl.dataDirectory = usesNewDirectory ? newDirectory : site.dataDirectory.getPath();
        Timings timing;
        timing.measureDuration([&] {
            if (const ProcessResult result =
                    ctl.runCommand(command.sliced(usesNewDirectory ? 1 : 0));
                result.exitCode != 0)
                qFatal("%s: %s", qPrintable(command), qPrintable(result.standardError));
        });
        durationsMs.append(timing.getMean());
    }
    return durationsMs;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList commands = script.split(u'\n');
    QList<QList<double>> columns;
    for (const QList sizes = parseSiteSizes(); const int memberCount : sizes) {
        columns.append(measureCommands(commands, memberCount));
        std::printf("%9d", memberCount);
    }
    std::puts("  members; milliseconds");
    for (qsizetype row = 0; row < commands.size(); ++row) {
        for (const QList<double> &column : std::as_const(columns))
            std::printf("%9.0f", column.at(row));
        std::printf("  %s\n", qUtf8Printable(commands.at(row)));
    }
    return 0;
}

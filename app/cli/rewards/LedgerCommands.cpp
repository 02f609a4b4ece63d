#include "app/cli/Commands.h"
#include "models/core/DateFormatting.h"
#include "models/rewards/OutstandingRewards.h"
#include "models/rewards/Rewards.h"
#include "models/rules/Statement.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QJsonObject toStatementJson(const StatementLine &line, const Site &site)
{
    QJsonObject json{{u"day"_s, line.day.toString()},
                     {u"what"_s, line.description},
                     {u"points"_s, line.points},
                     {u"balance"_s, line.balance}};
    if (const std::optional<LedgerEntry> &entry = line.entry) {
        json.insert("id"_L1, formatId(entry->id));
        json.insert("at"_L1, site.toLocalTime(entry->timestamp).toString(Qt::ISODate));
        json.insert("actor"_L1, entry->actor);
        json.insert("reward"_L1, entry->reward);
        json.insert("reason"_L1, entry->reason);
        json.insert("reversed"_L1, line.isReversed);
    }
    return json;
}

Result<Reply> runStatement(const SiteCall &call, bool isLedgerOnly)
{
    const Result<MemberView> view = loadMemberView(call, call.arguments.getText("CODE"));
    DAYMARK_CHECK(view);
    QJsonArray json;
    QList<QStringList> rows{{Tr::tr("Day"), Tr::tr("Points"), Tr::tr("Balance"), Tr::tr("What"),
                             Tr::tr("By"), Tr::tr("Entry")}};
    for (const QList lines =
             isLedgerOnly
                 ? buildLedgerStatement(view->stats.attendance, view->member.history, view->site)
                 : buildStatement(view->stats, view->member.history, view->site);
         const StatementLine &line : lines) {
        json.append(toStatementJson(line, view->site));
        rows.append(
            {line.day.toString(), formatSignedNumber(line.points), QString::number(line.balance),
             line.isReversed ? Tr::tr("%1 (reversed)").arg(line.description) : line.description,
             line.entry ? line.entry->actor : QString(),
             line.entry ? formatId(line.entry->id) : QString()});
    }
    return Reply{json, json.isEmpty() ? QStringList{Tr::tr("None.")} : formatTable(rows)};
}

Result<Reply> buildLedgerEntryReply(const Result<MemberView> &view)
{
    DAYMARK_CHECK(view);
    const QString id = formatId(view->member.history.ledger.last().id);
    return Reply{QJsonObject{{u"id"_s, id}, {u"points"_s, view->stats.points}},
                 {Tr::tr("Entered as %1. The points of %2 are now %3.")
                      .arg(id, view->member.profile.name, QString::number(view->stats.points))}};
}

Result<Reply> runAdjust(const SiteCall &call)
{
    const Result<int> points = parsePoints(call.arguments.getText("POINTS"));
    DAYMARK_CHECK(points);
    return buildLedgerEntryReply(adjustPoints(call, call.arguments.getText("CODE"), *points,
                                              call.arguments.getText("--reason")));
}

Result<Reply> runReverse(const SiteCall &call)
{
    const std::optional entryId = parseId<EntryId>(call.arguments.getText("ENTRY"));
    if (!entryId) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“%1” is not an entry's id. “daymarkctl ledger CODE” lists them.")
                               .arg(call.arguments.getText("ENTRY")));
    }
    return buildLedgerEntryReply(reverseEntry(call, call.arguments.getText("CODE"), *entryId,
                                              call.arguments.getText("--reason")));
}

Result<Reply> runOutstandingRewards(const SiteCall &call)
{
    const int limit = call.arguments.contains("--limit") ? call.arguments.getText("--limit").toInt()
                                                         : std::numeric_limits<int>::max();
    if (limit < 1)
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("--limit takes a whole number above zero."));
    const Result<OutstandingRewards> outstandingRewards =
        call.arguments.contains("--search")
            ? searchOutstandingRewards(call, call.arguments.getText("--search"), limit)
            : loadOutstandingRewards(call, limit);
    DAYMARK_CHECK(outstandingRewards);
    QJsonArray json;
    QList<QStringList> rows;
    for (const OutstandingRewards::Row &row : outstandingRewards->rows) {
        if (!call.console.isJsonOutput()) {
            rows.append({row.number, row.name, describeOutstandingItems(row.items)});
            continue;
        }
        QJsonObject rewards;
        for (const OutstandingRewards::Item &item : row.items)
            rewards.insert(item.id, item.count);
        json.append(
            QJsonObject{{u"number"_s, row.number}, {u"name"_s, row.name}, {u"rewards"_s, rewards}});
    }
    return Reply{json,
                 formatTable(rows)
                     << (outstandingRewards->totals.isEmpty()
                             ? Tr::tr("Nothing is owed.")
                             : Tr::tr("In all: %1.")
                                   .arg(describeOutstandingItems(outstandingRewards->totals)))};
}

} // namespace

QList<Command> createLedgerCommands()
{
    const Parameter reason =
        makeRequiredParameter("--reason TEXT", Tr::tr("Why; it is kept with the entry"));
    return {
        {.name = "owed",
         .summary = Tr::tr("List who is owed which rewards"),
         .parameters = {{"--search TEXT",
                         Tr::tr("Only members whose name, number or badge matches")},
                        {"--limit N", Tr::tr("List at most so many")}},
         .examples = {"--limit 20"},
         .handler = runOutstandingRewards},
        {.name = "points",
         .summary = Tr::tr("Show the history of a member's points"),
         .parameters = {makeCodeParameter()},
         .examples = {"1001"},
         .handler = +[](const SiteCall &call) { return runStatement(call, false); }},
        {.name = "ledger",
         .summary = Tr::tr("List a member's purchases, hand-overs, grants and adjustments"),
         .parameters = {makeCodeParameter()},
         .examples = {"1001"},
         .handler = +[](const SiteCall &call) { return runStatement(call, true); }},
        {.name = "adjust",
         .summary = Tr::tr("Add points to a member's balance, or take some away"),
         .parameters = {makeCodeParameter(),
                        makeRequiredParameter("POINTS", Tr::tr("Such as 10, or -10")), reason},
         .examples = {"1001 10 --reason 'Brought a friend'"},
         .effect = Command::Effect::Writes,
         .handler = runAdjust},
        {.name = "reverse",
         .summary = Tr::tr("Cancel an entry in a member's ledger"),
         .parameters = {makeCodeParameter(),
                        makeRequiredParameter("ENTRY", Tr::tr("Its id, from “ledger”")), reason},
         .examples = {"1001 3f9c0e5a7b21d846 --reason 'Wrong member'"},
         .effect = Command::Effect::Writes,
         .handler = runReverse},
    };
}

} // namespace daymark::cli

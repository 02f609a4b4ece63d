#include "app/cli/Commands.h"
#include "models/members/Visits.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<Reply> runVisitsAdd(const SiteCall &call)
{
    const Result<DayRange> days = call.arguments.getDayRange("DAYS");
    DAYMARK_CHECK(days);
    const Result<UndoableChange> change = addVisits(call, call.arguments.getText("CODE"), *days);
    DAYMARK_CHECK(change);
    const int addedCount = change->visits.count();
    const int existingCount = days->getLength() - addedCount;
    QStringList lines{Tr::tr("Added %n visit(s).", nullptr, addedCount)};
    if (existingCount > 0)
        lines.append(Tr::tr("%n day(s) had one already.", nullptr, existingCount));
    return Reply{QJsonObject{{u"added"_s, addedCount}, {u"already"_s, existingCount}}, lines};
}

Result<Reply> runVisitsVoid(const SiteCall &call)
{
    const Result<DayRange> days = call.arguments.getDayRange("DAYS");
    DAYMARK_CHECK(days);
    const Result<UndoableChange> change = voidVisits(call, call.arguments.getText("CODE"), *days);
    DAYMARK_CHECK(change);
    const int voidedCount = change->visits.count();
    const QString messageTemplate = voidedCount > 0
                                        ? Tr::tr("Voided %n visit(s) on %1.", nullptr, voidedCount)
                                        : Tr::tr("There was no visit on %1.");
    return Reply{QJsonObject{{u"voided"_s, voidedCount > 0}, {u"count"_s, voidedCount}},
                 {messageTemplate.arg(days->toString())}};
}

} // namespace

QList<Command> createVisitCommands()
{
    return {
        {.name = "visits", .summary = Tr::tr("Correct a member's visits")},
        {.name = "visits add",
         .summary = Tr::tr("Add visits that were not scanned"),
         .parameters = {makeCodeParameter(), makeDaysParameter()},
         .examples = {"1001 2026-03-09", "1001 2026-03-02..2026-03-06"},
         .effect = Command::Effect::Writes,
         .handler = runVisitsAdd},
        {.name = "visits void",
         .summary = Tr::tr("Take back visits"),
         .parameters = {makeCodeParameter(), makeDaysParameter()},
         .examples = {"1001 2026-03-04"},
         .effect = Command::Effect::Writes,
         .handler = runVisitsVoid},
    };
}

} // namespace daymark::cli

#include "app/cli/Commands.h"
#include "app/cli/site/ImpactReply.h"
#include "models/members/Absences.h"
#include "models/site/Sites.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QJsonObject formatRangeJson(DayRange days)
{
    return {{u"from"_s, days.first.toString()}, {u"to"_s, days.last.toString()}};
}

Reply buildAbsenceListReply(QList<Absence> absences)
{
    std::ranges::sort(absences, {}, &Absence::days);
    QJsonArray json;
    QStringList lines;
    for (const Absence &absence : std::as_const(absences)) {
        json.append(formatRangeJson(absence.days));
        lines.append(absence.days.toString());
    }
    return {json, lines.isEmpty() ? QStringList{Tr::tr("None.")} : lines};
}

/// Calls @p applyChange with the DAYS argument. In @p messageTemplate, %1 is the day range.
Result<Reply> applyAbsenceChange(const SiteCall &call, const QString &messageTemplate,
                                 const std::function<Result<UndoableChange>(DayRange)> &applyChange)
{
    const Result<DayRange> days = call.arguments.getDayRange("DAYS");
    DAYMARK_CHECK(days);
    DAYMARK_CHECK(applyChange(*days));
    return Reply{formatRangeJson(*days), {messageTemplate.arg(days->toString())}};
}

Result<Reply> runClosureDryRun(const SiteCall &call, ClosureAction action)
{
    const Result<DayRange> days = call.arguments.getDayRange("DAYS");
    DAYMARK_CHECK(days);
    return previewClosure(call, *days, action).map([&](const ChangeImpact &impact) {
        return appendImpact({formatRangeJson(*days), {}}, impact);
    });
}

Result<Reply> runClosuresAdd(const SiteCall &call)
{
    if (call.arguments.contains("--dry-run"))
        return runClosureDryRun(call, ClosureAction::Add);
    return applyAbsenceChange(call, Tr::tr("Closed on %1."),
                              [&](DayRange days) { return addClosure(call, days); });
}

Result<Reply> runClosuresRemove(const SiteCall &call)
{
    if (call.arguments.contains("--dry-run"))
        return runClosureDryRun(call, ClosureAction::Remove);
    return applyAbsenceChange(call, Tr::tr("Removed the closure on %1."),
                              [&](DayRange days) { return removeClosure(call, days); });
}

Result<Reply> runClosuresList(const SiteCall &call)
{
    return loadSite(call).map(
        [](const Site &site) { return buildAbsenceListReply(site.closures); });
}

Result<Reply> runHoldsAdd(const SiteCall &call)
{
    return applyAbsenceChange(call, Tr::tr("On hold on %1."), [&](DayRange days) {
        return addHold(call, call.arguments.getText("CODE"), days);
    });
}

Result<Reply> runHoldsRemove(const SiteCall &call)
{
    return applyAbsenceChange(call, Tr::tr("Removed the hold on %1."), [&](DayRange days) {
        return removeHold(call, call.arguments.getText("CODE"), days);
    });
}

Result<Reply> runHoldsList(const SiteCall &call)
{
    return call.store.runRead([&](Reader &reader) -> Result<Reply> {
        return findMember(reader, call.arguments.getText("CODE")).map([](const Member &member) {
            return buildAbsenceListReply(member.history.holds);
        });
    });
}

} // namespace

QList<Command> createAbsenceCommands()
{
    return {
        {.name = "closures",
         .summary = Tr::tr("Days when the site is closed, which break no streak")},
        {.name = "closures add",
         .summary = Tr::tr("Close the site, beforehand or afterwards"),
         .parameters = {makeDaysParameter(), makePreviewParameter()},
         .examples = {"2026-12-24..2026-12-26"},
         .effect = Command::Effect::Writes,
         .handler = runClosuresAdd},
        {.name = "closures list",
         .summary = Tr::tr("List the closures"),
         .examples = {"--json"},
         .handler = runClosuresList},
        {.name = "closures remove",
         .summary = Tr::tr("Take days out of the closures"),
         .parameters = {makeDaysParameter(), makePreviewParameter()},
         .examples = {"2026-12-24"},
         .effect = Command::Effect::Writes,
         .handler = runClosuresRemove},
        {.name = "holds",
         .summary = Tr::tr("Days when a member is excused, which break no streak")},
        {.name = "holds add",
         .summary = Tr::tr("Put a member on hold, beforehand or afterwards"),
         .parameters = {makeCodeParameter(), makeDaysParameter()},
         .examples = {"1001 2026-03-07..2026-03-21"},
         .effect = Command::Effect::Writes,
         .handler = runHoldsAdd},
        {.name = "holds list",
         .summary = Tr::tr("List a member's holds"),
         .parameters = {makeCodeParameter()},
         .examples = {"1001"},
         .handler = runHoldsList},
        {.name = "holds remove",
         .summary = Tr::tr("Take days out of a member's holds"),
         .parameters = {makeCodeParameter(), makeDaysParameter()},
         .examples = {"1001 2026-03-15..2026-03-21"},
         .effect = Command::Effect::Writes,
         .handler = runHoldsRemove},
    };
}

} // namespace daymark::cli

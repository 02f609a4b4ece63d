#include "app/cli/Commands.h"
#include "models/context/ClockGuard.h"
#include "models/context/FutureVisits.h"
#include "models/site/Sites.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

QString formatDatingAdvice(const ClockStatus &clockStatus)
{
    return Tr::tr("The earliest batch has %1 of them, over %n day(s). Give the day of its last "
                  "scan with “daymarkctl clock date-scans DATE”.",
                  nullptr, clockStatus.nextBatchDayCount)
        .arg(clockStatus.nextBatchScanCount);
}

Result<Reply> runClockStatus(const SiteCall &call)
{
    const Result<ClockStatus> clockStatus = checkClock(call);
    DAYMARK_CHECK(clockStatus);
    const Result<Site> site = loadSite(call);
    DAYMARK_CHECK(site);
    const auto formatInstant = [&](Instant instant) {
        return site->toLocalTime(instant).toString(Qt::ISODate);
    };

    QStringList lines{(clockStatus->isTrusted
                           ? Tr::tr("The clock says %1, which looks right.")
                           : Tr::tr("The clock says %1, which looks wrong. Set it, or "
                                    "run “daymarkctl clock confirm”."))
                          .arg(formatInstant(clockStatus->now))};
    if (!clockStatus->isTrusted && clockStatus->lastTrustedTime)
        lines.append(Tr::tr("It last looked right at %1.")
                         .arg(formatInstant(*clockStatus->lastTrustedTime)));
    if (clockStatus->conflictingServerTime)
        lines.append(Tr::tr("The server's clock says %1.")
                         .arg(formatInstant(*clockStatus->conflictingServerTime)));
    if (clockStatus->undatedScanCount > 0) {
        lines.append(Tr::tr("%n scan(s) without a date.", nullptr, clockStatus->undatedScanCount));
        if (clockStatus->isTrusted)
            lines.append(formatDatingAdvice(*clockStatus));
    }
    if (clockStatus->futureVisitCount > 0) {
        lines.append(Tr::tr("%n visit(s) in the future, up to %1. Give the true day of the last "
                            "with “daymarkctl clock move-visits DATE”.",
                            nullptr, clockStatus->futureVisitCount)
                         .arg(clockStatus->lastFutureDay.toString()));
    }
    return Reply{QJsonObject{{u"now"_s, formatInstant(clockStatus->now)},
                             {u"believed"_s, clockStatus->isTrusted},
                             {u"lastBelieved"_s, clockStatus->lastTrustedTime
                                                     ? formatInstant(*clockStatus->lastTrustedTime)
                                                     : QJsonValue()},
                             {u"undatedScans"_s, clockStatus->undatedScanCount},
                             {u"futureVisits"_s, clockStatus->futureVisitCount}},
                 lines};
}

Result<Reply> runClockConfirm(const SiteCall &call)
{
    // Replaces Error::Kind::WrongClock, whose hint would suggest running this same command.
    if (const Result<> result = confirmClock(call); !result) {
        Error error = result.error();
        if (error.kind == Error::Kind::WrongClock)
            error.kind = Error::Kind::Refused;
        return makeFailure(error);
    }
    return runClockStatus(call);
}

Result<Reply> runClockDateScans(const SiteCall &call)
{
    const Result<Day> day = call.arguments.getDay("DATE");
    DAYMARK_CHECK(day);
    const Result<int> datedScanCount = assignDayToHeldScans(call, *day);
    DAYMARK_CHECK(datedScanCount);
    const Result<ClockStatus> clockStatus = checkClock(call);
    DAYMARK_CHECK(clockStatus);
    QStringList lines{Tr::tr("Dated %n scan(s).", nullptr, *datedScanCount)};
    if (clockStatus->undatedScanCount > 0) {
        lines.append(Tr::tr("%n scan(s) without a date.", nullptr, clockStatus->undatedScanCount));
        lines.append(formatDatingAdvice(*clockStatus));
    }
    return Reply{QJsonObject{{u"dated"_s, *datedScanCount},
                             {u"undatedScans"_s, clockStatus->undatedScanCount}},
                 lines};
}

Result<Reply> runClockMoveVisits(const SiteCall &call)
{
    const Result<Day> lastDay = call.arguments.getDay("DATE");
    DAYMARK_CHECK(lastDay);
    return moveFutureVisits(call, *lastDay).map([](int movedCount) {
        return Reply{QJsonObject{{u"moved"_s, movedCount}},
                     {Tr::tr("Moved %n visit(s).", nullptr, movedCount)}};
    });
}

} // namespace

QList<Command> createClockCommands()
{
    return {
        {.name = "clock", .summary = Tr::tr("Deal with a clock that looks wrong")},
        {.name = "clock status",
         .summary = Tr::tr("Say whether the clock is believed, and date the scans that can be"),
         .examples = {"--json"},
         .effect = Command::Effect::Writes,
         .handler = runClockStatus},
        {.name = "clock confirm",
         .summary = Tr::tr("Vouch that the clock is right, as after a long closure"),
         .examples = {""},
         .effect = Command::Effect::Writes,
         .handler = runClockConfirm},
        {.name = "clock date-scans",
         .summary = Tr::tr("Give a day to the scans that a restart left without one"),
         .parameters = {makeRequiredParameter(
             "DATE", Tr::tr("The day of the last one; the others keep their spacing"))},
         .examples = {"2026-03-09"},
         .effect = Command::Effect::Writes,
         .handler = runClockDateScans},
        {.name = "clock move-visits",
         .summary = Tr::tr("Move the visits that a wrong clock dated in the future"),
         .parameters = {makeRequiredParameter(
             "DATE", Tr::tr("The day of the last one; the others keep their spacing"))},
         .examples = {"2026-03-09"},
         .effect = Command::Effect::Writes,
         .handler = runClockMoveVisits},
    };
}

} // namespace daymark::cli

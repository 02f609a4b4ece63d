#include "app/cli/Commands.h"
#include "models/checkin/reader/ReaderSetup.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Result<Reply> buildCalibrationReply(const Result<BadgeReaderCalibration> &calibration)
{
    DAYMARK_CHECK(calibration);
    QJsonArray layouts;
    for (const LayoutMismatch &mismatch : calibration->mismatches)
        layouts.append(mismatch.getKey());
    return Reply{QJsonObject{{u"prefix"_s, calibration->prefix},
                             {u"suffix"_s, calibration->suffix},
                             {u"layouts"_s, layouts},
                             {u"keyIntervalMs"_s, qint64{calibration->keyInterval.count()}}},
                 calibration->describeCorrections()};
}

Result<Reply> runReaderLearn(const SiteCall &call)
{
    bool isNumber = false;
    const int intervalMs = call.arguments.getText("--key-interval", u"0"_s).toInt(&isNumber);
    const DecodedScan scan{.text = call.arguments.getText("SCAN"),
                           .keyInterval = std::chrono::milliseconds(isNumber ? intervalMs : -1)};
    return buildCalibrationReply(calibrateReader(call, call.arguments.getText("CODE"), scan));
}

Result<Reply> runReaderShow(const SiteCall &call)
{
    return buildCalibrationReply(loadReaderCalibration(call));
}

Result<Reply> runReaderReset(const SiteCall &call)
{
    return buildCalibrationReply(resetReaderCalibration(call));
}

} // namespace

QList<Command> createReaderCommands()
{
    return {
        {.name = "reader", .summary = Tr::tr("Set up this kiosk's badge reader")},
        {.name = "reader learn",
         .summary = Tr::tr("Learn the reader's prefix, suffix and layout from one card"),
         .parameters =
             {makeRequiredParameter("CODE", Tr::tr("The number or badge on a member's card")),
              makeRequiredParameter("SCAN", Tr::tr("What the reader types for that card")),
              {"--key-interval MS", Tr::tr("The milliseconds between the keys of a slow reader")}},
         .examples = {"0012 ';0012?'"},
         .effect = Command::Effect::Writes,
         .handler = runReaderLearn},
        {.name = "reader show",
         .summary = Tr::tr("Say what is corrected"),
         .examples = {"--json"},
         .handler = runReaderShow},
        {.name = "reader reset",
         .summary = Tr::tr("Take scans just as they come again"),
         .examples = {""},
         .effect = Command::Effect::Writes,
         .handler = runReaderReset},
    };
}

} // namespace daymark::cli

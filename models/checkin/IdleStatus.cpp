#include "models/checkin/IdleStatus.h"

#include "models/checkin/reader/ReaderSetup.h"

using namespace Qt::StringLiterals;

namespace daymark {

Result<IdleStatus> loadIdleStatus(const Context &context)
{
    // Runs first, because it may assign a day to held scans, which then count for today.
    const Result<ClockStatus> clock = checkClock(context);
    DAYMARK_CHECK(clock);
    const Result<SiteToday> today = loadToday(context);
    DAYMARK_CHECK(today);
    const Result<BadgeReaderCalibration> calibration = loadReaderCalibration(context);
    DAYMARK_CHECK(calibration);
    return IdleStatus{*today, *clock, calibration->keyInterval};
}

Result<> checkWritable(const Context &context)
{
    return context.store.runNonBlockingWrite([](Writer &writer) -> Result<> {
        // Rewriting an unchanged value would write no page.
        writer.setLocalValue(u"probe"_s, formatId(generateRandomId<EntryId>()));
        return {};
    });
}

} // namespace daymark

#include "models/reports/ReportContext.h"

#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"
#include "models/store/RetiredYears.h"

using namespace Qt::StringLiterals;

namespace daymark {

Result<ReportTable> ReportContext::runReport(const Context &context, const ReportFilter &filter,
                                             const ReportBuilder &buildReport)
{
    DAYMARK_CHECK(context.requireRole(Role::Desk));
    return context.store.runRead([&](Reader &reader) -> Result<ReportTable> {
        DAYMARK_CHECK(requireCompleteHistory(reader));
        const Site &site = reader.getSite();
        const Day today = site.toDay(context.clock.getCurrentTime());
        const auto *relativeRange = std::get_if<RelativeRange>(&filter.days);
        if (relativeRange)
            DAYMARK_CHECK(getTrustedDay(reader, context.clock));
        const DayRange days = relativeRange ? resolveRelativeRange(*relativeRange, today)
                                            : std::get<DayRange>(filter.days);
        if (days.isEmpty() || !days.first.isSupported() || !days.last.isSupported()) {
            return makeFailure(Error::Kind::Invalid,
                               Tr::tr("A report needs a range that ends no earlier than it starts, "
                                      "within the years 1970 to 2199."),
                               ErrorField::Days);
        }

        const std::unique_ptr<BulkReader> bulkReader = reader.createBulkReader();
        if (!filter.group.isEmpty() && !bulkReader->filterByGroup(filter.group)) {
            return makeFailure(
                Error::Kind::NotFound,
                Tr::tr("Nobody is in a group called “%1”. Check it against the member "
                       "list.")
                    .arg(filter.group),
                ErrorField::Group);
        }
        return buildReport({reader, *bulkReader, site, today, days, std::max(filter.limit, 0)});
    });
}

} // namespace daymark

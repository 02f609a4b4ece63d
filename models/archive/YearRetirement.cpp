#include "models/archive/YearRetirement.h"

#include "models/context/Audit.h"
#include "models/context/ClockGuard.h"
#include "models/core/Tr.h"

namespace daymark {

namespace {

Result<int> parsePastYear(const Context &context, const QString &yearText)
{
    const Result<Day> today =
        context.store.runRead([&](Reader &reader) { return getTrustedDay(reader, context.clock); });
    DAYMARK_CHECK(today);
    const int year = yearText.toInt();
    if (year < Day::getMinDay().toDate().year() || year >= today->toDate().year()) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("“%1” is not a year that is over, such as %2.")
                               .arg(yearText.left(8))
                               .arg(today->toDate().year() - 1));
    }
    return year;
}

Result<ArchiveReport> reconcileBeforeRetirement(const Archive &archive, const ArchiveLogin &login)
{
    const Result<std::unique_ptr<ArchiveSession>> session = archive.openSession(login);
    DAYMARK_CHECK(session);
    return (*session)->reconcileArchive(false);
}

} // namespace

Result<RetirementStatus> loadRetirementStatus(const Context &context, const Archive &archive)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return archive.getRetirementStatus();
}

Result<> retireYears(const Context &context, const Archive &archive, const Sharing &sharing,
                     const ArchiveLogin &login, const QString &lastYearText)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const Result<int> year = parsePastYear(context, lastYearText);
    DAYMARK_CHECK(year);
    DAYMARK_CHECK(archive.validateLogin(login));
    DAYMARK_CHECK(sharing.runSync(Sharing::SyncMode::Incremental));
    DAYMARK_CHECK(reconcileBeforeRetirement(archive, login));
    DAYMARK_CHECK(archive.recordRetirement(login, *year, [&](Writer &writer) {
        writeAuditEntry(writer, context, {AuditCode::YearsRetired, {QString::number(*year)}});
    }));

    // The last step of a full merge deletes the bitmaps of retired years.
    Result<> merged = sharing.runSync(Sharing::SyncMode::Full);
    if (!merged) {
        merged.error().message =
            Tr::tr(
                "The years are retired, but still take up room on the server. Run this again. %1")
                .arg(merged.error().message);
    }
    return merged;
}

Result<> fetchRetiredYears(const Context &context, const Archive &archive, const QString &source,
                           const QString &caFile)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    return archive.fetchRetiredVisits(source, caFile);
}

Result<ServerReport> joinSiteWithHistory(const Archive &archive, const Sharing &sharing,
                                         const ServerLogin &login, const QString &site,
                                         const QString &source, const QString &caFile)
{
    const Result<MarkedDaysSource> history = archive.createHistorySource(source, caFile);
    DAYMARK_CHECK(history);
    return sharing.joinSite(login, site, *history);
}

} // namespace daymark

#include "storage/archive/RetiredVisitSources.h"

#include "storage/archive/Rebuild.h"
#include "storage/archive/Schema.h"

#include <QFile>

namespace daymark {

namespace {

Result<> readArchiveMarkedDays(archive::Connection &connection, const QString &siteId,
                               const MarkedDaysVisitor &visitor)
{
    const Result<archive::State> state = archive::inspectArchive(connection);
    DAYMARK_CHECK(state);
    DAYMARK_CHECK(archive::requireCompleteArchive(connection, *state));
    DAYMARK_CHECK(archive::requireUsableDatabase(connection, *state, siteId));
    return archive::forEachSourceDataPage(connection, [&](const auto &page) -> Result<> {
        for (const auto &[id, sourceData] : page)
            visitor(id, sourceData.days);
        return {};
    });
}

} // namespace

MarkedDaysSource makeArchiveDaysSource(const archive::Address &address)
{
    return [address](const QString &siteId, const MarkedDaysVisitor &visitor) -> Result<> {
        const auto connection = archive::Connection::openConnection(address);
        DAYMARK_CHECK(connection);
        return (*connection)->runTransaction([&] {
            return readArchiveMarkedDays(**connection, siteId, visitor);
        });
    };
}

Result<MarkedDaysSource> makeRetiredVisitSource(const QString &location, const QString &caFile,
                                                const BackupHistoryReader &readBackupMarkedDays)
{
    // A mistyped URL, which may contain a password, must not be echoed in a file-not-found error.
    if (location.contains(u':') && !QFile::exists(location))
        return archive::Address::parseUrl(location, caFile).map(makeArchiveDaysSource);
    return MarkedDaysSource(std::bind_front(readBackupMarkedDays, location));
}

} // namespace daymark

#pragma once

#include "models/rules/Site.h"
#include "models/store/BulkReader.h"
#include "models/store/MemberQuery.h"

#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>

namespace daymark {

/// A pagination cursor into records that are sorted by timestamp and name.
struct RecordCursor
{
    Instant timestamp = Instant::max();
    QString name;
};

/// One consistent view of a site, valid only inside Store::runRead() or Store::runWrite(). Its
/// functions do not report storage failures. The first failure is latched, later calls return empty
/// results, and the transaction returns that failure regardless of its body's result.
class Reader
{
public:
    virtual ~Reader() = default;

    [[nodiscard]] virtual const Site &getSite() = 0;
    /// Returns the id of this data directory in the visit log and the ledger.
    [[nodiscard]] virtual KioskId getKioskId() = 0;

    /// Returns the records of @p owner whose names start with @p prefix, sorted by name, tombstones
    /// included.
    [[nodiscard]] virtual QList<Record> getRecords(MemberId owner, const QString &prefix = {}) = 0;
    /// Returns up to @p limit records older than @p before, newest first, without tombstones. @p
    /// prefix is a site record prefix, up to its first slash, or the ledger prefix, which selects
    /// the entries of all members.
    [[nodiscard]] virtual QList<Record> getNewestRecords(const QString &prefix, int limit,
                                                         const RecordCursor &before = {}) = 0;
    /// Returns every day ever marked for the id @p member itself. loadMember() applies voids and
    /// merges.
    [[nodiscard]] virtual DaySet getMarkedDays(MemberId member) = 0;
    /// Returns the scans of @p member on @p day, earliest first. The log may have gaps on a shared
    /// site.
    [[nodiscard]] virtual QList<Scan> getScans(MemberId member, Day day) = 0;

    /// Returns the ids whose number or badge is @p code. findMember() follows their merges.
    [[nodiscard]] virtual QList<MemberId> findMembersByCode(const QString &code) = 0;
    /// Returns the codes that more than one id has, even if those ids are merged. Scans all codes.
    [[nodiscard]] virtual QStringList findDuplicateCodes() = 0;
    /// Returns one id for each member that matches @p query, excluding erased members.
    [[nodiscard]] virtual QList<MemberId> queryMemberIds(const MemberQuery &query) = 0;
    /// Returns up to @p count rows of the result of @p query, starting at @p offset. Further slices
    /// of the same query are cheap.
    [[nodiscard]] virtual MemberSlice queryMemberSlice(const MemberQuery &query, int offset,
                                                       int count) = 0;
    /// Returns the best @p limit name matches for @p text, sorted by name, excluding archived
    /// members. Unlike queryMemberIds(), its cost is independent of the site's size.
    [[nodiscard]] virtual QList<MemberId> suggestMembers(const QString &text, int limit) = 0;
    /// Returns every group that has a member, sorted.
    [[nodiscard]] virtual QStringList getGroups() = 0;
    [[nodiscard]] virtual QList<MemberSummary>
    getMemberSummaries(const QList<MemberId> &members) = 0;
    /// Returns the number of members who visited on @p day, with voids and merges applied.
    [[nodiscard]] virtual int countVisitors(Day day) = 0;
    /// Creates a reader for queries over all members.
    [[nodiscard]] virtual std::unique_ptr<BulkReader> createBulkReader() = 0;
    /// Returns the members whose scans were stored, since the last call, other than by this Store's
    /// saveChanges(). Returns std::nullopt if that is unknown, or if any other member data has
    /// changed, from any source.
    [[nodiscard]] virtual std::optional<QList<MemberId>> takeExternallyScannedMembers() = 0;

    /// Returns the values whose names start with @p prefix, keyed by name. They are local to this
    /// data directory and never synced.
    [[nodiscard]] virtual QMap<QString, QString> getLocalValues(const QString &prefix) = 0;
    [[nodiscard]] QString getLocalValue(const QString &name)
    {
        return getLocalValues(name).value(name);
    }
};

class Writer : public Reader
{
public:
    /// Saves local changes, and queues them if the site is shared. Each record replaces the one
    /// with the same name; its timestamp is raised above the old one's if the clock is behind that.
    virtual void saveChanges(const Changes &changes) = 0;
    /// An empty @p value removes the entry.
    virtual void setLocalValue(const QString &name, const QString &value) = 0;
};

/// A site's data. An instance belongs to one thread; any number may be open on one data directory,
/// in any number of processes.
class Store
{
public:
    /// Checks a member's balance and returns the ledger record that spends from it. It may be
    /// called more than once.
    using SpendPlanner = std::function<Result<Record>(Reader &)>;

    virtual ~Store() = default;

    /// Runs @p body, which takes a Reader and returns a Result, on a snapshot.
    template<typename Body>
    auto runRead(Body body)
    {
        return runTypedTransaction<Reader>(Access::Read, body);
    }

    /// Runs @p body, which takes a Writer and returns a Result, in one transaction. On success all
    /// changes are durable; on failure nothing has changed.
    template<typename Body>
    auto runWrite(Body body)
    {
        return runTypedTransaction<Writer>(Access::Write, body);
    }

    /// Like runWrite(), but does not wait for another writer, such as an import. @p body may save
    /// scans, records and local values, but new records and values may become visible only after
    /// that writer finishes.
    template<typename Body>
    auto runNonBlockingWrite(Body body)
    {
        return runTypedTransaction<Writer>(Access::NonBlockingWrite, body);
    }

    /// Saves the record that @p planner returns, provided that no concurrent spend can have used
    /// the same points or reward.
    virtual Result<> commitSpend(const SpendPlanner &planner) = 0;

    /// Returns a value that changes on every commit to this data directory, by any connection.
    /// Cheap enough to poll.
    virtual Result<qint64> getRevision() = 0;

    /// Compacts the check-in journal now, which would otherwise be left to the next process that
    /// opens the store.
    virtual Result<> compactJournal() = 0;

    /// Like runWrite(), for an import: creates a backup first, and fails if that fails.
    template<typename Body>
    std::invoke_result_t<Body, Writer &> runWriteAfterBackup(Body body)
    {
        DAYMARK_CHECK(createPreImportBackup());
        return runWrite(body);
    }

protected:
    enum class Access { Read, Write, NonBlockingWrite };
    using Transaction = std::function<Result<>(Writer &)>;

    /// Does nothing by default: only the store of a data directory has a backup location.
    virtual Result<> createPreImportBackup() { return {}; }
    virtual Result<> runTransaction(Access access, const Transaction &transaction) = 0;

private:
    template<typename View, typename Body>
    std::invoke_result_t<Body, View &> runTypedTransaction(Access access, Body &body)
    {
        std::optional<std::invoke_result_t<Body, View &>> result;
        DAYMARK_CHECK(runTransaction(access, [&](View &view) -> Result<> {
            DAYMARK_CHECK(result.emplace(body(view)));
            return {};
        }));
        return std::move(*result);
    }
};

} // namespace daymark

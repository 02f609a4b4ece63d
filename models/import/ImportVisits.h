#pragma once

#include "models/context/Context.h"
#include "models/import/ImportReport.h"
#include "models/import/Progress.h"

namespace daymark {

/// The fields that identify a person in a log. Any of them may be blank.
struct Attendee
{
    QString number; ///< A member number or a badge.
    QString badge;
    QString email;
    QString name;

    friend bool operator==(const Attendee &, const Attendee &) = default;
};

/// Receives the visits of a source, in any order and with duplicates. Memory grows with the number
/// of attendees, not of rows. `line` is any number that locates the row for the user. A row that
/// matches no member or has a future day is skipped and reported; on a failure the source must stop
/// and return it.
class VisitSink
{
public:
    virtual ~VisitSink() = default;

    /// Returns the site, for converting times to days.
    [[nodiscard]] virtual const Site &getSite() const = 0;

    virtual Result<> addVisits(int line, const Attendee &attendee, Day day) = 0;
    virtual Result<> addVisits(int line, const Attendee &attendee, const DaySet &days) = 0;
    /// Reports a row that the source cannot parse.
    virtual void skipRow(int line, const QString &reason) = 0;
    /// Counts an absence or a check-out.
    virtual void recordNonVisit() = 0;
};

/// Called once, inside a read transaction, so it must not use the store.
using VisitSource = std::function<Result<>(VisitSink &, const Progress &)>;

struct VisitImportOptions
{
    bool isDryRun = false; ///< Reports the result without writing anything.
    /// Creates members for unknown attendees instead of skipping them.
    bool shouldCreateMembers = false;
    Progress progress;
};

/// Imports the visits of @p source atomically. @p source passes each to VisitSink::addVisits().
Result<ImportReport> importVisits(const Context &context, const VisitSource &source,
                                  const VisitImportOptions &options);

} // namespace daymark

#pragma once

#include "models/context/Context.h"
#include "models/export/TableWriter.h"

/// Exports a site's data as spreadsheet files. Each export reads one snapshot, does not block
/// check-ins, omits erased members, and returns its row count.
namespace daymark {

struct ExportRequest
{
    QString path;                                      ///< Ends in .csv or .xlsx.
    QString group;                                     ///< Empty for all members.
    DayRange days{Day::getMinDay(), Day::getMaxDay()}; ///< Applies to visits and ledger entries.
};

/// Uses the headings and status keys that the importer accepts, regardless of language.
Result<qint64> exportMembers(const Context &context, const TableWriter &writer,
                             const ExportRequest &request);
/// Writes a row for each visited day, sorted by number and date. The importer accepts this format
/// too.
Result<qint64> exportVisits(const Context &context, const TableWriter &writer,
                            const ExportRequest &request);
/// Writes every purchase, hand-over, make-up, grant, adjustment and reversal.
Result<qint64> exportLedger(const Context &context, const TableWriter &writer,
                            const ExportRequest &request);

/// A @p table with contact details requires Role::Admin, and is recorded in the audit trail.
Result<qint64> exportReport(const Context &context, const TableWriter &writer,
                            const ReportTable &table, const QString &path);

} // namespace daymark

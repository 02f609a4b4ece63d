#pragma once

#include "models/import/ImportHistory.h"

#include <QHash>

namespace daymark::backup {

/// The imports that a site has and its backup lacks. What they wrote is an edit, even under a
/// record name that is otherwise a fact.
class LaterImports
{
public:
    /// Both readers must outlive the result.
    static Result<LaterImports> loadImports(Reader &current, Reader &backup);

    [[nodiscard]] qsizetype getCount() const { return m_imports.size(); }
    [[nodiscard]] DaySet getImportedDays(MemberId member) const { return m_days.value(member); }

    /// Returns the current @p record as it would be without these imports, or nothing if one of
    /// them created it.
    [[nodiscard]] std::optional<Record> revertRecord(Record record) const;

private:
    LaterImports(Reader &current, Reader &backup)
        : m_current(current)
        , m_backup(backup)
    {}

    [[nodiscard]] bool isImportedLedgerEntry(const Record &record) const;

    Reader &m_current;
    Reader &m_backup;
    QList<PastImport> m_imports; ///< Newest first.
    QHash<MemberId, Instant> m_addedAt;
    QHash<MemberId, DaySet> m_days;
};

} // namespace daymark::backup

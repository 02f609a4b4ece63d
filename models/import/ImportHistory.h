#pragma once

#include "models/context/Context.h"
#include "models/core/AuditEvent.h"

/// Undo data for the most recent imports, stored on the machine that ran them. It holds only ids
/// and days. Personal data is in a record that the member owns, so erasing the member deletes it.
namespace daymark {

constexpr qsizetype maxUndoableImports = 10;

struct PastImport
{
    EntryId id{};
    Instant timestamp;
    QString actor;
    AuditEvent event;
};

/// One change that an import made to one member.
struct ImportStep
{
    enum class Kind : char { Added = 'a', Updated = 'u', Visited = 'v' };

    MemberId member{};
    Kind kind = Kind::Added;
    DaySet days;
};

/// A record that an import wrote, and its previous value.
struct Replacement
{
    Record record;
    QString previousValue;
};

/// Followed by the import's id: the member's replacements, as JSON.
inline constexpr QLatin1StringView replacementsPrefix{"import/"};

[[nodiscard]] Record makeReplacementsRecord(MemberId member, EntryId import,
                                            const QList<Replacement> &replacements, Instant now);
[[nodiscard]] QList<Replacement> readReplacements(Reader &reader, MemberId member, EntryId import);

/// Returns a token that changes with every import and every undo.
[[nodiscard]] QString getImportRevision(Reader &reader);
/// Returns the imports, oldest first.
Result<QList<PastImport>> loadPastImports(Reader &reader);
[[nodiscard]] QList<ImportStep> loadImportSteps(Reader &reader, EntryId import);

void saveImportHistory(Writer &writer, const PastImport &import, const QList<ImportStep> &steps);
void removeImportHistory(Writer &writer, EntryId import, Instant now);

/// A site without replicas undoes visits by clearing their bits, which leaves no record to override
/// an older backup in a merge. Stores @p undoneVisits compactly if their bits were cleared.
void rememberClearedVisits(Writer &writer, const QList<ImportStep> &undoneVisits);
[[nodiscard]] bool hasClearedVisits(Reader &reader);
/// Saves an import void for each cleared visit that has not been marked again. Call it once the
/// site is shared, before any visits are merged.
void voidClearedVisits(Writer &writer);

} // namespace daymark

#include "models/import/ImportVisits.h"

#include "models/context/ClockGuard.h"
#include "models/context/ScanChanges.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/import/AttendeeResolver.h"
#include "models/import/ImportWriter.h"
#include "models/import/Limits.h"
#include "models/import/OpeningPoints.h"
#include "models/members/Members.h"
#include "models/members/RemovedMembers.h"
#include "models/store/LedgerRecords.h"

#include <QSet>

namespace daymark {

namespace {

using Entry = AttendeeResolver::Entry;

/// The visits of a source, together with the matching state from one snapshot of the site.
struct CollectedVisits
{
    ImportReport report;
    int validVisitCount = 0; ///< Member-days, including duplicates.
    QList<Entry> entries;
    QString revision;

    void updateReport()
    {
        report.addedCount = report.addedMemberCount = 0;
        report.memberCount = static_cast<int>(entries.size());
        report.preview.clear();
        DaySet days;
        for (const Entry &personVisits : std::as_const(entries)) {
            report.addedCount +=
                (personVisits.sourceDays - personVisits.visitedDays - personVisits.voidedDays)
                    .count();
            report.addedMemberCount += personVisits.isNew() ? 1 : 0;
            days |= personVisits.sourceDays;
            if (report.preview.size() < ImportReport::maxPreviewRows)
                report.preview.append({personVisits.profile, personVisits.sourceDays});
        }
        report.unchangedCount = validVisitCount - report.addedCount;
        if (!days.isEmpty())
            report.days = days.getBounds();
    }
};

class VisitCollector final : public VisitSink
{
public:
    VisitCollector(Reader &reader, bool shouldCreateMembers, Instant now)
        : m_site(reader.getSite())
        , m_today(m_site.toDay(now))
        , m_resolver(reader, shouldCreateMembers, now)
        , m_collected{.revision = getImportRevision(reader)}
    {}

    [[nodiscard]] const Site &getSite() const override { return m_site; }

    Result<> addVisits(int line, const Attendee &attendee, Day day) override
    {
        DAYMARK_CHECK(checkLimits());
        if (const Result<> allowed = validateVisitDay(day, m_today); !allowed)
            skipRow(line, allowed.error().message);
        else if (Entry *personVisits = findEntry(line, attendee))
            collectVisit(line, *personVisits, day);
        return {};
    }

    Result<> addVisits(int line, const Attendee &attendee, const DaySet &days) override
    {
        DAYMARK_CHECK(checkLimits());
        const DaySet allowed = days.getIntersection({Day::getMinDay(), m_today});
        Entry *personVisits = allowed.isEmpty() ? nullptr : findEntry(line, attendee);
        if (allowed != days)
            skipRow(line,
                    validateVisitDay((days - allowed).getBounds().first, m_today).error().message);
        if (!personVisits)
            return {};
        const DaySet nonVoidedDays = allowed - personVisits->voidedDays;
        personVisits->sourceDays |= nonVoidedDays;
        m_collected.validVisitCount += nonVoidedDays.count();
        for (const QList voided = (allowed - nonVoidedDays).toList(); const Day day : voided)
            collectVisit(line, *personVisits, day);
        return {};
    }

    void skipRow(int line, const QString &reason) override
    {
        m_collected.report.addSkippedRow(line, reason);
    }
    void recordNonVisit() override { ++m_collected.report.nonVisitCount; }

    CollectedVisits takeResult()
    {
        m_collected.entries = std::move(m_resolver.getEntries());
        m_collected.entries.removeIf(
            [](const Entry &personVisits) { return personVisits.sourceDays.isEmpty(); });
        m_collected.updateReport();
        return std::move(m_collected);
    }

private:
    Result<> checkLimits() const
    {
        if (m_resolver.getAttendeeCount() <= limits::maxMembers
            && m_collected.validVisitCount <= limits::maxVisits)
            return {};
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("One import takes up to %L1 people and %L2 visits. Split it into "
                                  "smaller ones.")
                               .arg(limits::maxMembers)
                               .arg(limits::maxVisits));
    }

    Entry *findEntry(int line, const Attendee &attendee)
    {
        const Result<qsizetype> &entryIndex = m_resolver.findEntryIndex(attendee);
        if (!entryIndex)
            skipRow(line, entryIndex.error().message);
        return entryIndex ? &m_resolver.getEntries()[*entryIndex] : nullptr;
    }

    void collectVisit(int line, Entry &personVisits, Day day)
    {
        if (personVisits.voidedDays.contains(day)) {
            skipRow(line, Tr::tr("Staff have voided the visit of %1 on %2, and it stays void.")
                              .arg(personVisits.profile.name, day.toString()));
            return;
        }
        personVisits.sourceDays.insert(day);
        ++m_collected.validVisitCount;
    }

    Site m_site;
    Day m_today;
    AttendeeResolver m_resolver;
    CollectedVisits m_collected;
};

/// Adds @p personVisits, under the id of their removed entry if there is one, and sets their id and
/// days.
Result<> createImportedMember(Writer &writer, ImportWriter &importWriter, Entry &personVisits,
                              RemovedMemberIndex &removedMembers, QSet<QString> &newCodes,
                              Instant now)
{
    Profile profile = personVisits.profile;
    const std::optional<MemberId> reusedId = removedMembers.takeReusableId(profile);
    const Member member = reusedId ? loadMember(writer, *reusedId) : Member();
    profile.badges += listReusableCardCodes(writer, member);
    if (profile.number.isEmpty()) {
        profile.number = generateUnusedNumber(
            writer, [&](const QString &number) { return newCodes.contains(number); });
        newCodes.insert(profile.number);
    }
    if (profile.name.isEmpty())
        profile.name = profile.number;
    Result<ProfileChange> change = planProfileChange(writer, member, profile, now);
    if (!change) {
        return makeFailure(
            Error::Kind::Refused,
            Tr::tr("The members changed while the visits were being read, so nothing was "
                   "imported. Import them again."));
    }
    if (std::optional entry = makeOpeningEntry(change->id, member.history, 0)) {
        entry->timestamp = now;
        entry->day = writer.getSite().toDay(now);
        entry->kiosk = writer.getKioskId();
        change->records.append(makeLedgerRecord(change->id, *entry));
    }
    importWriter.addMember(change->id, change->records);
    personVisits.readDays(member);
    personVisits.id = change->id;
    return {};
}

Result<ImportReport> saveCollectedVisits(Writer &writer, const Context &context,
                                         CollectedVisits &collected, const Progress &progress)
{
    // Scans, voids, merges and erasures since the snapshot all combine correctly with the visits.
    // Only another import could make this one record days that it did not add.
    const bool isStale = getImportRevision(writer) != collected.revision;
    QSet<QString> newCodes;
    for (Entry &personVisits : collected.entries) {
        if (personVisits.isNew()) {
            for (const QString &code :
                 personVisits.profile.badges + QStringList{personVisits.profile.number})
                newCodes.insert(normalizeCode(code));
        } else if (isStale) {
            personVisits.readDays(loadMember(writer, personVisits.id));
        }
    }
    collected.updateReport();

    ImportWriter importWriter(writer, context);
    RemovedMemberIndex removedMembers(writer);
    for (qsizetype processedCount = 0; Entry & personVisits : collected.entries) {
        DAYMARK_CHECK(progress.reportProgress(processedCount++, collected.entries.size()));
        if (personVisits.isNew())
            DAYMARK_CHECK(createImportedMember(writer, importWriter, personVisits, removedMembers,
                                               newCodes, context.clock.getCurrentTime()));
        if (const DaySet days =
                personVisits.sourceDays - personVisits.visitedDays - personVisits.voidedDays;
            !days.isEmpty())
            importWriter.addVisits(personVisits.id, days, personVisits.undoneDays);
    }
    importWriter.finishImport(
        {AuditCode::VisitsImported, {QString::number(collected.report.addedCount)}});
    return progress.reportProgress(1, 1).map([&] { return collected.report; });
}

} // namespace

Result<ImportReport> importVisits(const Context &context, const VisitSource &source,
                                  const VisitImportOptions &options)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const double readFraction = options.isDryRun ? 1 : 0.8;
    Result<CollectedVisits> collected =
        context.store.runRead([&](Reader &reader) -> Result<CollectedVisits> {
            const Result<Instant> now = getTrustedTime(reader, context.clock);
            DAYMARK_CHECK(now);
            VisitCollector collector(reader, options.shouldCreateMembers, *now);
            DAYMARK_CHECK(source(collector, options.progress.makeSubrange(0, readFraction)));
            return collector.takeResult();
        });
    DAYMARK_CHECK(collected);
    if (options.isDryRun || collected->report.addedCount == 0)
        return collected->report;
    return context.store.runWriteAfterBackup([&](Writer &writer) {
        return saveCollectedVisits(writer, context, *collected,
                                   options.progress.makeSubrange(readFraction, 1));
    });
}

} // namespace daymark

#include "models/import/ImportMembers.h"

#include "models/context/ClockTrust.h"
#include "models/core/Names.h"
#include "models/core/Tr.h"
#include "models/import/ImportRecords.h"
#include "models/import/ImportWriter.h"
#include "models/import/OpeningPoints.h"
#include "models/import/RosterMatcher.h"
#include "models/members/Members.h"
#include "models/members/RemovedMembers.h"
#include "models/store/LedgerRecords.h"

#include <QHash>
#include <QSet>

namespace daymark {

namespace {

Profile applyRosterRow(Profile profile, const RosterRow &source, Day today)
{
    Profile row = source.profile;
    if (source.hasPartialName && !isNameless(profile))
        row.name.clear();
    if (profile.number.isEmpty())
        profile.number = row.number;
    for (const auto field : {&Profile::name, &Profile::notes}) {
        if (!(row.*field).isEmpty())
            profile.*field = row.*field;
    }
    for (const ProfileField &field : getDetailFields()) {
        if (const QString text = field.formatValue(row); !text.isEmpty())
            std::ignore = field.parseValue(profile, text);
    }
    profile.badges += row.badges;
    profile.groups += row.groups;
    if (row.expires || source.neverExpires)
        profile.expires = row.expires;
    if (source.status != MemberStatus::Expired) {
        profile.status = source.status.value_or(profile.status);
    } else if (!row.expires && profile.expires.value_or(today) >= today) {
        // The file marks the membership as expired, but has no expiry date.
        profile.expires = today - 1;
    }
    return profile;
}

/// The changes that importing a roster would make, computed from one snapshot of the site.
class RosterImportPlan
{
public:
    static Result<RosterImportPlan> buildPlan(Reader &reader, const Context &context,
                                              const Roster &roster, const Progress &progress)
    {
        RosterImportPlan plan(reader, context, roster);
        QList<SkippedRow> skipped = roster.skippedRows;
        const Result<QList<RosterMatch>> matches =
            matchRoster(reader, roster.rows, progress.makeSubrange(0, 0.4));
        DAYMARK_CHECK(matches);
        const Progress planProgress = progress.makeSubrange(0.4, 1);
        for (qsizetype index = 0; index < matches->size(); ++index) {
            DAYMARK_CHECK(planProgress.reportProgress(index, matches->size()));
            const RosterRow &row = roster.rows.at(index);
            if (const Result<> rowResult = plan.planRow(reader, row, matches->at(index));
                !rowResult)
                skipped.append({row.line, rowResult.error().message});
            else if (plan.m_report.preview.size() < ImportReport::maxPreviewRows)
                plan.m_report.preview.append({row.profile});
        }
        std::ranges::sort(skipped, {}, &SkippedRow::line);
        for (const SkippedRow &row : std::as_const(skipped))
            plan.m_report.addSkippedRow(row.line, row.reason);
        return plan;
    }

    [[nodiscard]] const ImportReport &getReport() const { return m_report; }
    [[nodiscard]] bool isEmpty() const { return m_changes.isEmpty(); }

    /// False if another import has run since, one of the new numbers and badges was assigned, or
    /// the set of removed members has changed.
    [[nodiscard]] bool isStillValid(Reader &reader) const
    {
        return getImportRevision(reader) == m_revision
               && reader.createBulkReader()->listRemovedMembers() == m_removedIds
               && std::all_of(m_newCodes.keyBegin(), m_newCodes.keyEnd(), [&](const QString &code) {
                      return reader.findMembersByCode(code).size()
                             == findRemovedMembers(reader, code).size();
                  });
    }

    Result<ImportReport> applyPlan(Writer &writer, const Context &context,
                                   const Progress &progress) const
    {
        if (isEmpty())
            return m_report;
        ImportWriter importWriter(writer, context);
        for (qsizetype processedCount = 0; const Change &change : m_changes) {
            DAYMARK_CHECK(progress.reportProgress(processedCount++, m_changes.size()));
            if (change.isNew)
                importWriter.addMember(change.member, change.records);
            else
                importWriter.updateMember(change.member, change.records);
        }
        importWriter.finishImport(
            {AuditCode::MembersImported,
             {QString::number(m_report.addedCount), QString::number(m_report.updatedCount)}});
        return progress.reportProgress(1, 1).map([this] { return m_report; });
    }

private:
    struct Change
    {
        MemberId member{};
        bool isNew = false;
        QList<Record> records;
    };

    RosterImportPlan(Reader &reader, const Context &context, const Roster &roster)
        : m_revision(getImportRevision(reader))
        , m_actor(context.actor)
        , m_now(getTrustedTimestamp(reader, context.clock))
        , m_today(reader.getSite().toDay(m_now))
        , m_removedIds(reader.createBulkReader()->listRemovedMembers())
        , m_removedMembers(reader)
    {
        for (const RosterRow &row : roster.rows) {
            for (const QString &code : row.profile.badges + QStringList{row.profile.number})
                m_codesInFile.insert(normalizeCode(code));
        }
    }

    Result<> planRow(Reader &reader, const RosterRow &row, const RosterMatch &match)
    {
        using Kind = RosterMatch::Kind;
        if (match.kind == Kind::Invalid)
            return makeFailure(Error::Kind::Refused, match.reason);
        if (match.kind == Kind::Redundant) {
            ++m_report.unchangedCount;
            return {};
        }
        const std::optional<MemberId> storedId = match.kind == Kind::Existing
                                                     ? match.member
                                                     : m_removedMembers.takeReusableId(row.profile);
        const Member member = storedId ? loadProfile(reader, *storedId) : Member();
        // A reused id keeps no field of the import that was undone.
        const Profile currentPlan = member.isRemoved ? Profile() : member.profile;
        const std::optional<int> points = member.isRemoved ? row.points.value_or(0) : row.points;
        Profile targetProfile = applyRosterRow(currentPlan, row, m_today);
        for (const QStringList codes = listReusableCardCodes(reader, member);
             const QString &code : codes) {
            if (!m_codesInFile.contains(normalizeCode(code)))
                targetProfile.badges.append(code);
        }
        if (targetProfile.number.isEmpty()) {
            targetProfile.number = generateUnusedNumber(reader, [&](const QString &number) {
                return m_codesInFile.contains(number) || m_newCodes.contains(number);
            });
        }
        Result<ProfileChange> change = planProfileChange(reader, member, targetProfile, m_now);
        DAYMARK_CHECK(change);
        DAYMARK_CHECK(reserveCodes(currentPlan, change->profile, row.line));
        if (std::optional entry =
                points ? makeOpeningEntry(change->id, member.history, *points) : std::nullopt) {
            entry->timestamp = m_now;
            entry->day = m_today;
            entry->kiosk = reader.getKioskId();
            entry->actor = m_actor;
            change->records.append(makeLedgerRecord(change->id, *entry));
        }
        if (!change->records.isEmpty())
            m_changes.append({change->id, match.kind == Kind::New, change->records});
        if (match.kind == Kind::New)
            ++m_report.addedCount;
        else
            ++(change->records.isEmpty() ? m_report.unchangedCount : m_report.updatedCount);
        return {};
    }

    Result<> reserveCodes(const Profile &before, const Profile &after, int line)
    {
        QStringList keys;
        for (const QString &code : after.badges + QStringList{after.number}) {
            if (code == before.number || before.badges.contains(code))
                continue;
            keys.append(normalizeCode(code));
            if (const int otherLine = m_newCodes.value(keys.last())) {
                return makeFailure(
                    Error::Kind::Refused,
                    Tr::tr("Line %1 has “%2” too. A number or badge is one person's.")
                        .arg(QString::number(otherLine), code));
            }
        }
        for (const QString &key : std::as_const(keys))
            m_newCodes.insert(key, line);
        return {};
    }

    ImportReport m_report;
    QList<Change> m_changes;
    QString m_revision;
    QString m_actor;
    Instant m_now;
    Day m_today;
    QList<MemberId> m_removedIds;
    RemovedMemberIndex m_removedMembers;
    QSet<QString> m_codesInFile;
    QHash<QString, int> m_newCodes; ///< Maps each new code to its line in the file.
};

} // namespace

Result<ImportReport> importMembers(const Context &context, const TableReader &reader,
                                   const ImportOptions &options)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    const Result<Table> table = Roster::openTable(reader, options);
    DAYMARK_CHECK(table);
    DAYMARK_CHECK(table->requireSingleMatchingSheet());
    const Progress readProgress = options.progress.makeSubrange(0, options.isDryRun ? 1 : 0.35);
    const Result<Roster> roster =
        Roster::readRoster(*table, options, readProgress.makeSubrange(0, 0.3));
    DAYMARK_CHECK(roster);
    // Planned on a snapshot, so that other writers are blocked only while the differences are
    // written.
    const Result<RosterImportPlan> plan = context.store.runRead([&](Reader &snapshot) {
        return RosterImportPlan::buildPlan(snapshot, context, *roster,
                                           readProgress.makeSubrange(0.3, 1));
    });
    DAYMARK_CHECK(plan);

    const auto savePlan = [&](Writer &writer) -> Result<ImportReport> {
        const Progress saveProgress = options.progress.makeSubrange(0.35, 1);
        const Result<RosterImportPlan> currentPlan =
            plan->isStillValid(writer)
                ? plan
                : RosterImportPlan::buildPlan(writer, context, *roster,
                                              saveProgress.makeSubrange(0, 0));
        DAYMARK_CHECK(currentPlan);
        return currentPlan->applyPlan(writer, context, saveProgress);
    };
    Result<ImportReport> report = options.isDryRun || plan->isEmpty()
                                      ? plan->getReport()
                                      : context.store.runWriteAfterBackup(savePlan);
    if (report)
        table->populateReportSource(roster->columns, *report);
    return report;
}

} // namespace daymark

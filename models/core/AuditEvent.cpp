#include "models/core/AuditEvent.h"

#include "models/core/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <optional>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

struct AuditDefinition
{
    AuditCode code;
    const char
        *key; ///< Stored in records: never change or reuse a key, or change its argument count.
    const char *sourceText;
};

constexpr auto auditDefinitions = std::to_array<AuditDefinition>({
    {AuditCode::MemberAdded, "member-added", QT_TRANSLATE_NOOP("daymark::Tr", "Added the member")},
    {AuditCode::MemberEdited, "member-edited",
     QT_TRANSLATE_NOOP("daymark::Tr", "Changed the member's details")},
    {AuditCode::MemberStatusSet, "member-status-set",
     QT_TRANSLATE_NOOP("daymark::Tr", "Set the member's status to %1")},
    {AuditCode::MemberMerged, "member-merged",
     QT_TRANSLATE_NOOP("daymark::Tr", "Merged a duplicate into the member")},
    {AuditCode::MemberUnmerged, "member-unmerged",
     QT_TRANSLATE_NOOP("daymark::Tr", "Undid a merge")},
    {AuditCode::MemberErased, "member-erased",
     QT_TRANSLATE_NOOP("daymark::Tr", "Erased the member")},
    {AuditCode::RemovedMembersErased, "removed-members-erased",
     QT_TRANSLATE_NOOP("daymark::Tr", "Erased the members of undone imports")},
    {AuditCode::PinSet, "pin-set", QT_TRANSLATE_NOOP("daymark::Tr", "Set the member's PIN")},
    {AuditCode::PinRemoved, "pin-removed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Removed the member's PIN")},
    {AuditCode::CardIssued, "card-issued", QT_TRANSLATE_NOOP("daymark::Tr", "Issued a card")},
    {AuditCode::CardReplaced, "card-replaced",
     QT_TRANSLATE_NOOP("daymark::Tr", "Issued a card and revoked the earlier ones")},
    {AuditCode::MemberCheckedIn, "member-checked-in",
     QT_TRANSLATE_NOOP("daymark::Tr", "Checked the member in")},
    {AuditCode::MemberAdmitted, "member-admitted",
     QT_TRANSLATE_NOOP("daymark::Tr", "Let the member in")},
    {AuditCode::VisitAdded, "visit-added", QT_TRANSLATE_NOOP("daymark::Tr", "Added a visit")},
    {AuditCode::VisitsAdded, "visits-added", QT_TRANSLATE_NOOP("daymark::Tr", "Added visits")},
    {AuditCode::VisitVoided, "visit-voided", QT_TRANSLATE_NOOP("daymark::Tr", "Voided a visit")},
    {AuditCode::VisitsVoided, "visits-voided", QT_TRANSLATE_NOOP("daymark::Tr", "Voided visits")},
    {AuditCode::HoldAdded, "hold-added", QT_TRANSLATE_NOOP("daymark::Tr", "Added a hold")},
    {AuditCode::HoldRemoved, "hold-removed", QT_TRANSLATE_NOOP("daymark::Tr", "Removed a hold")},
    {AuditCode::UnknownBadgeAssigned, "unknown-badge-assigned",
     QT_TRANSLATE_NOOP("daymark::Tr", "Assigned an unknown badge")},
    {AuditCode::UnknownScanCounted, "unknown-scan-counted",
     QT_TRANSLATE_NOOP("daymark::Tr", "Counted an unknown scan as a visit")},
    {AuditCode::UnknownBadgeDismissed, "unknown-badge-dismissed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Dismissed an unknown badge")},
    {AuditCode::UnknownBadgesDismissed, "unknown-badges-dismissed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Dismissed the listed unknown badges")},
    {AuditCode::ReaderConfigured, "reader-configured",
     QT_TRANSLATE_NOOP("daymark::Tr", "Set up the badge reader")},
    {AuditCode::ReaderReset, "reader-reset",
     QT_TRANSLATE_NOOP("daymark::Tr", "Reset the badge reader")},
    {AuditCode::ClockConfirmed, "clock-confirmed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Confirmed that the clock is right")},
    {AuditCode::HeldScansDated, "held-scans-dated",
     QT_TRANSLATE_NOOP("daymark::Tr", "Dated the scans that a wrong clock held back")},
    {AuditCode::FutureVisitsMoved, "future-visits-moved",
     QT_TRANSLATE_NOOP("daymark::Tr", "Moved the visits that a wrong clock dated %1")},
    {AuditCode::SettingsChanged, "settings-changed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Changed the site's settings")},
    {AuditCode::RulesChanged, "rules-changed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Changed the rules from %1: %2")},
    {AuditCode::ClosureAdded, "closure-added", QT_TRANSLATE_NOOP("daymark::Tr", "Added a closure")},
    {AuditCode::ClosureRemoved, "closure-removed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Removed a closure")},
    {AuditCode::LogoSet, "logo-set", QT_TRANSLATE_NOOP("daymark::Tr", "Set the logo")},
    {AuditCode::LogoRemoved, "logo-removed", QT_TRANSLATE_NOOP("daymark::Tr", "Removed the logo")},
    {AuditCode::AdminAdded, "admin-added",
     QT_TRANSLATE_NOOP("daymark::Tr", "Added %1 as an admin")},
    {AuditCode::DeskStaffAdded, "desk-staff-added",
     QT_TRANSLATE_NOOP("daymark::Tr", "Added %1 as desk staff")},
    {AuditCode::AdminRoleSet, "admin-role-set",
     QT_TRANSLATE_NOOP("daymark::Tr", "Made %1 an admin")},
    {AuditCode::DeskRoleSet, "desk-role-set",
     QT_TRANSLATE_NOOP("daymark::Tr", "Made %1 desk staff")},
    {AuditCode::PasswordChanged, "password-changed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Changed the password of %1")},
    {AuditCode::StaffRemoved, "staff-removed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Removed %1 from the staff")},
    {AuditCode::MembersImported, "members-imported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Imported members: %1 added, %2 updated")},
    {AuditCode::VisitsImported, "visits-imported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Imported visits: %1 added")},
    {AuditCode::ArchiveImported, "archive-imported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Imported the MySQL archive")},
    {AuditCode::MembersExported, "members-exported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Exported the members")},
    {AuditCode::VisitsExported, "visits-exported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Exported the visits")},
    {AuditCode::LedgerExported, "ledger-exported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Exported the ledger")},
    {AuditCode::ContactReportExported, "contact-report-exported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Exported a report with contact details")},
    {AuditCode::ContactDetailsRedirected, "contact-details-redirected",
     QT_TRANSLATE_NOOP("daymark::Tr", "Redirected contact details to a file")},
    {AuditCode::BitmapsExported, "bitmaps-exported",
     QT_TRANSLATE_NOOP("daymark::Tr", "Exported the visits to Redis")},
    {AuditCode::BackupSaved, "backup-saved",
     QT_TRANSLATE_NOOP("daymark::Tr", "Saved a backup to a file")},
    {AuditCode::BackupRestored, "backup-restored",
     QT_TRANSLATE_NOOP("daymark::Tr", "Restored the backup of %1")},
    {AuditCode::BackupMirrorSet, "backup-mirror-set",
     QT_TRANSLATE_NOOP("daymark::Tr", "Chose a second folder for backups")},
    {AuditCode::BackupMirrorRemoved, "backup-mirror-removed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Stopped copying backups to a second folder")},
    {AuditCode::DirectoryCopyPromoted, "directory-copy-promoted",
     QT_TRANSLATE_NOOP("daymark::Tr", "Let a copy of the data folder replace the original")},
    {AuditCode::SiteShared, "site-shared",
     QT_TRANSLATE_NOOP("daymark::Tr", "Shared the site through %1")},
    {AuditCode::ServerLoginChanged, "server-login-changed",
     QT_TRANSLATE_NOOP("daymark::Tr", "Changed the server's login: %1")},
    {AuditCode::SharedSiteLeft, "shared-site-left",
     QT_TRANSLATE_NOOP("daymark::Tr", "Left the shared site")},
    {AuditCode::KioskRetired, "kiosk-retired",
     QT_TRANSLATE_NOOP("daymark::Tr", "Retired the kiosk %1")},
    {AuditCode::YearsRetired, "years-retired",
     QT_TRANSLATE_NOOP("daymark::Tr", "Retired the years up to %1 from the server")},
    {AuditCode::Undone, "undone", QT_TRANSLATE_NOOP("daymark::Tr", "Undid “%1”")},
    {AuditCode::Redone, "redone", QT_TRANSLATE_NOOP("daymark::Tr", "Redid “%1”")},
    {AuditCode::StatusActive, "status-active", QT_TRANSLATE_NOOP("daymark::Tr", "Active")},
    {AuditCode::StatusExpired, "status-expired", QT_TRANSLATE_NOOP("daymark::Tr", "Expired")},
    {AuditCode::StatusSuspended, "status-suspended", QT_TRANSLATE_NOOP("daymark::Tr", "Suspended")},
    {AuditCode::StatusArchived, "status-archived", QT_TRANSLATE_NOOP("daymark::Tr", "Archived")},
    {AuditCode::RuleChanged, "rule-changed", QT_TRANSLATE_NOOP("daymark::Tr", "%1: %2 becomes %3")},
    {AuditCode::RewardLabel, "reward-label", QT_TRANSLATE_NOOP("daymark::Tr", "reward %1")},
    {AuditCode::RewardAdded, "reward-added",
     QT_TRANSLATE_NOOP("daymark::Tr", "reward %1: added as %2")},
    {AuditCode::RewardRemoved, "reward-removed",
     QT_TRANSLATE_NOOP("daymark::Tr", "reward %1: removed")},
    {AuditCode::WeekdaysBackdated, "weekdays-backdated",
     QT_TRANSLATE_NOOP("daymark::Tr", "closedWeekdays: applied to all history")},
});

constexpr bool isIndexedByCode()
{
    size_t index = 0;
    for (const AuditDefinition &definition : auditDefinitions) {
        if (static_cast<size_t>(definition.code) != index++)
            return false;
    }
    return index == static_cast<size_t>(AuditCode::Literal);
}
static_assert(isIndexedByCode(), "auditDefinitions needs one row per AuditCode, in its order");

const AuditDefinition *findAuditDefinition(const QJsonValue &event)
{
    const QByteArray key = event["code"_L1].toString().toUtf8();
    const auto *found = std::ranges::find_if(
        auditDefinitions, [&](const AuditDefinition &definition) { return key == definition.key; });
    return found == auditDefinitions.end() ? nullptr : found;
}

/// Substitutes in one pass, so that a "%1" inside an argument stays as it is. Returns nullopt if
/// @p text has a placeholder beyond @p arguments.
std::optional<QString> substituteArguments(const QString &text, const QStringList &arguments)
{
    static const QRegularExpression placeholder(u"%([1-9])"_s);
    QString result;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        const int index = match.captured(1).toInt() - 1;
        if (index >= arguments.size())
            return std::nullopt;
        result += text.sliced(offset, match.capturedStart() - offset) + arguments.at(index);
        offset = match.capturedEnd();
    }
    return result + text.sliced(offset);
}

/// Returns nullopt if @p value is malformed or contains an unknown code.
std::optional<QString> formatAuditValue(const QJsonValue &value)
{
    if (value.isString())
        return value.toString();
    QStringList parts;
    const QJsonArray items = value.isArray() ? value.toArray() : value["arguments"_L1].toArray();
    for (const QJsonValue item : items) {
        const std::optional<QString> part = formatAuditValue(item);
        if (!part)
            return std::nullopt;
        parts.append(*part);
    }
    if (value.isArray())
        return parts.join("; "_L1);
    const AuditDefinition *definition = findAuditDefinition(value);
    return definition ? substituteArguments(Tr::tr(definition->sourceText), parts) : std::nullopt;
}

} // namespace

AuditEvent::AuditEvent(AuditCode code, QJsonArray arguments)
    : m_code(code)
    , m_arguments(std::move(arguments))
{}

AuditEvent AuditEvent::readFrom(const QJsonObject &entry)
{
    const QJsonValue event = entry["event"_L1];
    const AuditDefinition *definition = findAuditDefinition(event);
    if (definition && formatAuditValue(event))
        return {definition->code, event["arguments"_L1].toArray()};
    return {AuditCode::Literal, {entry["what"_L1].toString()}};
}

void AuditEvent::writeTo(QJsonObject &entry) const
{
    entry.insert("event"_L1, toJson());
    entry.insert("what"_L1, toString());
}

QJsonValue AuditEvent::toJson() const
{
    if (m_code == AuditCode::Literal)
        return m_arguments.at(0).toString();
    const AuditDefinition &definition = auditDefinitions.at(static_cast<size_t>(m_code));
    QJsonObject event{{u"code"_s, QLatin1StringView(definition.key)}};
    if (!m_arguments.isEmpty())
        event.insert("arguments"_L1, m_arguments);
    return event;
}

QString AuditEvent::toString() const
{
    return formatAuditValue(toJson()).value_or(QString());
}

} // namespace daymark

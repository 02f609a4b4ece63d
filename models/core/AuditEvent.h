#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace daymark {

/// Each code has a stored key and a text in the table in AuditEvent.cpp, in this order.
enum class AuditCode {
    MemberAdded,
    MemberEdited,
    MemberStatusSet,
    MemberMerged,
    MemberUnmerged,
    MemberErased,
    RemovedMembersErased,
    PinSet,
    PinRemoved,
    CardIssued,
    CardReplaced,
    MemberCheckedIn,
    MemberAdmitted,
    VisitAdded,
    VisitsAdded,
    VisitVoided,
    VisitsVoided,
    HoldAdded,
    HoldRemoved,
    UnknownBadgeAssigned,
    UnknownScanCounted,
    UnknownBadgeDismissed,
    UnknownBadgesDismissed,
    ReaderConfigured,
    ReaderReset,
    ClockConfirmed,
    HeldScansDated,
    FutureVisitsMoved,
    SettingsChanged,
    RulesChanged,
    ClosureAdded,
    ClosureRemoved,
    LogoSet,
    LogoRemoved,
    AdminAdded,
    DeskStaffAdded,
    AdminRoleSet,
    DeskRoleSet,
    PasswordChanged,
    StaffRemoved,
    MembersImported,
    VisitsImported,
    ArchiveImported,
    MembersExported,
    VisitsExported,
    LedgerExported,
    ContactReportExported,
    ContactDetailsRedirected,
    BitmapsExported,
    BackupSaved,
    BackupRestored,
    BackupMirrorSet,
    BackupMirrorRemoved,
    DirectoryCopyPromoted,
    SiteShared,
    ServerLoginChanged,
    SharedSiteLeft,
    KioskRetired,
    YearsRetired,
    Undone,
    Redone,
    // Used only as arguments of other events.
    StatusActive,
    StatusExpired,
    StatusSuspended,
    StatusArchived,
    RuleChanged,
    RewardLabel,
    RewardAdded,
    RewardRemoved,
    WeekdaysBackdated,
    /// Has no row in the table. Its argument is the text of an entry that has no known code.
    Literal,
};

/// The language-independent description of an audited action.
class AuditEvent
{
public:
    AuditEvent() = default;
    /// Each of @p arguments is a string, which is never translated, or the toJson() of another
    /// event, or an array of those, which is shown as a list.
    AuditEvent(AuditCode code, QJsonArray arguments = {});

    /// Reads what writeTo() wrote. Falls back to the stored text if @p entry has no event, as in
    /// version 0.1, or one that this version does not know.
    [[nodiscard]] static AuditEvent readFrom(const QJsonObject &entry);
    /// Sets "event", and "what" to the text in the current language: version 0.1 ignores an entry
    /// without it.
    void writeTo(QJsonObject &entry) const;

    [[nodiscard]] QJsonValue toJson() const;
    /// Returns the text in the current language.
    [[nodiscard]] QString toString() const;

private:
    AuditCode m_code = AuditCode::Literal;
    QJsonArray m_arguments;
};

} // namespace daymark

#pragma once

#include "models/import/ImportVisits.h"

#include <QHash>

namespace daymark {

/// Resolves the attendees of a log's rows to members, querying the store once per distinct
/// Attendee.
class AttendeeResolver
{
public:
    struct Entry
    {
        MemberId id{};      ///< Null for a member that is to be created.
        Profile profile;    ///< Only the identifying fields.
        DaySet visitedDays; ///< Days visited before the import.
        DaySet voidedDays;  ///< Days voided by staff, which an import never overrides.
        DaySet undoneDays;  ///< Days voided only because an import was undone.
        DaySet sourceDays;  ///< Days found in the log.

        [[nodiscard]] bool isNew() const { return id == MemberId{}; }
        /// Loads the id and the visited, voided and undone days from @p member.
        void readDays(const Member &member);
    };

    AttendeeResolver(Reader &reader, bool canCreateMembers, Instant now);

    /// Returns the index of @p attendee in getEntries(), or the resolution error.
    const Result<qsizetype> &findEntryIndex(const Attendee &attendee);
    [[nodiscard]] qsizetype getAttendeeCount() const { return m_resultCache.size(); }
    [[nodiscard]] QList<Entry> &getEntries() { return m_entries; }

private:
    /// Empty if this lookup method has no result and the next one should be tried.
    using Resolution = std::optional<Result<qsizetype>>;

    struct Contact
    {
        QString name;
        QString email;
        std::variant<MemberId, qsizetype> identity;
    };

    Result<qsizetype> resolveAttendee(const Attendee &attendee);
    Resolution resolveByCode(const QString &code, const QString &name);
    Resolution resolveByEmail(const QString &email, const QString &name);
    Resolution resolveByName(const Attendee &attendee);
    Result<qsizetype> createEntry(const Attendee &attendee);

    void indexSiteMembers();
    void indexContact(const Contact &contact);
    qsizetype getOrAddEntry(const Contact &contact);
    qsizetype getOrAddEntry(const Member &member);

    Reader &m_reader;
    bool m_canCreateMembers;
    Instant m_now;
    QList<Entry> m_entries;
    QHash<Attendee, Result<qsizetype>> m_resultCache;
    QHash<MemberId, qsizetype> m_byId;
    QHash<QString, qsizetype> m_byNewCode;
    bool m_isSiteIndexed = false;
    QMultiHash<QString, Contact> m_byName;
    QMultiHash<QString, Contact> m_byEmail;
};

[[nodiscard]] size_t qHash(const Attendee &attendee, size_t seed = 0);

} // namespace daymark

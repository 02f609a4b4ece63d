#include "tests/support/sites/RandomSiteGenerator.h"

#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/store/LedgerRecords.h"
#include "models/store/RecordNames.h"

#include <QRandomGenerator>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

namespace {

class RandomSiteGenerator
{
public:
    RandomSiteGenerator(const TestSite &site, const RandomSiteOptions &options)
        : m_site(site)
        , m_options(options)
        , m_random(options.seed)
        , m_now(site.clock.getCurrentTime())
        , m_today(requireSuccess(loadToday(site.getContext())).day)
    {}

    QList<Member> generateSite()
    {
        runWriteTransaction([&](Writer &writer) {
            for (int index = 0; index < m_options.memberCount; ++index)
                addRandomMember(writer, index);
        });
        runWriteTransaction([&](Writer &writer) { addScansAndCorrections(writer); });
        requireSuccess(m_site.store->compactJournal());
        runWriteTransaction([&](Writer &writer) { addScansAndCorrections(writer); });
        for (int count = m_options.memberCount / 10; count > 0; --count)
            std::ignore = mergeMembers(m_site.getContext(), pickMember(), pickMember());
        for (int count = m_options.memberCount / 15; count > 0; --count)
            std::ignore = eraseMember(m_site.getContext(), pickMember());

        QList<Member> loadedMembers;
        runWriteTransaction([&](Reader &reader) {
            for (const MemberId id : std::as_const(m_ids)) {
                if (const Member member = loadMember(reader, id); member.id == id)
                    loadedMembers.append(member);
            }
        });
        return loadedMembers;
    }

private:
    template<typename Body>
    void runWriteTransaction(Body body)
    {
        requireSuccess(m_site.store->runWrite([&](Writer &writer) -> Result<> {
            body(writer);
            return {};
        }));
    }

    bool drawOneIn(int denominator) { return m_random.bounded(denominator) == 0; }
    Day pickRecentDay(int dayCount) { return m_today - m_random.bounded(dayCount); }
    MemberId pickMember() { return m_ids.at(m_random.bounded(m_ids.size())); }

    void addRandomMember(Writer &writer, int index)
    {
        // Member numbers vary in length and do not follow row order.
        const QString number = QString::number(index * 7919 % 10'007 + 1);
        const Profile profile{
            .number = number,
            .name = u"Member "_s + number,
            .phone = u"555-"_s + number,
            .groups = drawOneIn(3) ? QStringList{u"Juniors"_s} : QStringList(),
            .status = drawOneIn(10) ? MemberStatus::Archived : MemberStatus::Active,
            .joined =
                drawOneIn(4) ? std::nullopt : std::optional(pickRecentDay(m_options.dayCount))};
        const MemberId id = requireSuccess(saveProfile(writer, {}, profile, m_now));
        m_ids.append(id);

        Changes changes{.visits = {{id}}};
        const int percent = std::array{0, 10, 45, 90, 100}.at(m_random.bounded(5));
        const Day last = drawOneIn(3) ? pickRecentDay(90) : m_today - 1;
        for (Day day = pickRecentDay(m_options.dayCount); day <= last; ++day) {
            if (m_random.bounded(100) < percent)
                changes.visits.first().days.insert(day);
        }
        while (drawOneIn(4)) {
            const Day from = pickRecentDay(60);
            changes.records.append({id, records::hold + formatId(generateRandomId<EntryId>()),
                                    DayRange{from, from + m_random.bounded(40)}.toString(), m_now});
        }
        while (drawOneIn(2)) {
            LedgerEntry entry{
                .id = generateRandomId<EntryId>(), .timestamp = m_now, .day = pickRecentDay(12)};
            if (drawOneIn(2)) {
                entry.kind = LedgerEntry::Kind::MakeUp;
                entry.reward = makeUpRewardId;
            } else {
                entry.kind = LedgerEntry::Kind::Adjustment;
                entry.points = m_random.bounded(-60, 60);
            }
            changes.records.append(makeLedgerRecord(id, entry));
            if (drawOneIn(4))
                changes.records.append(
                    makeLedgerRecord(id, makeReversalEntry(entry, u"Mistake"_s)));
        }
        writer.saveChanges(changes);
    }

    void addScansAndCorrections(Writer &writer)
    {
        Changes changes;
        for (int count = m_options.memberCount * 2; count > 0; --count) {
            const Day day = pickRecentDay(10);
            const Instant at = m_now - 24h * (m_today - day) - 1s * m_random.bounded(8 * 3600);
            // Only two thirds of the members get scans, so that the others are absent.
            const MemberId member = m_ids.at(m_random.bounded(m_ids.size() * 2 / 3));
            const Scan scan{member, day, at, writer.getKioskId(),
                            drawOneIn(6) ? ScanMethod::Staff : ScanMethod::Badge};
            changes.scans.append(scan);
            if (drawOneIn(8)) {
                changes.records.append({scan.member, records::makeCorrectionName(day),
                                        drawOneIn(2) ? records::voided : records::visited, at});
            }
        }
        writer.saveChanges(changes);
    }

    const TestSite &m_site;
    RandomSiteOptions m_options;
    QRandomGenerator m_random;
    Instant m_now;
    Day m_today;
    QList<MemberId> m_ids;
};

} // namespace

QList<Member> populateRandomSite(const TestSite &site, const RandomSiteOptions &options)
{
    return RandomSiteGenerator(site, options).generateSite();
}

} // namespace daymark::test

#include "tests/faults/UndoScenario.h"

#include "models/backup/BackupOperations.h"
#include "models/context/ClockGuard.h"
#include "models/import/UndoImport.h"
#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/rewards/Rewards.h"
#include "models/store/RecordNames.h"
#include "tests/support/import/ImportHelpers.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

namespace {

constexpr int memberNumberCount = 8;
constexpr auto couponId = "coupon"_L1;
/// The only streak that earns a coupon: a run's scans span fewer than seven days.
constexpr auto importedWeek = "2026-02-02..2026-02-08";

QString makeMemberName(const QString &number)
{
    return u"Person"_s + number;
}

Member loadMemberAt(const TestSite &site, MemberId id)
{
    return requireSuccess(site.store->runRead(
        [&](Reader &reader) -> Result<Member> { return loadMember(reader, id); }));
}

QList<Member> loadListedMembers(const TestSite &site)
{
    QList<Member> members;
    for (const QList ids = requireSuccess(
             listMembers(site.getContext(), {.sortKey = MemberQuery::SortKey::Number}));
         const MemberId id : ids)
        members.append(loadMemberAt(site, id));
    return members;
}

} // namespace

UndoScenario::UndoScenario(const RedisServer &redis, quint32 seed)
    : m_redis(redis)
    , m_random(seed)
{
    m_kiosk =
        m_kiosks.emplace_back(std::make_unique<TestKiosk>(redis, TestKiosk::InitialState::WithSite))
            .get();
    m_trueTime = m_kiosk->clock.getCurrentTime();
    addMember();
    recordMembers();
}

template<typename T>
bool UndoScenario::traceResult(const QString &description, const Result<T> &result)
{
    const auto index =
        std::ranges::find(m_kiosks, m_kiosk, &std::unique_ptr<TestKiosk>::get) - m_kiosks.begin();
    m_trace.append(u"kiosk %1: %2: %3"_s.arg(index).arg(description,
                                                        result ? u"ok"_s : result.error().message));
    using enum Error::Kind;
    if (!result && !QList{Refused, NotFound, WrongClock}.contains(result.error().kind))
        failTest(result.error().message);
    return result.has_value();
}

void UndoScenario::shareSite()
{
    correctClock();
    // A machine accepts a clock step as a correction if it joined in the first minutes of a boot.
    const std::chrono::hours uptimeAtJoin(1);
    m_trueTime += uptimeAtJoin;
    m_kiosk->clock.advanceBy(uptimeAtJoin);
    m_kiosk->shareSite();
    m_trace.append(u"share the site"_s);
    for (int count = 0; count < 2; ++count) {
        TestKiosk &kiosk = *m_kiosks.emplace_back(
            std::make_unique<TestKiosk>(m_redis, TestKiosk::InitialState::EmptyDirectory));
        kiosk.clock.advanceTo(m_trueTime);
        kiosk.joinSite();
        requireSuccess(checkClock(kiosk.getContext()));
    }
}

void UndoScenario::runSteps(int stepCount)
{
    using Step = void (UndoScenario::*)();
    static const std::vector<std::pair<int, Step>> weightedSteps{
        {12, &UndoScenario::scanNumber},       {8, &UndoScenario::handOverCoupon},
        {2, &UndoScenario::grantCoupon},       {2, &UndoScenario::addMember},
        {8, &UndoScenario::importRoster},      {7, &UndoScenario::importWeek},
        {13, &UndoScenario::undoLatestImport}, {6, &UndoScenario::mergeTwoMembers},
        {5, &UndoScenario::unmergeOneMember},  {1, &UndoScenario::eraseOneMember},
        {5, &UndoScenario::createBackup},      {6, &UndoScenario::restoreAnyBackup},
        {3, &UndoScenario::toggleClockJump},   {22, &UndoScenario::syncKiosk},
    };
    std::vector<Step> steps;
    for (const auto &[weight, step] : weightedSteps)
        steps.insert(steps.end(), weight, step);

    for (int count = 0; count < stepCount && !QTest::currentTestFailed(); ++count) {
        const std::chrono::minutes delay(m_random.bounded(15, 90));
        m_trueTime += delay;
        for (const auto &kiosk : m_kiosks)
            kiosk->clock.advanceBy(delay);
        m_kiosk = m_kiosks.at(m_random.bounded(static_cast<quint32>(m_kiosks.size()))).get();
        requireSuccess(checkClock(m_kiosk->getContext()));
        if (m_kiosk->clock.getCurrentTime() != m_trueTime && m_random.bounded(4) == 0)
            correctClock();
        (this->*steps.at(m_random.bounded(static_cast<quint32>(steps.size()))))();
        recordMembers();
        for (const AcknowledgedScan &scan : std::as_const(m_scans)) {
            if (scan.kiosk == m_kiosk && !scan.isHeld)
                verifyScan(*m_kiosk, scan);
        }
    }
}

void UndoScenario::recordMembers()
{
    for (const QList members = loadListedMembers(*m_kiosk); const Member &member : members) {
        for (const Record &record : member.records) {
            if (record.name == records::number)
                m_numbers[record.owner] = record.value;
        }
    }
}

QString UndoScenario::pickNumber()
{
    return QString::number(m_random.bounded(1, memberNumberCount + 1));
}

std::optional<Member> UndoScenario::pickMember()
{
    const QList<Member> members = loadListedMembers(*m_kiosk);
    if (members.isEmpty())
        return std::nullopt;
    return members.at(m_random.bounded(members.size()));
}

QString UndoScenario::formatMember(MemberId id) const
{
    return u"%1 (%2)"_s.arg(m_numbers.contains(id) ? m_numbers.at(id) : u"?"_s,
                            formatId(id).left(4));
}

void UndoScenario::addMember()
{
    const QString number = pickNumber();
    traceResult(u"add "_s + number,
                daymark::addMember(m_kiosk->getContext(),
                                   {.number = number, .name = makeMemberName(number)}));
}

void UndoScenario::scanNumber()
{
    Result<CheckInResult> result = checkInMember(m_kiosk->getContext(), {pickNumber()});
    if (result && result->outcome == CheckInResult::Outcome::Ambiguous)
        result = checkInMember(m_kiosk->getContext(), {result->candidates.first().id});
    const CheckInResult scan = requireSuccess(result);
    if (!scan.view)
        return;
    const bool isHeld = scan.outcome == CheckInResult::Outcome::Undated;
    m_scans.append({scan.view->member.id, scan.view->site.toDay(m_trueTime), m_kiosk, isHeld});
    traceResult(u"scan %1 on %2%3"_s.arg(formatMember(m_scans.last().member),
                                         m_scans.last().day.toString(),
                                         isHeld ? u", held"_s : QString()),
                result);
}

void UndoScenario::importRoster()
{
    QString text = u"ID,Name,Phone,Points"_s;
    for (int count = 0; count < 2; ++count) {
        const QString number = pickNumber();
        const QString amount = QString::number(m_random.bounded(1, 4));
        text += u"\n%1,%2,555%3,%3"_s.arg(number, makeMemberName(number), amount);
    }
    traceResult(u"import "_s + text.simplified(), importText(*m_kiosk, text.toUtf8()));
}

void UndoScenario::importWeek()
{
    const QString number = pickNumber();
    const auto source = [&](VisitSink &log, const Progress &) {
        return log.addVisits(1, {.number = number, .name = makeMemberName(number)},
                             makeDaySet(QString::fromLatin1(importedWeek)));
    };
    const Result<ImportReport> report =
        importVisits(m_kiosk->getContext(), source, {.shouldCreateMembers = true});
    if (traceResult(u"import a week for "_s + number, report) && report->addedCount > 0)
        m_weekEarners.insert(m_kiosk->loadView(number).member.id);
}

void UndoScenario::undoLatestImport()
{
    const Result<UndoReport> report = undoImport(m_kiosk->getContext());
    traceResult(u"undo "_s + (report ? describeUndoReport(*report).join(u' ') : QString()), report);
}

void UndoScenario::mergeTwoMembers()
{
    const std::optional<Member> kept = pickMember();
    const std::optional<Member> other = pickMember();
    if (kept && other
        && traceResult(u"merge %1 into %2"_s.arg(formatMember(other->id), formatMember(kept->id)),
                       mergeMembers(m_kiosk->getContext(), kept->id, other->id)))
        m_everLinked.insert(SyncReferenceModel::makeLink(kept->id, other->id));
}

void UndoScenario::unmergeOneMember()
{
    QList<MemberId> mergedIds;
    for (const QList members = loadListedMembers(*m_kiosk); const Member &member : members) {
        std::ranges::remove_copy(member.ids, std::back_inserter(mergedIds), member.id);
    }
    if (mergedIds.isEmpty())
        return;
    const MemberId id = mergedIds.at(m_random.bounded(mergedIds.size()));
    traceResult(u"unmerge "_s + formatMember(id), unmergeMember(m_kiosk->getContext(), id));
}

void UndoScenario::grantCoupon()
{
    const std::optional<Member> member = pickMember();
    if (member
        && traceResult(u"grant to "_s + formatMember(member->id),
                       grantReward(m_kiosk->getContext(), member->id, couponId)))
        m_grants.insert(member->id);
}

void UndoScenario::handOverCoupon()
{
    for (const QList members = loadListedMembers(*m_kiosk); const Member &member : members) {
        if (m_random.bounded(2) == 0)
            tryHandOver(member);
    }
}

bool UndoScenario::tryHandOver(const Member &member)
{
    const bool isHandedOver =
        traceResult(u"hand over to "_s + formatMember(member.id),
                    handOverReward(m_kiosk->getContext(), member.id, couponId));
    if (isHandedOver)
        m_handOvers.insert(member.id);
    return isHandedOver;
}

void UndoScenario::eraseOneMember()
{
    const std::optional<Member> member = pickMember();
    if (member
        && traceResult(u"erase "_s + formatMember(member->id),
                       eraseMember(m_kiosk->getContext(), member->id)))
        m_erasedNumbers.insert(member->profile.number);
}

void UndoScenario::createBackup()
{
    const QString name = u"%1.daymark"_s.arg(m_backupPaths.size());
    m_backupPaths.append(m_kiosk->directory.filePath(name));
    traceResult(u"back up to "_s + name,
                saveBackup(m_kiosk->getContext(), m_kiosk->services.backups, m_backupPaths.last()));
}

void UndoScenario::restoreAnyBackup()
{
    if (m_backupPaths.isEmpty())
        return;
    const QString path = m_backupPaths.at(m_random.bounded(m_backupPaths.size()));
    traceResult(u"restore "_s + path.section(u'/', -1),
                restoreBackup(m_kiosk->getContext(), m_kiosk->services.backups, path));
}

void UndoScenario::toggleClockJump()
{
    if (m_kiosk->clock.getCurrentTime() != m_trueTime)
        return correctClock();
    const std::array<std::chrono::hours, 4> jumps{5h, 30 * 24h, -30 * 24h, 3650 * 24h};
    const std::chrono::hours jump = jumps.at(m_random.bounded(static_cast<quint32>(jumps.size())));
    m_kiosk->clock.setWallClock(m_trueTime + jump);
    traceResult(u"clock jumps by %1 h"_s.arg(jump.count()), checkClock(m_kiosk->getContext()));
    QVERIFY2(!requireSuccess(checkClock(m_kiosk->getContext())).isTrusted,
             "the clock jump was not detected");
}

void UndoScenario::correctClock()
{
    m_kiosk->clock.setWallClock(m_trueTime);
    traceResult(u"clock is correct"_s, checkClock(m_kiosk->getContext()));
    for (AcknowledgedScan &scan : m_scans)
        scan.isHeld = scan.isHeld && scan.kiosk != m_kiosk;
}

void UndoScenario::syncKiosk()
{
    if (m_kiosks.size() > 1)
        traceResult(u"sync"_s, m_kiosk->trySync());
}

void UndoScenario::syncAllKiosks() const
{
    if (m_kiosks.size() > 1)
        syncUntilConverged({m_kiosks[0].get(), m_kiosks[1].get(), m_kiosks[2].get()});
}

void UndoScenario::finishScenario()
{
    for (const auto &kiosk : m_kiosks) {
        m_kiosk = kiosk.get();
        correctClock();
    }
    syncAllKiosks();
    for (const auto &entry : m_numbers)
        traceResult(u"unmerge "_s + formatMember(entry.first),
                    unmergeMember(m_kiosk->getContext(), entry.first));
    for (const QList members = loadListedMembers(*m_kiosk); const Member &member : members) {
        // The bound ends the loop if a fault makes the supply unlimited.
        for (size_t count = 0; count <= m_grants.size() + 1 && tryHandOver(member);)
            ++count;
    }
    syncAllKiosks();
}

void UndoScenario::verifyScan(const TestKiosk &kiosk, const AcknowledgedScan &scan) const
{
    const Member member = loadMemberAt(kiosk, scan.member);
    const QByteArray description =
        (formatMember(scan.member) + u' ' + scan.day.toString()).toUtf8();
    QVERIFY2(member.history.visits.contains(scan.day), description);
    QVERIFY2(member.isErased || member.isPresent(), description);
}

void UndoScenario::verifyScansAreKept() const
{
    for (const AcknowledgedScan &scan : m_scans)
        verifyScan(*m_kiosk, scan);
    const QList<MemberId> listedIds = requireSuccess(listMembers(m_kiosk->getContext(), {}));
    const auto wasErasedByStaff = [this](MemberId id) {
        return m_erasedNumbers.contains(m_numbers.at(id));
    };
    for (const auto &entry : m_numbers) {
        const Member member = loadMemberAt(*m_kiosk, entry.first);
        const QByteArray description = formatMember(entry.first).toUtf8();
        QVERIFY2(
            !member.isErased
                || std::ranges::any_of(SyncReferenceModel::findLinkedIds(entry.first, m_everLinked),
                                       wasErasedByStaff),
            description);
        QVERIFY2(listedIds.contains(member.id) == member.isPresent(), description);
        QVERIFY2(member.history.visits.getBounds().last
                         <= requireSuccess(loadToday(m_kiosk->getContext())).day
                     || member.history.visits.isEmpty(),
                 description);
    }
}

void UndoScenario::verifyNoPrizeIsPaidTwice() const
{
    for (const MemberId recipient : m_handOvers) {
        size_t earnedCount = 0;
        size_t handOverCount = 0;
        for (const MemberId id : SyncReferenceModel::findLinkedIds(recipient, m_everLinked)) {
            earnedCount += m_weekEarners.count(id) + m_grants.count(id);
            handOverCount += m_handOvers.count(id);
        }
        QVERIFY2(
            handOverCount <= earnedCount,
            qPrintable(u"%1: handOverCount=%2 exceeds earnedCount=%3"_s.arg(formatMember(recipient))
                           .arg(handOverCount)
                           .arg(earnedCount)));
    }
}

void UndoScenario::verifyKiosksAgree() const
{
    for (const auto &kiosk : m_kiosks) {
        QCOMPARE(kiosk->dumpData(), m_kiosk->dumpData());
        QCOMPARE(loadListedMembers(*kiosk).size(), loadListedMembers(*m_kiosk).size());
    }
}

} // namespace daymark::test

#include "tests/faults/SyncFaultScenario.h"

#include "models/members/Identity.h"
#include "models/members/Members.h"
#include "models/members/Visits.h"
#include "models/rewards/Rewards.h"
#include "models/store/RecordNames.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace daymark::test {

namespace {

using Action = FaultProxy::Action;

// Too short for a streak to earn a coupon, so grants are the only source of coupons.
constexpr int maxDaysBack = 2;
const QString scenarioCouponId = u"coupon"_s;

} // namespace

SyncFaultScenario::SyncFaultScenario(const RedisDeployment &redis,
                                     RedisFaultInjector &faultInjector, quint32 seed)
    : m_faultInjector(faultInjector)
    , m_randomScope(seed)
    , m_random(seed)
{
    redis.flushAll();
    m_redisMayLoseData = drawPercent(70);
    m_model.areClocksInSync = drawPercent(75);
    if (drawPercent(30))
        m_options.maxFeedBytes = 600;
    const int partitionCount = drawPercent(40) ? 1 : 3;

    for (size_t index = 0; index < kioskCount; ++index) {
        m_kiosks.at(index) = std::make_unique<TestKiosk>(
            redis, index == 0 ? TestKiosk::InitialState::WithSite
                              : TestKiosk::InitialState::EmptyDirectory);
        m_kiosk = m_kiosks.at(index).get();
        if (!dynamic_cast<const RedisServer *>(&redis))
            m_kiosk->login.url = redis.getUrl();
        if (index == 0) {
            m_kiosk->login.partitionCount = partitionCount;
            for (int count = 0; count < 4; ++count)
                addMember();
            m_kiosk->shareSite();
        } else {
            m_kiosk->joinSite();
        }
        if (!m_model.areClocksInSync)
            m_kiosk->clock.advanceBy(std::chrono::minutes(m_random.bounded(240)));
    }
    for (int partition = 0; partition < partitionCount; ++partition)
        m_prefixes.append(m_kiosk->makeKey({}, partition));
}

void SyncFaultScenario::runSteps(int stepCount)
{
    for (int count = 0; count < stepCount; ++count) {
        const std::chrono::minutes delay(m_random.bounded(1, 45));
        for (const auto &kiosk : m_kiosks)
            kiosk->clock.advanceBy(delay);
        m_kioskIndex = m_random.bounded(static_cast<quint32>(kioskCount));
        m_kiosk = m_kiosks.at(m_kioskIndex).get();
        runStep();
    }
}

void SyncFaultScenario::runStep()
{
    using MemberAction = void (SyncFaultScenario::*)(const Member &);
    static const std::vector<std::pair<int, MemberAction>> weightedActions{
        {16, &SyncFaultScenario::scanMember},
        {4, &SyncFaultScenario::addVisit},
        {8, &SyncFaultScenario::voidVisit},
        {5, &SyncFaultScenario::renameMember},
        {3, &SyncFaultScenario::mergeWithRandomMember},
        {2, &SyncFaultScenario::unmergeLinkedMember},
        {1, &SyncFaultScenario::eraseSelectedMember},
        {5, &SyncFaultScenario::grantCoupon},
        {11, &SyncFaultScenario::handOverCoupon},
    };
    int randomValue = m_random.bounded(100);
    for (const auto &[weight, memberAction] : weightedActions) {
        randomValue -= weight;
        if (randomValue >= 0)
            continue;
        if (const std::optional<Member> member = pickMember())
            (this->*memberAction)(*member);
        return;
    }
    if (randomValue < 3) {
        addMember();
    } else if (randomValue < 5) {
        appendTrace(u"restarts"_s);
        m_kiosk->reopenStore();
    } else if (randomValue < 8) {
        appendTrace(u"postponed commands land"_s);
        m_kiosk->proxy.deliverPostponed();
    } else if (randomValue < 9) {
        appendTrace(m_faultInjector.restartServer());
    } else if (randomValue < 18) {
        injectRedisFault(m_random.generate());
    } else {
        syncKiosk();
    }
}

void SyncFaultScenario::appendTrace(const QString &description)
{
    m_trace.append(QChar(u'A' + static_cast<char16_t>(m_kioskIndex)) + ": "_L1 + description);
}

std::optional<Member> SyncFaultScenario::pickMember()
{
    const QString number =
        QString::number(m_random.bounded(static_cast<int>(m_model.members.size())));
    const Result<MemberView> view = loadMemberView(m_kiosk->getContext(), number);
    return view ? std::optional(view->member) : std::nullopt;
}

Day SyncFaultScenario::pickDay()
{
    return requireSuccess(loadToday(m_kiosk->getContext())).day - m_random.bounded(maxDaysBack + 1);
}

void SyncFaultScenario::addMember()
{
    const QString number = QString::number(m_model.members.size());
    const QString name = u"Person%1 First"_s.arg(number);
    m_model.members[m_kiosk->addMember(number, name)] = {number, {name}};
    appendTrace(u"enrols "_s + number);
}

void SyncFaultScenario::scanMember(const Member &member)
{
    const Day day = requireSuccess(checkInMember(m_kiosk->getContext(), {member.id})).day;
    m_model.members.at(member.id).days[day].isVisited = true;
    appendTrace(u"scans %1 on %2"_s.arg(member.profile.number, day.toString()));
}

void SyncFaultScenario::addVisit(const Member &member)
{
    const Day day = pickDay();
    if (requireSuccess(addVisits(m_kiosk->getContext(), member.id, {day, day})).visits.count()
        == 1) {
        m_model.members.at(member.id).days[day].isVisited = true;
        appendTrace(u"adds %1 on %2"_s.arg(member.profile.number, day.toString()));
    }
}

void SyncFaultScenario::voidVisit(const Member &member)
{
    const Day day = pickDay();
    requireSuccess(voidVisits(m_kiosk->getContext(), member.id, {day, day}));
    for (const MemberId id : member.ids)
        m_model.members.at(id).days[day] = {.isVisited = false, .wasEverVoided = true};
    appendTrace(u"voids %1 on %2"_s.arg(member.profile.number, day.toString()));
}

void SyncFaultScenario::renameMember(const Member &member)
{
    SyncReferenceModel::Person &person = m_model.members.at(member.id);
    person.names.append(u"Person%1 Name%2"_s.arg(person.number).arg(person.names.size()));
    requireSuccess(editMember(m_kiosk->getContext(), member.id, {}, {.name = person.names.last()}));
    appendTrace(u"renames to "_s + person.names.last());
}

void SyncFaultScenario::mergeWithRandomMember(const Member &member)
{
    const std::optional<Member> other = pickMember();
    if (!other || !mergeMembers(m_kiosk->getContext(), member.id, other->id))
        return;
    m_model.links.insert(SyncReferenceModel::makeLink(member.id, other->id));
    m_model.everLinked.insert(SyncReferenceModel::makeLink(member.id, other->id));
    appendTrace(u"merges %1 into %2"_s.arg(other->profile.number, member.profile.number));
}

void SyncFaultScenario::unmergeLinkedMember(const Member &member)
{
    const auto link =
        std::ranges::find(member.records, QString(records::mergedInto), &Record::value);
    if (link == member.records.end() || !m_model.areClocksInSync)
        return;
    requireSuccess(unmergeMember(m_kiosk->getContext(), link->owner));
    for (const Record &record : member.records) {
        if (record.owner == link->owner && record.value == records::mergedInto)
            m_model.links.erase(SyncReferenceModel::makeLink(
                record.owner, parseId<MemberId>(record.name.right(16)).value()));
    }
    m_model.mergeWasUndone = true;
    appendTrace(u"unmerges "_s + m_model.members.at(link->owner).number);
}

void SyncFaultScenario::eraseSelectedMember(const Member &member)
{
    requireSuccess(eraseMember(m_kiosk->getContext(), member.id));
    for (const MemberId id : member.ids)
        m_model.members.at(id).isErased = true;
    appendTrace(u"erases "_s + member.profile.number);
}

void SyncFaultScenario::grantCoupon(const Member &member)
{
    const MemberView after =
        requireSuccess(grantReward(m_kiosk->getContext(), member.id, scenarioCouponId));
    m_model.confirmedEntries[after.member.history.ledger.last().id] = after.member.id;
    appendTrace(u"grants to "_s + member.profile.number);
}

void SyncFaultScenario::handOverCoupon(const Member &member)
{
    if (drawPercent(30))
        scheduleConcurrentSpend(member.id);
    else
        scheduleProxyFault(false);
    recordHandOver(m_kiosk->getContext(), member.id);
    m_kiosk->proxy.setRule({});
}

void SyncFaultScenario::recordHandOver(const Context &context, MemberId member)
{
    const Result<MemberView> after = handOverReward(context, member, scenarioCouponId);
    if (after)
        m_model.confirmedEntries[after->member.history.ledger.last().id] = after->member.id;
    appendTrace(u"hands over to %1: %2"_s.arg(m_model.members.at(member).number,
                                              after ? u"yes"_s : after.error().message));
}

void SyncFaultScenario::scheduleConcurrentSpend(MemberId member)
{
    m_kiosk->proxy.setOneShotRule("handOver", [this, member] {
        appendTrace(u"the next kiosk gets in first"_s);
        const TestKiosk &otherKiosk = getKiosk((m_kioskIndex + 1) % kioskCount);
        recordHandOver({*requireSuccess(otherKiosk.dataDirectory.openStore()),
                        otherKiosk.clock,
                        {},
                        Role::Desk},
                       member);
        return Action::Forward;
    });
}

void SyncFaultScenario::syncKiosk()
{
    scheduleProxyFault(true);
    const Result<> result = m_kiosk->trySync(m_options);
    m_kiosk->proxy.setRule({});
    m_options.timeouts = TestKiosk::makeLongTimeoutOptions().timeouts;
    appendTrace(u"syncs: "_s + (result ? u"done"_s : result.error().message));
}

void SyncFaultScenario::scheduleProxyFault(bool mayStall)
{
    if (drawPercent(35))
        return;
    const std::array actions{Action::Forward,   Action::Forward,  Action::Disconnect,
                             Action::DropReply, Action::Postpone, Action::Loading,
                             Action::Stall};
    const Action action =
        actions.at(m_random.bounded(static_cast<quint32>(actions.size()) - (mayStall ? 0 : 1)));
    if (action == Action::Stall)
        m_options.timeouts = {.connectTimeout = 30ms, .replyTimeout = 30ms};
    // The fault hits an early command (the send) or a later one (a full merge), or else the spend
    // itself.
    const int commandIndex =
        m_random.bounded(drawPercent(50) ? 7 : 30 * static_cast<int>(m_prefixes.size()));
    const bool targetsSpend = !mayStall && drawPercent(60);
    const quint32 faultSeed = m_random.generate();
    appendTrace(u"fate %1 at command %2"_s.arg(static_cast<int>(action))
                    .arg(targetsSpend ? -1 : commandIndex));

    m_kiosk->proxy.setRule(
        [=, this, count = 0, wasInjected = false](const redis::Command &command) mutable {
            const bool isDue =
                targetsSpend ? command.join().contains("handOver") : count++ == commandIndex;
            if (!isDue || std::exchange(wasInjected, true))
                return Action::Forward;
            if (action == Action::Forward)
                injectRedisFault(faultSeed);
            return action;
        });
}

void SyncFaultScenario::injectRedisFault(quint32 faultSeed)
{
    QRandomGenerator random(faultSeed);
    const QByteArray &prefix = m_prefixes.at(random.bounded(static_cast<int>(m_prefixes.size())));
    const RedisFaultInjector::InjectedFault fault =
        m_faultInjector.injectFault(random, prefix, m_redisMayLoseData);
    appendTrace(fault.description);
    m_model.hasRedisLostData = m_model.hasRedisLostData || fault.losesData;
}

void SyncFaultScenario::recoverAndSync()
{
    appendTrace(m_faultInjector.restartServer());
    for (const auto &kiosk : m_kiosks)
        kiosk->proxy.deliverPostponed();
    syncUntilConverged({m_kiosks[0].get(), m_kiosks[1].get(), m_kiosks[2].get()});
}

} // namespace daymark::test

#include "app/cli/members/MemberReply.h"

#include "app/cli/members/DayJson.h"
#include "models/site/Sites.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

Result<Member> loadMemberFromCodeArgument(const SiteCall &call)
{
    return call.store.runRead(
        [&](Reader &reader) { return findMember(reader, call.arguments.getText("CODE")); });
}

QString formatOptionalDay(std::optional<Day> day)
{
    return day ? day->toString() : QString();
}

QJsonValue getFieldJson(const ProfileField &field, const Profile &profile)
{
    const QString text = field.formatValue(profile);
    return text.isEmpty() && field.type == ProfileField::Type::Date ? QJsonValue() : text;
}

QJsonObject toJson(const MemberSummary &member, MemberStatus status)
{
    return {{u"number"_s, member.number},
            {u"name"_s, member.name},
            {u"badges"_s, QJsonArray::fromStringList(member.badges)},
            {u"email"_s, member.email},
            {u"groups"_s, QJsonArray::fromStringList(member.groups)},
            {u"status"_s, getStatusKey(status)},
            {u"expires"_s, formatDayJson(member.expires)}};
}

Result<Reply> buildMemberReply(const SiteCall &call, const Result<Member> &member,
                               const QString &messageTemplate)
{
    DAYMARK_CHECK(member);
    const Result<Site> site = loadSite(call);
    DAYMARK_CHECK(site);
    const Profile &profile = member->profile;
    QJsonObject json = toJson({member->id, profile.number, profile.name, profile.email,
                               profile.badges, profile.groups, profile.status, profile.expires},
                              profile.getStatusOn(site->toDay(call.clock.getCurrentTime())));
    for (const ProfileField &field : getProfileFields()) {
        if (!json.contains(field.name))
            json.insert(field.name, getFieldJson(field, profile));
    }
    json.insert("joined"_L1, formatDayJson(member->getJoinDay()));
    json.insert("hasPin"_L1, member->hasPin());
    return Reply{json, {messageTemplate.arg(profile.name, profile.number)}};
}

} // namespace daymark::cli

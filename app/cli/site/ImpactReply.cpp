#include "app/cli/site/ImpactReply.h"

using namespace Qt::StringLiterals;

namespace daymark::cli {

Parameter makePreviewParameter()
{
    return {"--dry-run", Tr::tr("Save nothing, and tell what it would do to members")};
}

Reply appendImpact(Reply reply, const ChangeImpact &impact)
{
    const auto toJson = [](const ChangeImpact::MetricDelta &delta) {
        return QJsonObject{{u"up"_s, delta.increasedCount},
                           {u"down"_s, delta.decreasedCount},
                           {u"gained"_s, delta.gained},
                           {u"lost"_s, delta.lost}};
    };
    QJsonObject json = reply.json.toObject();
    json.insert("impact"_L1, QJsonObject{{u"members"_s, impact.memberCount},
                                         {u"streaks"_s, toJson(impact.streaks)},
                                         {u"weekStreaks"_s, toJson(impact.weekStreaks)},
                                         {u"points"_s, toJson(impact.points)},
                                         {u"rewards"_s, toJson(impact.rewards)},
                                         {u"shortfalls"_s, impact.shortfallCount}});
    reply.json = json;
    reply.lines += impact.formatSentences();
    for (const QString &example : impact.examples)
        reply.lines += "  "_L1 + example;
    reply.lines += Tr::tr("Nothing was saved.");
    return reply;
}

} // namespace daymark::cli

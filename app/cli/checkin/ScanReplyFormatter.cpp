#include "app/cli/checkin/ScanReplyFormatter.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"

#include <charconv>

using namespace Qt::StringLiterals;

namespace daymark::cli {

namespace {

Reply buildRejectionReply(const QString &result, const QString &code, const Error &error)
{
    return {QJsonObject{{u"result"_s, result}, {u"code"_s, code}, {u"message"_s, error.message}},
            {},
            error};
}

QLatin1StringView getScanResultKey(const CheckInSummary &summary)
{
    return summary.isRepeat ? "already"_L1 : "checked-in"_L1;
}

QString formatCheckInMessage(const CheckInSummary &summary, const QString &day)
{
    static const QString repeatTemplate =
        Tr::tr("%1 was already checked in on %2. Streak %3, points %4.");
    static const QString firstScanTemplate = Tr::tr("%1 checked in on %2. Streak %3, points %4.");
    QString line = (summary.isRepeat ? repeatTemplate : firstScanTemplate)
                       .arg(summary.name, day, QString::number(summary.streak),
                            QString::number(summary.points));
    for (const Reward &reward : summary.earnedRewards)
        line += u' ' + Tr::tr("Earned: %1.").arg(reward.name);
    return line;
}

Reply buildScanReply(const QString &code, const CheckInSummary &summary)
{
    return {QJsonObject{{u"code"_s, code},
                        {u"day"_s, summary.day.toString()},
                        {u"points"_s, summary.points},
                        {u"result"_s, getScanResultKey(summary)},
                        {u"streak"_s, summary.streak}},
            {formatCheckInMessage(summary, summary.day.toString())}};
}

Reply buildScanReply(const QString &code, const Error &error)
{
    return buildRejectionReply(error.kind == Error::Kind::Invalid ? u"invalid"_s : u"refused"_s,
                               code, error);
}

Reply buildScanReply(const QString &code, const CheckInResult &scan)
{
    switch (scan.outcome) {
    case CheckInResult::Outcome::CheckedIn:
    case CheckInResult::Outcome::AlreadyCheckedIn:
        break;
    case CheckInResult::Outcome::Undated:
        return {QJsonObject{{u"result"_s, u"saved"_s}, {u"code"_s, code}},
                {Tr::tr("The scan of %1 is saved, but has no date while the clock looks wrong. See "
                        "“daymarkctl clock status”.")
                     .arg(scan.view->member.profile.name)}};
    case CheckInResult::Outcome::Uncounted:
        return {QJsonObject{
                    {u"result"_s, u"saved"_s}, {u"code"_s, code}, {u"day"_s, scan.day.toString()}},
                {Tr::tr("%1 checked in on %2. This machine shows no streak while it lacks the "
                        "retired years. See “daymarkctl status”.")
                     .arg(scan.view->member.profile.name, scan.day.toString())}};
    case CheckInResult::Outcome::Unknown:
        return buildRejectionReply(
            u"unknown"_s, code,
            {Error::Kind::NotFound,
             Tr::tr("No member has the number or badge “%1”. Check it against the member list.")
                 .arg(code)});
    case CheckInResult::Outcome::Refused: {
        const MemberStatus status = scan.view->member.profile.getStatusOn(scan.day);
        Reply reply = buildRejectionReply(
            u"refused"_s, code,
            {Error::Kind::Refused, Tr::tr("“%1” is not checked in: please see the desk. "
                                          "Staff can let them in with --let-in.")
                                       .arg(code)});
        QJsonObject json = reply.json.toObject();
        json.insert("status"_L1, getStatusKey(status));
        reply.json = json;
        return reply;
    }
    case CheckInResult::Outcome::CardRevoked: {
        Reply reply = buildRejectionReply(
            u"refused"_s, code,
            {Error::Kind::Refused,
             Tr::tr("The card that holds “%1” was revoked. Scan the member's new card.")
                 .arg(code)});
        QJsonObject json = reply.json.toObject();
        json.insert("cardRevoked"_L1, true);
        reply.json = json;
        return reply;
    }
    case CheckInResult::Outcome::KeypadDisabled:
        return buildScanReply(code,
                              Error{Error::Kind::Refused, Tr::tr("The keypad is switched off.")});
    case CheckInResult::Outcome::Ambiguous:
        return buildRejectionReply(
            u"ambiguous"_s, code,
            {Error::Kind::Ambiguous, Tr::tr("More than one member has the number or badge “%1”. "
                                            "Give one of them another, or merge them.")
                                         .arg(code)});
    }
    return buildScanReply(code, CheckInSummary::fromCheckIn(scan));
}

bool needsNoEscape(QChar character)
{
    return character >= u' ' && character <= u'~' && character != u'"' && character != u'\\';
}

void appendNumber(QByteArray &output, qint64 number)
{
    std::array<char, 20> digits{};
    output +=
        QByteArrayView(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

} // namespace

Reply ScanReplyFormatter::buildReply(const QString &code,
                                     const CheckInBatchProcessor::Response &response)
{
    return std::visit(
        [&](const auto &alternative) {
            return buildScanReply(code.left(maxCodeLength), alternative);
        },
        response);
}

void ScanReplyFormatter::appendReply(QByteArray &output, bool isJsonOutput, const QString &code,
                                     const CheckInBatchProcessor::Response &response)
{
    const CheckInSummary *summary = std::get_if<CheckInSummary>(&response);
    if (!summary
        || (isJsonOutput
            && (code.size() > maxCodeLength || !std::ranges::all_of(code, needsNoEscape)))) {
        Reply reply = buildReply(code, response);
        // In a stream, a rejection is written to standard output like any other response.
        if (reply.error)
            reply.lines = {reply.error->message};
        output += Console::formatReply(reply, isJsonOutput);
        return;
    }
    if (std::exchange(m_cachedDay, summary->day) != summary->day)
        m_cachedDayText = m_cachedDay.toString().toLatin1();
    if (!isJsonOutput) {
        output += Console::formatReply(
            {.lines = {formatCheckInMessage(*summary, QString::fromLatin1(m_cachedDayText))}},
            isJsonOutput);
        return;
    }
    // Produces the same bytes as serializing buildScanReply(). A QJsonDocument would take longer
    // than the check-in.
    output.append(R"({"code":")")
        .append(code.toLatin1())
        .append(R"(","day":")")
        .append(m_cachedDayText);
    appendNumber(output.append(R"(","points":)"), summary->points);
    output.append(R"(,"result":")").append(QByteArrayView(getScanResultKey(*summary)));
    appendNumber(output.append(R"(","streak":)"), summary->streak);
    output.append("}\n");
}

} // namespace daymark::cli

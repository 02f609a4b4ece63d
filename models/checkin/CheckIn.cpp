#include "models/checkin/CheckIn.h"

#include "models/checkin/Candidates.h"
#include "models/checkin/ScanProcessor.h"
#include "models/core/Names.h"
#include "models/members/Cards.h"
#include "models/store/RecordNames.h"

namespace daymark {

namespace {

constexpr int maxNameMatches = 6;

/// Scans before the last correction of @p day were voided.
Instant getLastCorrectionTime(const Member &member, Day day)
{
    const QString name = records::makeCorrectionName(day);
    Instant last;
    for (const Record &record : member.records) {
        if (record.name == name && record.value == records::visited)
            last = std::max(last, record.timestamp);
    }
    return last;
}

std::optional<Instant> findFirstArrivalTime(Reader &reader, const Member &member, Day day)
{
    const Instant since = getLastCorrectionTime(member, day);
    std::optional<Instant> first;
    for (const MemberId id : member.ids) {
        for (const QList scans = reader.getScans(id, day); const Scan &scan : scans) {
            if (scan.method != ScanMethod::Staff && scan.timestamp >= since)
                first = std::min(first.value_or(scan.timestamp), scan.timestamp);
        }
    }
    return first;
}

bool isLongEnoughToSearch(const QString &text)
{
    int weight = 0;
    for (const QString &word : text.simplified().split(u' ')) {
        int letterCount = 0;
        for (const QList characters = word.toUcs4(); const char32_t character : characters) {
            if (QChar::isLetter(character))
                letterCount += isIdeographic(character) ? 2 : 1;
        }
        weight = std::max(weight, letterCount);
    }
    return weight >= 2;
}

} // namespace

IdentityProof getIdentityProof(const ScanRequest &request)
{
    if (request.isStaffOverride)
        return IdentityProof::StaffApproval;
    const QString *code = std::get_if<QString>(&request.memberRef);
    if (!code)
        return IdentityProof::NameSearch;
    // A card code cannot be guessed, so it proves possession even from a reader at typing speed.
    return request.method == ScanMethod::Keypad && !isCardCode(*code) ? IdentityProof::TypedNumber
                                                                      : IdentityProof::ScannedCode;
}

Result<CheckInResult> checkInMember(const Context &context, const ScanRequest &request)
{
    return context.store.runNonBlockingWrite([&](Writer &writer) {
        Result<CheckInResult> result = ScanProcessor(writer, context).processScan(request);
        if (result && result->outcome == CheckInResult::Outcome::AlreadyCheckedIn)
            result->arrivedAt = findFirstArrivalTime(writer, result->view->member, result->day);
        return result;
    });
}

Result<NameMatches> searchNames(const Context &context, const QString &text)
{
    return context.store.runRead([&](Reader &reader) -> Result<NameMatches> {
        if (!reader.getSite().settings.isNameSearchEnabled || !isLongEnoughToSearch(text))
            return NameMatches{};
        const QList<MemberId> ids = reader.suggestMembers(text, maxNameMatches + 1);
        return NameMatches{buildCandidates(reader.getMemberSummaries(ids.mid(0, maxNameMatches))),
                           ids.size() > maxNameMatches};
    });
}

} // namespace daymark

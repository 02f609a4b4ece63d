#include "models/store/RecordValidation.h"

#include "models/core/JsonText.h"
#include "models/store/Member.h"
#include "models/store/RecordNames.h"
#include "models/store/RetiredYears.h"
#include "models/store/SiteRecords.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace daymark {

Result<> validateRecord(const Record &record)
{
    if (record.name.isEmpty() || record.name.contains(u'\n'))
        return makeFailure(makeMalformedRecordError(record));
    if (record.owner != siteOwner) {
        if (record.value.isEmpty()
            && (record.name == records::number || record.name == records::name))
            return makeFailure(makeMalformedRecordError(record));
        Member member;
        return readMemberRecord(member, record);
    }

    // The site cannot be erased, merged or scanned.
    if (records::isRetainedAfterErasure(record.name) || record.name == records::number
        || record.name.startsWith(records::badge)) {
        return makeFailure(makeMalformedRecordError(record));
    }
    if (record.name.startsWith(records::staff) && !record.value.isEmpty()) {
        const QJsonObject account = parseJsonObject(record.value);
        if (!account["name"_L1].isString() || !account["hash"_L1].isString())
            return makeFailure(makeMalformedRecordError(record));
    }
    if ((record.name.startsWith(records::late) && !LateVisits::fromRecordName(record.name))
        || (record.name.startsWith(records::retired)
            && !(Retirement::fromRecordName(record.name)
                 && VisitChecksum::fromText(record.value)))) {
        return makeFailure(makeMalformedRecordError(record));
    }
    Site site;
    return readSiteRecord(site, record);
}

} // namespace daymark

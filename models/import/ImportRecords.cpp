#include "models/import/ImportRecords.h"

#include "models/store/RecordNames.h"

namespace daymark {

Record makeImportCorrection(MemberId member, Day day, bool isVisited)
{
    return {member, records::makeCorrectionName(day),
            isVisited ? records::visited : records::voided, fromEpochMilliseconds(1)};
}

bool isImportVoid(const Record &record)
{
    return record.timestamp < importTimestampLimit && record.value == records::voided
           && record.name.startsWith(records::correction);
}

QString findRecordValue(const QList<Record> &records, const Record &record)
{
    const auto found = std::ranges::find_if(records, [&](const Record &candidate) {
        return candidate.owner == record.owner && candidate.name == record.name;
    });
    return found == records.end() ? QString() : found->value;
}

} // namespace daymark

#include "storage/sharing/ScriptKeys.h"

#include "storage/sharing/WireFormat.h"

namespace daymark::sync {

QByteArrayList buildScriptKeys(const QByteArray &prefix, QByteArrayList keyNames)
{
    std::ranges::sort(keyNames);
    keyNames.resize(std::unique(keyNames.begin(), keyNames.end()) - keyNames.begin());
    QByteArrayList keys = QByteArrayList{"meta", "absent", "feed", "rows"} + keyNames;
    for (QByteArray &key : keys)
        key.prepend(prefix);
    return keys;
}

QByteArrayList listDayKeyNames(const QList<Day> &days)
{
    QByteArrayList keyNames;
    for (const Day day : days) {
        const QByteArray date = wire::formatValue(day);
        keyNames << "day:" + date << "corrections:" + date;
    }
    return keyNames;
}

QByteArrayList listWrittenKeyNames(const Changes &changes)
{
    DaySet days;
    for (const Scan &scan : changes.scans)
        days.insert(scan.day);
    for (const Visits &visits : changes.visits)
        days |= visits.days;
    QByteArrayList keyNames = listDayKeyNames(days.toList());

    constexpr QByteArrayView correctionsPrefix("corrections:");
    for (const Record &record : changes.records) {
        const QByteArray hashName =
            wire::getHashNameForField(wire::formatValue(record.owner) + '/' + record.name.toUtf8());
        keyNames.append(hashName);
        if (hashName.startsWith(correctionsPrefix))
            keyNames.append("day:" + hashName.sliced(correctionsPrefix.size()));
    }
    return keyNames;
}

QByteArrayList getUndeclaredKeyNames(const Result<redis::Reply> &reply)
{
    QByteArrayList keyNames;
    if (reply && (*reply)[0].text == "undeclared") {
        for (const redis::Reply &name : (*reply)[1].items)
            keyNames.append(name.text);
    }
    return keyNames;
}

} // namespace daymark::sync

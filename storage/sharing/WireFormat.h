#pragma once

#include "models/store/Changes.h"

#include <QByteArrayList>

/// The serialization of changes in Redis. docs/reference/redis-layout.md is the specification.
namespace daymark::sync::wire {

/// Returns each record's field, "<owner>/<name>", and its stored value, "<stamp> <value>".
[[nodiscard]] QByteArrayList serializeRecords(const QList<Record> &records);
/// Returns the name of the hash that holds @p field.
[[nodiscard]] QByteArray getHashNameForField(const QByteArray &field);
/// Validates only the syntax; validateRecord() validates the content.
[[nodiscard]] std::optional<Record> parseRecord(const QByteArray &field, const QByteArray &stored);

[[nodiscard]] QByteArray serializeLines(const QList<Scan> &scans);
[[nodiscard]] QByteArray serializeLines(const QList<Visits> &visits);
/// Returns, for each day, "<date> <count> " followed by that many ids without separators.
[[nodiscard]] QByteArray serializeVisitorsByDay(const Changes &changes);
[[nodiscard]] std::optional<QList<Scan>> parseScans(const QByteArray &lines);
[[nodiscard]] std::optional<QList<Visits>> parseVisits(const QByteArray &lines);

[[nodiscard]] QByteArray formatValue(MemberId id);
[[nodiscard]] QByteArray formatValue(Day day);
[[nodiscard]] std::optional<MemberId> parseMemberId(const QByteArray &text);
[[nodiscard]] std::optional<Day> parseDay(const QByteArray &text);

} // namespace daymark::sync::wire

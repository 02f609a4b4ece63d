#pragma once

#include <QJsonObject>
#include <QString>

namespace daymark {

/// Serializes @p object as compact single-line JSON, the format of records and local values.
[[nodiscard]] QString serializeJson(const QJsonObject &object);
/// Returns an empty object if @p text is not a JSON object.
[[nodiscard]] QJsonObject parseJsonObject(const QString &text);

} // namespace daymark

#include "models/core/ErrorField.h"

#include <algorithm>

namespace daymark {

QString getFieldKey(ErrorField field)
{
    const auto *found = std::ranges::find(errorFieldKeys, field, &ErrorFieldKey::field);
    return found == errorFieldKeys.end() ? QString() : QString::fromLatin1(found->key);
}

ErrorField parseErrorField(const QString &key)
{
    const auto *found = std::ranges::find_if(errorFieldKeys, [&](const ErrorFieldKey &row) {
        return key == QLatin1StringView(row.key);
    });
    return found == errorFieldKeys.end() ? ErrorField::None : found->field;
}

} // namespace daymark

#include "models/core/Ids.h"

#include "models/core/RandomSource.h"

namespace daymark::detail {

namespace {
constexpr int idDigitCount = 16;
}

quint64 generateRandomId()
{
    return std::max<quint64>(getRandomSource()->generate64(), 1);
}

QString formatId(quint64 id)
{
    return QString::number(id, 16).rightJustified(idDigitCount, u'0');
}

std::optional<quint64> parseId(QStringView text)
{
    const auto isDigit = [](QChar c) {
        return (c >= u'0' && c <= u'9') || (c >= u'a' && c <= u'f');
    };
    if (text.size() != idDigitCount || !std::all_of(text.begin(), text.end(), isDigit))
        return std::nullopt;
    return text.toULongLong(nullptr, 16);
}

} // namespace daymark::detail

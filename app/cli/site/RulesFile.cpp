#include "app/cli/site/RulesFile.h"

#include "models/core/Tr.h"
#include "models/rules/RulesJson.h"

#include <QFile>

namespace daymark::cli {

Result<Rules> readRulesFile(const QString &path, const std::optional<Rules> &baseRules)
{
    constexpr qint64 maxBytes = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return makeFailure(Error::Kind::Io,
                           Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    const QByteArray json = file.read(maxBytes + 1);
    if (json.size() > maxBytes)
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("%1 is larger than 1 MiB, so it is no rules file.").arg(path));
    return parseRules(json, baseRules).map_error([&](Error error) {
        error.message = Tr::tr("%1: %2").arg(path, error.message);
        return error;
    });
}

} // namespace daymark::cli

#pragma once

#include "storage/redis/Client.h"

#include <QStringList>

namespace daymark::redis {

/// A Lua script, concatenated from files in resources/lua.
class Script
{
public:
    enum class Access { ReadOnly, ReadWrite };

    Script(Access access, const QStringList &fileNames);

    [[nodiscard]] Request buildRequest(const QByteArrayList &keys,
                                       const QByteArrayList &arguments) const;

private:
    QByteArray m_source;
    QByteArray m_digest;
};

} // namespace daymark::redis

#include "storage/redis/Script.h"

#include <QCryptographicHash>
#include <QResource>

using namespace Qt::StringLiterals;

namespace daymark::redis {

// With this shebang, a full or read-only server rejects a writing script before it runs, not
// midway.
Script::Script(Access access, const QStringList &fileNames)
    : m_source(access == Access::ReadOnly ? "#!lua flags=no-writes\n" : "#!lua\n")
{
    for (const QString &fileName : fileNames) {
        const QResource file(u":/lua/%1.lua"_s.arg(fileName));
        Q_ASSERT(file.isValid());
        m_source += file.uncompressedData();
    }
    m_digest = QCryptographicHash::hash(m_source, QCryptographicHash::Sha1).toHex();
}

Request Script::buildRequest(const QByteArrayList &keys, const QByteArrayList &arguments) const
{
    return {Command{"EVALSHA", m_digest, QByteArray::number(keys.size())} + keys + arguments,
            m_source};
}

} // namespace daymark::redis

#include "storage/bitmaps/ConnectionPool.h"

#include "storage/redis/Errors.h"

namespace daymark::bitmaps {

Result<redis::Address> resolveBitmapServerAddress(const BitmapServerConfig &config)
{
    Result<redis::Address> address = redis::Address::parseUrl(config.url);
    if (address && address->password.isEmpty())
        address->password = config.password;
    return address;
}

Result<> checkBitmapReply(const redis::Client &client, const QByteArray &key,
                          const redis::Reply &reply)
{
    if (reply.type == redis::Reply::Type::Error)
        return makeFailure(redis::makeCommandError(client.getServerForKey(key), reply));
    return {};
}

} // namespace daymark::bitmaps

#pragma once

#include "models/import/Bitmaps.h"
#include "storage/redis/Client.h"

namespace daymark::bitmaps {

/// Returns the address of the server that holds the bitmaps, with its password.
Result<redis::Address> resolveBitmapServerAddress(const BitmapServerConfig &config);

/// Converts an error @p reply to a command on @p key into an Error that names the key's server.
Result<> checkBitmapReply(const redis::Client &client, const QByteArray &key,
                          const redis::Reply &reply);

} // namespace daymark::bitmaps

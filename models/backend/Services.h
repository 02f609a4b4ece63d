#pragma once

#include "models/store/DataDirectory.h"

namespace daymark {

class Archive;
class Backups;
class BitmapServer;
class Sharing;
class TableWriter;

/// The dependencies that main() injects into Backend and into the commands. A use case takes only
/// those that it needs, as parameters. Each may be used from any thread.
struct Services
{
    const DataDirectory &dataDirectory;
    const Backups &backups;
    const Sharing &sharing;
    const Archive &archive;
    const TableWriter &tableWriter;
    const BitmapServer &bitmapServer;
};

} // namespace daymark

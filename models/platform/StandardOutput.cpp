#include "models/platform/StandardOutput.h"

#include <sys/stat.h>
#include <unistd.h>

namespace daymark::platform {

bool isStandardOutputRegularFile()
{
    struct stat status = {};
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode);
}

} // namespace daymark::platform

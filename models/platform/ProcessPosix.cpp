#include "models/platform/Process.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace daymark::platform {

bool isSuperuser()
{
    return geteuid() == 0;
}

void ignoreFileSizeLimitSignal()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

void reserveStandardDescriptors()
{
    int descriptor = 0;
    while (descriptor >= 0 && descriptor < STDERR_FILENO)
        descriptor = open("/dev/null", O_RDWR);
    if (descriptor > STDERR_FILENO)
        close(descriptor);
}

} // namespace daymark::platform

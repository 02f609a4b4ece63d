#include "models/platform/Uptime.h"

#include <ctime>

namespace daymark::platform {

std::chrono::milliseconds getUptime()
{
    using namespace std::chrono;
    // On Linux, std::chrono::steady_clock stops during suspend.
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return floor<milliseconds>(seconds(time.tv_sec) + nanoseconds(time.tv_nsec));
}

} // namespace daymark::platform

#include "models/core/Clock.h"

#include "models/platform/Uptime.h"

#include <QSysInfo>
#include <QUuid>

using namespace std::chrono;

namespace daymark {

Instant SystemClock::getCurrentTime() const
{
    return floor<milliseconds>(system_clock::now());
}

milliseconds SystemClock::getUptime() const
{
    return platform::getUptime();
}

QString SystemClock::getBootId() const
{
    // If the system provides no boot id, each process generates its own.
    static const QString id = QSysInfo::bootUniqueId().isEmpty()
                                  ? QUuid::createUuid().toString()
                                  : QString::fromLatin1(QSysInfo::bootUniqueId());
    return id;
}

} // namespace daymark

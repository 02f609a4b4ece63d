#include "models/sharing/KioskNames.h"

#include "models/core/Names.h"
#include "models/core/Tr.h"

#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace daymark {

namespace {

constexpr qsizetype shortKioskIdLength = 8;

QString makeKioskNameKey(const QString &id)
{
    return "kioskName/"_L1 + id.left(shortKioskIdLength);
}

} // namespace

QString getKioskName(Reader &reader, KioskId kiosk)
{
    if (kiosk == reader.getKioskId())
        return QSysInfo::machineHostName();
    const QString name = reader.getLocalValue(makeKioskNameKey(formatId(kiosk)));
    return name.isEmpty() ? Tr::tr("kiosk %1").arg(formatId(kiosk).left(shortKioskIdLength)) : name;
}

void saveKioskName(Writer &writer, const QString &id, const QString &name)
{
    writer.setLocalValue(makeKioskNameKey(id), name.simplified().left(maxTextLength));
}

} // namespace daymark

#include "models/site/Logo.h"

#include "models/core/Tr.h"
#include "models/store/RecordNames.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace daymark {

Result<QByteArray> loadLogo(const Context &context)
{
    return context.store.runRead([](Reader &reader) -> Result<QByteArray> {
        const QByteArray png = QByteArray::fromBase64(
            reader.getRecords(siteOwner, records::logo).value(0).value.toLatin1());
        return png.size() <= maxLogoBytes ? png : QByteArray();
    });
}

Result<UndoableChange> setLogo(const Context &context, const QByteArray &png)
{
    DAYMARK_CHECK(context.requireRole(Role::Admin));
    if (png.size() > maxLogoBytes || (!png.isEmpty() && !png.startsWith("\x89PNG"))) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("A logo is kept as a PNG file of at most %1 KiB.").arg(maxLogoBytes / 1024),
            ErrorField::Logo);
    }
    const QString digest =
        png.isEmpty() ? QString()
                      : QString::fromLatin1(
                            QCryptographicHash::hash(png, QCryptographicHash::Sha256).toHex());
    return context.store.runWrite([&](Writer &writer) -> Result<UndoableChange> {
        if (writer.getSite().settings.logoDigest == digest)
            return UndoableChange();
        const Instant now = context.clock.getCurrentTime();
        return saveUndoableChange(
            writer, context,
            {.event = png.isEmpty() ? AuditCode::LogoRemoved : AuditCode::LogoSet,
             .after = {{siteOwner, records::logo, QString::fromLatin1(png.toBase64()), now},
                       {siteOwner, records::logoDigest, digest, now}}});
    });
}

} // namespace daymark

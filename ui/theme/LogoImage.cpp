#include "ui/theme/LogoImage.h"

#include "models/core/Tr.h"
#include "models/site/Logo.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageReader>

using namespace Qt::StringLiterals;

namespace daymark::theme {

namespace {

constexpr QSize maxLogoSize(640, 256);
constexpr qint64 maxFileMebibytes = 16;
constexpr qint64 maxMegapixels = 25;

bool isWithinSize(QSize size, QSize maxSize)
{
    return size.width() <= maxSize.width() && size.height() <= maxSize.height();
}

QByteArray encodeScaledPng(const QImage &source, QSize maxSize)
{
    const QSize size = isWithinSize(source.size(), maxSize)
                           ? source.size()
                           : source.size().scaled(maxSize, Qt::KeepAspectRatio);
    const QImage scaled =
        source.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    QBuffer buffer;
    // An image constructed from raw pixels has none of the file's metadata, such as author or
    // location.
    QImage(scaled.constBits(), scaled.width(), scaled.height(), scaled.format())
        .save(&buffer, "png");
    return buffer.data();
}

} // namespace

Result<QByteArray> encodeLogo(const QString &path)
{
    const auto makeLogoError = [&](const QString &cause) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("%1 cannot be the logo: %2.").arg(path, cause), ErrorField::Logo);
    };
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return makeLogoError(file.errorString());
    if (file.size() > maxFileMebibytes << 20)
        return makeLogoError(Tr::tr("it is larger than %1 MiB").arg(maxFileMebibytes));

    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (reader.format() != "png" && reader.format() != "jpeg")
        return makeLogoError(Tr::tr("it is not a PNG or JPEG picture"));
    if (qint64{reader.size().width()} * reader.size().height() > maxMegapixels * 1'000'000)
        return makeLogoError(Tr::tr("it has more than %1 megapixels").arg(maxMegapixels));
    QImage image = reader.read();
    if (image.isNull())
        return makeLogoError(reader.errorString());
    image.convertToColorSpace(QColorSpace::SRgb);

    QByteArray png = encodeScaledPng(image, maxLogoSize);
    for (QSize maxSize = maxLogoSize * 0.7; png.size() > maxLogoBytes; maxSize *= 0.7)
        png = encodeScaledPng(image, maxSize);
    return png;
}

QImage decodeLogo(const QByteArray &png)
{
    QBuffer buffer;
    buffer.setData(png);
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    return isWithinSize(reader.size(), maxLogoSize) ? reader.read() : QImage();
}

} // namespace daymark::theme

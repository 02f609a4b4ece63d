#include "storage/files/TextFile.h"

#include "models/core/Tr.h"
#include "models/import/Limits.h"

#include <QFileInfo>
#include <QStringDecoder>
#include <QStringEncoder>

using namespace Qt::StringLiterals;

namespace daymark::files {

namespace {

constexpr qint64 textChunkBytes = 256 * 1024;

auto makeUnreadableFileFailure(const QFile &file)
{
    return makeFailure(Error::Kind::Io,
                       Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString()));
}

Result<QStringDecoder> createTextDecoder(const TableSource &source, const QByteArray &leadingBytes)
{
    if (leadingBytes.startsWith("\xD0\xCF\x11\xE0")) {
        return makeFailure(Error::Kind::Invalid,
                           Tr::tr("%1 is an old xls workbook, or has a password. "
                                  "Save it as xlsx or CSV UTF-8, without one.")
                               .arg(source.path));
    }
    if (const std::optional bomEncoding = QStringConverter::encodingForData(leadingBytes))
        return QStringDecoder(*bomEncoding);
    QStringDecoder decoder(source.encoding.isEmpty() ? "UTF-8"
                                                     : source.encoding.toUtf8().constData());
    if (!decoder.isValid()) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("“%1” is not an encoding. Use a name such as windows-1252, GBK or Big5.")
                .arg(source.encoding),
            ErrorField::Encoding);
    }
    return decoder;
}

} // namespace

Result<> readTextFile(const TableSource &source,
                      const std::function<Result<>(QByteArrayView)> &handleChunk)
{
    // The file is read more than once, which is impossible with a pipe.
    if (const QFileInfo info(source.path); info.exists() && !info.isFile()) {
        return makeFailure(
            Error::Kind::Io,
            Tr::tr("%1 is not a file. Save the table to one first.").arg(source.path));
    }
    QFile file(source.path);
    if (!file.open(QIODevice::ReadOnly))
        return makeUnreadableFileFailure(file);
    Result<QStringDecoder> decoder = createTextDecoder(source, file.peek(4));
    DAYMARK_CHECK(decoder);
    QStringEncoder toUtf8(QStringConverter::Utf8);
    const bool isWideEncoding = QByteArrayView(decoder->name()).startsWith("UTF-16")
                                || QByteArrayView(decoder->name()).startsWith("UTF-32");

    qint64 totalBytes = 0;
    for (bool isAtEnd = false; !isAtEnd;) {
        QByteArray bytes = file.read(textChunkBytes);
        if (file.error() != QFile::NoError)
            return makeUnreadableFileFailure(file);
        totalBytes += bytes.size();
        if (std::max(totalBytes, file.size()) > limits::maxFileBytes) {
            return makeFailure(
                Error::Kind::Invalid,
                Tr::tr("%1 is larger than 1 GiB. Split it into smaller files.").arg(source.path));
        }
        DAYMARK_CHECK(source.progress.reportProgress(totalBytes, file.size()));
        isAtEnd = bytes.isEmpty();
        // A decoder reports a truncated character only when more input follows it.
        if (isAtEnd && !isWideEncoding)
            bytes = "\n";
        const QString text = decoder->decode(bytes);
        // For ICU encodings, Qt 6.4 only substitutes a replacement character and reports no error.
        const bool hasSubstitution =
            !source.encoding.isEmpty() && text.contains(QChar::ReplacementCharacter);
        if (decoder->hasError() || hasSubstitution || text.contains(QChar::Null)) {
            return makeFailure(
                Error::Kind::Invalid,
                Tr::tr("%1 is not %2 text. Name its encoding, such as windows-1252 or GBK, "
                       "or save it as CSV UTF-8.")
                    .arg(source.path, source.encoding.isEmpty()
                                          ? QString::fromLatin1(decoder->name())
                                          : source.encoding),
                ErrorField::Encoding);
        }
        DAYMARK_CHECK(handleChunk(QByteArray(toUtf8.encode(text))));
    }
    return {};
}

} // namespace daymark::files

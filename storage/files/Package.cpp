#include "storage/files/Package.h"

#include "models/core/Tr.h"
#include "models/import/Limits.h"
#include "storage/files/XmlLimitChecker.h"

#include <QFileInfo>
#include <QLocale>

#include <zip.h>

namespace daymark::files {

namespace {

/// Far more than the longest row. It bounds the XML reader's memory use.
constexpr qint64 maxElementBytes = 8 * limits::maxRowBytes;

class ZipEntryDevice final : public QIODevice
{
public:
    /// Reading fails once @p limitChecker, if given, reports an exceeded limit.
    ZipEntryDevice(zip_t *archive, const QByteArray &name, XmlLimitChecker *limitChecker = nullptr)
        : m_file(zip_fopen(archive, name.constData(), ZIP_FL_NOCASE), zip_fclose)
        , m_limitChecker(limitChecker)
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 getBytesRead() const { return m_bytesRead; }
    /// Reading fails beyond this many bytes.
    void setReadLimit(qint64 bytes) { m_readLimit = bytes; }
    [[nodiscard]] bool isReadLimitExceeded() const { return m_bytesRead > m_readLimit; }

    /// libzip verifies the checksum at the end of the entry.
    [[nodiscard]] bool isIntact()
    {
        char byte = 0;
        while (readData(&byte, 1) > 0) {
        }
        return !m_hasFailed;
    }

protected:
    qint64 readData(char *data, qint64 size) override
    {
        const qint64 count = m_file && !isReadLimitExceeded()
                                 ? zip_fread(m_file.get(), data, static_cast<zip_uint64_t>(size))
                                 : -1;
        m_hasFailed = m_hasFailed || count < 0;
        m_bytesRead += std::max<qint64>(count, 0);
        if (!m_limitChecker || count <= 0)
            return count;
        m_limitChecker->addData({data, count});
        return m_limitChecker->isLimitExceeded() ? -1 : count;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> m_file;
    XmlLimitChecker *m_limitChecker;
    qint64 m_bytesRead = 0;
    qint64 m_readLimit = maxElementBytes;
    bool m_hasFailed = false;
};

auto makePackageTooLargeFailure(const QString &path, qint64 limit)
{
    return makeFailure(
        Error::Kind::Invalid,
        Tr::tr("%1 holds more than %2 when it is unzipped. Split it into smaller files.")
            .arg(path, QLocale().formattedDataSize(limit, 0)));
}

} // namespace

Result<Package> Package::openPackage(const QString &path)
{
    if (QFileInfo(path).size() > limits::maxFileBytes)
        return makePackageTooLargeFailure(path, limits::maxFileBytes);
    Package package;
    package.m_path = path;
    zip_t *archive = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr);
    if (!archive)
        return makeFailure(package.makeCorruptFileError());
    package.m_zip.reset(archive, zip_discard);
    return package;
}

bool Package::hasPart(const QString &part) const
{
    return zip_name_locate(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

bool Package::hasPartSuffix(const QString &part, QByteArrayView suffix) const
{
    ZipEntryDevice device(m_zip.get(), part.toUtf8());
    device.setReadLimit(limits::maxFileBytes);
    QByteArray tail;
    for (QByteArray chunk; !(chunk = device.read(1 << 16)).isEmpty();)
        tail = tail.right(suffix.size() + 1) + chunk;
    return device.isIntact() && tail.trimmed().endsWith(suffix);
}

Result<> Package::readPart(const QString &part, qint64 maxBytes,
                           const ElementHandler &handleElement, const Progress &progress) const
{
    zip_stat_t entryStat;
    if (zip_stat(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &entryStat) != 0)
        return makeFailure(makeCorruptFileError());
    if (entryStat.size > static_cast<zip_uint64_t>(maxBytes))
        return makePackageTooLargeFailure(m_path, maxBytes);

    XmlLimitChecker limitChecker;
    ZipEntryDevice device(m_zip.get(), part.toUtf8(), &limitChecker);
    QXmlStreamReader xml(&device);
    qint64 reportedBytes = 0;
    while (!xml.atEnd()) {
        device.setReadLimit(std::min(device.getBytesRead() + maxElementBytes, maxBytes));
        // No spreadsheet writes a DTD, whose entities could expand without limit.
        if (xml.readNext() == QXmlStreamReader::DTD)
            return makeFailure(makeCorruptFileError());
        if (xml.isStartElement())
            DAYMARK_CHECK(handleElement(xml));
        if (std::exchange(reportedBytes, device.getBytesRead()) != device.getBytesRead())
            DAYMARK_CHECK(
                progress.reportProgress(reportedBytes, static_cast<qint64>(entryStat.size)));
    }
    if (limitChecker.isLimitExceeded()) {
        return makeFailure(
            Error::Kind::Invalid,
            Tr::tr("%1 is damaged: its XML has more than %2 attributes in scope or more "
                   "than %3 levels of nesting. Open it in a spreadsheet program, and save "
                   "it as xlsx or CSV UTF-8.")
                .arg(m_path, QString::number(XmlLimitChecker::maxAttributeCount),
                     QString::number(XmlLimitChecker::maxXmlDepth)));
    }
    if (device.getBytesRead() > maxBytes)
        return makePackageTooLargeFailure(m_path, maxBytes);
    return xml.hasError() || !device.isIntact() ? makeFailure(makeCorruptFileError()) : Result<>();
}

Error Package::makeCorruptFileError() const
{
    return {Error::Kind::Invalid,
            Tr::tr("%1 is damaged, or is not an xlsx workbook. Open it in a spreadsheet program, "
                   "and save it as xlsx or CSV UTF-8.")
                .arg(m_path)};
}

} // namespace daymark::files

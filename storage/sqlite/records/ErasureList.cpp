#include "storage/sqlite/records/ErasureList.h"

#include "models/core/Tr.h"
#include "models/export/SaveFile.h"
#include "models/platform/Process.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace daymark::sqlite {

namespace {
constexpr QByteArrayView erasureListHeader = "Daymark erasures ";
constexpr int erasureListVersion = 1;
} // namespace

ErasedIds readErasedIds(Database &database)
{
    const QList ids = database.queryColumn<MemberId>(
        "SELECT id FROM records INDEXED BY erasures CROSS JOIN members USING (member) "
        "WHERE name = 'erased'");
    return {ids.begin(), ids.end()};
}

bool isRootOnForeignDatabase(const QString &databaseFile)
{
    const QFileInfo file(databaseFile);
    return platform::isSuperuser() && file.exists() && file.ownerId() != 0;
}

ErasureList::ErasureList(const QString &directory)
    : m_directory(directory)
    , m_filePath(directory + "/erasures.txt"_L1)
{}

ErasureList ErasureList::forDatabase(const QString &databaseFile)
{
    return ErasureList(QFileInfo(databaseFile).path() + "/backups"_L1);
}

qint64 ErasureList::getFileSize() const
{
    return QFileInfo(m_filePath).size();
}

Result<ErasedIds> ErasureList::readIds() const
{
    QFile file(m_filePath);
    if (!file.exists())
        return ErasedIds();
    const QString path = QDir::toNativeSeparators(m_filePath);
    if (!file.open(QIODevice::ReadOnly)) {
        return makeFailure(
            Error::Kind::Io,
            Tr::tr("The list of erasures %1 cannot be read: %2.").arg(path, file.errorString()));
    }
    ErasedIds ids;
    for (const QByteArrayList lines = file.readAll().split('\n'); const QByteArray &line : lines) {
        if (line.startsWith(erasureListHeader)
            && line.sliced(erasureListHeader.size()).trimmed().toInt() > erasureListVersion) {
            return makeFailure(
                Error::Kind::NewerFormat,
                Tr::tr("%1 is from a newer Daymark. Upgrade Daymark to use it.").arg(path));
        }
        // A corrupt line must not invalidate the other lines.
        if (const std::optional id = parseId<MemberId>(QString::fromLatin1(line.trimmed()));
            id.value_or(MemberId{}) != MemberId{})
            ids.insert(*id);
    }
    return ids;
}

Result<> ErasureList::addIds(const ErasedIds &ids) const
{
    Result<ErasedIds> allIds = readIds();
    DAYMARK_CHECK(allIds);
    if (std::ranges::includes(*allIds, ids))
        return {};
    allIds->insert(ids.begin(), ids.end());
    QByteArray text =
        erasureListHeader.toByteArray() + QByteArray::number(erasureListVersion) + '\n';
    for (const MemberId id : *allIds)
        text += formatId(id).toLatin1() + '\n';
    QDir().mkdir(m_directory, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return saveFile(m_filePath, text);
}

Result<> ErasureList::syncFromDatabase(Database &database) const
{
    // This may overwrite a longer list, but then the next iteration reads the additional ids from
    // the database.
    for (ErasedIds listed;;) {
        ErasedIds erased = readErasedIds(database);
        DAYMARK_CHECK(database.takeError());
        if (erased == listed)
            return {};
        DAYMARK_CHECK(addIds(erased));
        listed = std::move(erased);
    }
}

} // namespace daymark::sqlite

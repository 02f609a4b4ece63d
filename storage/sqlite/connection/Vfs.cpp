// SQLite before 3.51.3 can corrupt a database if one connection resets the WAL while another
// checkpoints it (https://sqlite.org/wal.html, "The WAL-Reset Bug"). This VFS takes the write lock
// together with the checkpoint lock, so the two never overlap. A checkpoint mode cannot ensure
// that: each one continues as a passive checkpoint when the write lock is busy.

#include "storage/sqlite/connection/Vfs.h"

#include "models/platform/FileLocks.h"

#include <sqlite3.h>

#include <new>

namespace daymark::sqlite {

namespace {

constexpr int firstVersionWithoutWalResetBug = 3'051'003;
// https://sqlite.org/walformat.html, "WAL Locks"
constexpr int writeLockIndex = 0;
constexpr int checkpointLockIndex = 1;

sqlite3_vfs *baseVfs = nullptr;

/// Follows the base VFS's own sqlite3_file in the same allocation.
struct FileExtension
{
    sqlite3_io_methods methods;
    const sqlite3_io_methods *baseMethods;
    bool isCheckpointing = false;
};

int getExtensionOffset()
{
    constexpr int alignment = alignof(FileExtension);
    return (baseVfs->szOsFile + alignment - 1) / alignment * alignment;
}

void *getExtensionAddress(sqlite3_file *file)
{
    return reinterpret_cast<char *>(file) + getExtensionOffset();
}

int lockSharedMemory(sqlite3_file *file, int index, int count, int flags)
{
    auto &extension = *static_cast<FileExtension *>(getExtensionAddress(file));
    const auto baseLock = extension.baseMethods->xShmLock;
    if (count == 1 && index == writeLockIndex && extension.isCheckpointing)
        return SQLITE_OK;
    if (count != 1 || index != checkpointLockIndex)
        return baseLock(file, index, count, flags);

    if ((flags & SQLITE_SHM_LOCK) != 0) {
        if (const int status = baseLock(file, writeLockIndex, 1, flags); status != SQLITE_OK)
            return status;
    }
    const int status = baseLock(file, checkpointLockIndex, 1, flags);
    extension.isCheckpointing = (flags & SQLITE_SHM_LOCK) != 0 && status == SQLITE_OK;
    if (!extension.isCheckpointing)
        baseLock(file, writeLockIndex, 1, SQLITE_SHM_UNLOCK | SQLITE_SHM_EXCLUSIVE);
    return status;
}

int openExtendedFile(sqlite3_vfs *, const char *name, sqlite3_file *file, int flags, int *outFlags)
{
    const int status = baseVfs->xOpen(baseVfs, name, file, flags, outFlags);
    if (status == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB) != 0) {
        auto *extension =
            new (getExtensionAddress(file)) FileExtension{*file->pMethods, file->pMethods};
        extension->methods.xShmLock = lockSharedMemory;
        file->pMethods = &extension->methods;
    }
    return status;
}

const char *registerVfs()
{
    // Memory statistics would put every allocation of every thread behind one mutex.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    baseVfs = sqlite3_vfs_find(nullptr);
    for (const platform::SystemCallOverride &call : platform::getLockingOverrides())
        baseVfs->xSetSystemCall(baseVfs, call.name, call.function);
    if (sqlite3_libversion_number() >= firstVersionWithoutWalResetBug)
        return nullptr;

    static sqlite3_vfs vfs = *baseVfs;
    vfs.zName = "daymark";
    vfs.szOsFile = getExtensionOffset() + int{sizeof(FileExtension)};
    vfs.xOpen = openExtendedFile;
    sqlite3_vfs_register(&vfs, 0);
    return vfs.zName;
}

} // namespace

const char *initializeVfs()
{
    static const char *const name = registerVfs();
    return name;
}

} // namespace daymark::sqlite

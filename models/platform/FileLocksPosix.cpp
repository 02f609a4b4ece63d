// close() on any descriptor of a file releases all of the process's F_SETLK locks on that file.
// F_OFD_SETLK locks belong to one open file description instead, and conflict with other
// processes' F_SETLK locks as usual.
//
// SQLite counts locks per inode: it may take a lock through one connection's descriptor, and
// upgrade or release it through another's. So all lock calls for one inode are redirected to a
// single description, which stays open until SQLite closes its last descriptor of that inode.

#include "models/platform/FileLocks.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdarg>
#include <map>
#include <mutex>
#include <string>

namespace daymark::platform {

namespace {

/// Returns a new descriptor of the same file, writable if the file's permissions allow it: a write
/// lock requires that, and a read-write connection may follow a read-only one.
int openLockDescriptor(int descriptor)
{
    if ((fcntl64(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        const std::string path = "/proc/self/fd/" + std::to_string(descriptor);
        if (const int writable = open64(path.c_str(), O_RDWR | O_CLOEXEC); writable >= 0)
            return writable;
    }
    return fcntl64(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
}

class LockDescriptorRegistry
{
public:
    static LockDescriptorRegistry &getInstance()
    {
        // Never destroyed, because a static object may own a connection.
        static auto *const instance = new LockDescriptorRegistry;
        return *instance;
    }

    /// Returns the descriptor that holds the locks for @p descriptor, or -1 with errno set.
    int getLockDescriptor(int descriptor)
    {
        const std::scoped_lock guard(m_mutex);
        if (const auto known = m_filesByDescriptor.find(descriptor);
            known != m_filesByDescriptor.end())
            return known->second->second.lockDescriptor;

        struct stat64 status{};
        if (fstat64(descriptor, &status) != 0)
            return -1;
        const FileId id{status.st_dev, status.st_ino};
        auto file = m_files.find(id);
        if (file == m_files.end()) {
            const int lockDescriptor = openLockDescriptor(descriptor);
            if (lockDescriptor < 0)
                return -1;
            file = m_files.emplace(id, LockedFile{lockDescriptor}).first;
        }
        ++file->second.referenceCount;
        m_filesByDescriptor.emplace(descriptor, file);
        return file->second.lockDescriptor;
    }

    /// Releases the file's locks if @p descriptor is its last registered descriptor.
    void removeDescriptor(int descriptor)
    {
        const std::scoped_lock guard(m_mutex);
        const auto entry = m_filesByDescriptor.extract(descriptor);
        if (!entry || --entry.mapped()->second.referenceCount > 0)
            return;
        const int lockDescriptor = entry.mapped()->second.lockDescriptor;
        // close() alone would leave the locks to a child process that has not called exec() yet.
        struct flock64 wholeFile{.l_type = F_UNLCK, .l_whence = SEEK_SET};
        fcntl64(lockDescriptor, F_OFD_SETLK, &wholeFile);
        ::close(lockDescriptor);
        m_files.erase(entry.mapped());
    }

    bool containsFile(FileId id)
    {
        const std::scoped_lock guard(m_mutex);
        return m_files.contains(id);
    }

private:
    struct LockedFile
    {
        int lockDescriptor = -1;
        int referenceCount = 0;
    };

    std::mutex m_mutex;
    std::map<FileId, LockedFile> m_files;
    std::map<int, std::map<FileId, LockedFile>::iterator> m_filesByDescriptor;
};

int redirectLockCall(int descriptor, int command, void *argument)
{
    const int lockDescriptor = LockDescriptorRegistry::getInstance().getLockDescriptor(descriptor);
    if (lockDescriptor < 0)
        return -1;
    auto *lock = static_cast<struct flock64 *>(argument);
    lock->l_pid = 0; // Required by the F_OFD commands; SQLite leaves it uninitialized.
    return fcntl64(lockDescriptor, command, lock);
}

int interceptFcntl(int descriptor, int command, ...)
{
    std::va_list arguments;
    va_start(arguments, command);
    void *argument = va_arg(arguments, void *); // The C library reads every argument this way too.
    va_end(arguments);
    switch (command) {
    case F_GETLK64:
        return redirectLockCall(descriptor, F_OFD_GETLK, argument);
    case F_SETLK64:
        return redirectLockCall(descriptor, F_OFD_SETLK, argument);
    case F_SETLKW64:
        return redirectLockCall(descriptor, F_OFD_SETLKW, argument);
    default:
        return fcntl64(descriptor, command, argument);
    }
}

int interceptClose(int descriptor)
{
    LockDescriptorRegistry::getInstance().removeDescriptor(descriptor);
    return ::close(descriptor);
}

} // namespace

std::vector<SystemCallOverride> getLockingOverrides()
{
    return {{"close", reinterpret_cast<void (*)()>(interceptClose)},
            {"fcntl", reinterpret_cast<void (*)()>(interceptFcntl)}};
}

bool isLockedByThisProcess(FileId file)
{
    return LockDescriptorRegistry::getInstance().containsFile(file);
}

bool isByteLocked(const std::filesystem::path &path, qint64 offset)
{
    const int descriptor = open64(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    struct flock64 lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1};
    const bool isLocked = fcntl64(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    ::close(descriptor);
    return isLocked;
}

} // namespace daymark::platform

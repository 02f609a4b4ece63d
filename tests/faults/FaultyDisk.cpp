// An LD_PRELOAD library that intercepts the calls with which SQLite and Qt modify files.

#include "tests/faults/FaultyDiskProtocol.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

namespace disk = daymark::test::disk;

/// Syncs and renames are rare but order-sensitive, so they count as several steps.
constexpr long stepsPerMetadataOperation = 8;

std::atomic<long> stepCount;

long readPlannedStep(const char *variable)
{
    const char *text = std::getenv(variable);
    return text ? std::strtol(text, nullptr, 10) : std::numeric_limits<long>::max();
}

bool isOnDisk(const char *path)
{
    const char *root = std::getenv(disk::rootVariable);
    return root && std::string_view(path).starts_with(root);
}

bool isOnDisk(int file)
{
    std::array<char, 4096> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(file);
    return readlink(link.c_str(), path.data(), path.size() - 1) > 0 && isOnDisk(path.data());
}

std::string getLogPath(const std::string &name)
{
    const char *directory = std::getenv(disk::logDirectoryVariable);
    if (!directory)
        std::abort();
    return directory + ('/' + name);
}

void appendToLog(const std::string &name, const std::string &bytes)
{
    const int logFile =
        open(getLogPath(name).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (logFile < 0 || REAL(write)(logFile, bytes.data(), bytes.size()) != std::ssize(bytes))
        std::abort();
    close(logFile);
}

struct stat getFileStatus(int file)
{
    struct stat status{};
    fstat(file, &status);
    return status;
}

void recordUnsyncedWrite(int file, off64_t offset, size_t count)
{
    const struct stat status = getFileStatus(file);
    const disk::UnsyncedWriteHeader header{status.st_size, offset,
                                           static_cast<std::int64_t>(count)};
    std::string bytes(sizeof header + count, '\0');
    std::memcpy(bytes.data(), &header, sizeof header);
    if (offset < status.st_size && pread64(file, bytes.data() + sizeof header, count, offset) < 0)
        std::abort();
    appendToLog(std::to_string(status.st_ino), bytes);
}

void clearUnsyncedWrites(const struct stat &status)
{
    REAL(unlink)(getLogPath(std::to_string(status.st_ino)).c_str());
}

void countMetadataOperation()
{
    stepCount += stepsPerMetadataOperation;
    if (stepCount >= readPlannedStep(disk::killStepVariable))
        raise(SIGKILL);
}

/// Writes only half of the bytes if a fault is due at this step.
template<typename Write>
ssize_t writeToDisk(int file, off64_t offset, size_t count, Write write)
{
    static std::atomic<bool> isFull;
    if (isFull) {
        errno = ENOSPC;
        return -1;
    }
    const long step = ++stepCount;
    const bool shouldKill = step >= readPlannedStep(disk::killStepVariable);
    isFull = step >= readPlannedStep(disk::diskFullStepVariable);
    recordUnsyncedWrite(file, offset, count);
    const ssize_t written = write(shouldKill || isFull ? (count + 1) / 2 : count);
    if (shouldKill)
        raise(SIGKILL);
    return written;
}

/// Skips the real sync: the log files define which writes are durable.
int syncToDisk(int file)
{
    countMetadataOperation();
    if (!std::getenv(disk::ignoreSyncsVariable))
        clearUnsyncedWrites(getFileStatus(file));
    countMetadataOperation();
    return 0;
}

[[gnu::destructor]] void reportSteps()
{
    appendToLog(disk::stepsFile, std::to_string(stepCount));
}

} // namespace

// The C library's headers give the parameters reserved names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ssize_t write(int file, const void *bytes, size_t count)
{
    const auto writePrefix = [&](size_t byteCount) { return REAL(write)(file, bytes, byteCount); };
    return isOnDisk(file) ? writeToDisk(file, lseek64(file, 0, SEEK_CUR), count, writePrefix)
                          : writePrefix(count);
}

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t offset)
{
    const auto writePrefix = [&](size_t byteCount) {
        return REAL(pwrite64)(file, bytes, byteCount, offset);
    };
    return isOnDisk(file) ? writeToDisk(file, offset, count, writePrefix) : writePrefix(count);
}

int ftruncate64(int file, off64_t size) noexcept
{
    if (isOnDisk(file)) {
        countMetadataOperation();
        recordUnsyncedWrite(file, size, std::max<off64_t>(getFileStatus(file).st_size - size, 0));
    }
    return REAL(ftruncate64)(file, size);
}

int fsync(int file)
{
    return isOnDisk(file) ? syncToDisk(file) : REAL(fsync)(file);
}

int fdatasync(int file)
{
    return isOnDisk(file) ? syncToDisk(file) : REAL(fdatasync)(file);
}

int unlink(const char *path) noexcept
{
    if (struct stat status{}; isOnDisk(path) && stat(path, &status) == 0) {
        countMetadataOperation();
        clearUnsyncedWrites(status); // The inode may be reused.
    }
    return REAL(unlink)(path);
}

int renameat2(int fromDirectory, const char *from, int toDirectory, const char *to,
              unsigned flags) noexcept
{
    if (isOnDisk(to))
        countMetadataOperation();
    return REAL(renameat2)(fromDirectory, from, toDirectory, to, flags);
}

int statfs64(const char *path, struct statfs64 *status) noexcept
{
    const int result = REAL(statfs64)(path, status);
    if (result == 0 && std::getenv(disk::fileSystemType) && isOnDisk(path))
        status->f_type = readPlannedStep(disk::fileSystemType);
    return result;
}

} // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#include "models/platform/Terminal.h"

#include <QScopeGuard>

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace daymark::platform {

namespace {

termios savedTerminalAttributes; // Global, because the SIGINT handler reads it.

void restoreTerminalAttributes()
{
    tcsetattr(STDIN_FILENO, TCSANOW, &savedTerminalAttributes);
}

} // namespace

bool isStandardInputTerminal()
{
    return isatty(STDIN_FILENO) != 0;
}

bool isStandardErrorTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool pollStandardInput(int timeoutMs)
{
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, timeoutMs) > 0;
}

tl::expected<qsizetype, QString> readStandardInput(std::span<char> buffer)
{
    for (;;) {
        if (const ssize_t byteCount = read(STDIN_FILENO, buffer.data(), buffer.size());
            byteCount >= 0)
            return byteCount;
        if (errno != EINTR && errno != EAGAIN)
            return tl::unexpected(qt_error_string());
        std::ignore = pollStandardInput(-1); // The descriptor may be non-blocking.
    }
}

void runWithoutEcho(const std::function<void()> &action)
{
    if (tcgetattr(STDIN_FILENO, &savedTerminalAttributes) != 0) {
        action();
        return;
    }
    const auto previousHandler = std::signal(SIGINT, [](int signalNumber) {
        restoreTerminalAttributes();
        std::signal(signalNumber, SIG_DFL);
        std::raise(signalNumber);
    });
    const auto restoreGuard = qScopeGuard([previousHandler] {
        restoreTerminalAttributes();
        std::signal(SIGINT, previousHandler);
    });
    termios attributes = savedTerminalAttributes;
    attributes.c_lflag = (attributes.c_lflag & ~tcflag_t{ECHO}) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &attributes);
    action();
}

} // namespace daymark::platform

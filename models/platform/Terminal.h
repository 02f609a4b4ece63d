#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <functional>
#include <span>

namespace daymark::platform {

[[nodiscard]] bool isStandardInputTerminal();
[[nodiscard]] bool isStandardErrorTerminal();

/// Returns whether readStandardInput() can return without blocking. Waits up to @p timeoutMs for
/// that, or indefinitely if it is negative.
[[nodiscard]] bool pollStandardInput(int timeoutMs);

/// Reads the available bytes into @p buffer, blocking if there are none. Returns their count, which
/// is 0 at the end of the input, or the system's error message.
[[nodiscard]] tl::expected<qsizetype, QString> readStandardInput(std::span<char> buffer);

/// Calls @p action with the terminal's echo disabled. Restores the echo afterwards, and also if
/// Ctrl+C terminates the process.
void runWithoutEcho(const std::function<void()> &action);

} // namespace daymark::platform

#pragma once

#include <future>
#include <thread>

namespace daymark::network {

/// Runs a blocking call that has no timeout on a detached thread. Neither the returned future nor
/// process exit waits for the thread, so @p function must own all that it uses.
template<typename Function>
[[nodiscard]] std::future<std::invoke_result_t<Function>> runDetached(Function function)
{
    std::packaged_task<std::invoke_result_t<Function>()> task(std::move(function));
    auto future = task.get_future();
    std::thread(std::move(task)).detach();
    return future;
}

} // namespace daymark::network

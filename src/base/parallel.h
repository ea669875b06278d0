#pragma once

#include <functional>
#include <stop_token>

namespace cwh {

/// The cores that this process may use.
int availableThreads();

/// Runs `work(0)` on this thread and `work(1)` to `work(threads - 1)` on new threads, and waits for all. The
/// first exception is rethrown.
void runOnThreads(int threads, const std::function<void(int)>& work);

/// Calls `work` with each index below `count`, on every core, until it is stopped.
void forEachInParallel(int count, const std::stop_token& stop, const std::function<void(int)>& work);

} // namespace cwh

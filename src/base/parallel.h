#pragma once

#include <functional>

namespace cwh {

/// The cores that this process may use.
int availableThreads();

/// Runs `work(0)` on this thread and `work(1)` to `work(threads - 1)` on new threads, and waits for all. The
/// first exception is rethrown.
void runOnThreads(int threads, const std::function<void(int)>& work);

} // namespace cwh

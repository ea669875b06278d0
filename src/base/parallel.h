#pragma once

#include <functional>

namespace cwh {

/// The cores that this process may use.
int availableThreads();

/// Runs `work(0)` here and `work(1)` to `work(threads - 1)` on threads of their own, and waits for all.
/// The first exception is thrown on.
void runOnThreads(int threads, const std::function<void(int)>& work);

} // namespace cwh

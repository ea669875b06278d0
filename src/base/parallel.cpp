#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace cwh {

int availableThreads() {
#ifdef __linux__
    // The standard count ignores taskset and containers' CPU sets.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void runOnThreads(int threads, const std::function<void(int)>& work) {
    std::vector<std::future<void>> others;
    for (int index = 1; index < threads; ++index)
        others.push_back(std::async(std::launch::async, std::cref(work), index));
    work(0);
    for (std::future<void>& other : others)
        other.get();
}

void forEachInParallel(int count, const std::stop_token& stop, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    runOnThreads(std::clamp(count, 1, availableThreads()), [&](int /*thread*/) {
        for (int index = next++; index < count && !stop.stop_requested(); index = next++)
            work(index);
    });
}

} // namespace cwh

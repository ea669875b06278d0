#include "fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

/// libFuzzer's entry point. CWH_FUZZ_TARGET names the target.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("CWH_FUZZ_TARGET");
    cwh::test::runFuzzTarget(name ? name : "pattern", {reinterpret_cast<const char*>(data), size});
    return 0;
}

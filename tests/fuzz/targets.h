#pragma once

#include <map>
#include <string>
#include <string_view>

namespace cwh::test {

/// Reads any bytes and uses the result. It may throw Error; any other failure is a bug.
using FuzzTarget = void (*)(std::string_view name, std::string_view bytes);

/// Keyed by name, which is also the name of the target's input folder in tests/fixtures/fuzz.
const std::map<std::string, FuzzTarget>& fuzzTargets();

/// False if the input was refused.
bool runFuzzTarget(const std::string& name, std::string_view bytes);

} // namespace cwh::test

#pragma once

#include <map>
#include <string>
#include <string_view>

namespace cwh::test {

/// Reads any bytes and uses the result. It may throw Error; any other way of failing is a fault.
using FuzzTarget = void (*)(std::string_view name, std::string_view bytes);

/// By name, which is also that of the target's folder of inputs in tests/fixtures/fuzz.
const std::map<std::string, FuzzTarget>& fuzzTargets();

/// False if the input was refused.
bool runFuzzTarget(const std::string& name, std::string_view bytes);

} // namespace cwh::test

#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace cwh {

/// The value that has `share` of the values below it, or 0 if there are none.
inline float quantileOf(std::vector<float> values, double share) {
    if (values.empty())
        return 0;
    const auto at = values.begin() + std::lround(share * (values.size() - 1));
    std::nth_element(values.begin(), at, values.end());
    return *at;
}

} // namespace cwh

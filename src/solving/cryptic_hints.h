#pragma once

#include "solving/hints.h"

namespace cwh {

struct CrypticHint {
    HintFact fact;
    std::vector<ClueMark> marks{};
};

/// What the parse says for Definition, or for a step about wordplay. Absent if it cannot support the step:
/// only a complete parse is trusted about the wordplay.
std::optional<CrypticHint> crypticHint(const Parse& parse, HintStep step);

} // namespace cwh

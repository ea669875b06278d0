#pragma once

#include "scan/found_clues.h"

namespace cwh {

/// The title and the author, where they are plain to see above the first page's grid or clues.
Metadata readPageCredits(std::span<const PageColumn> columns, const std::optional<PageBox>& gridBox,
                         std::span<const FoundClue> clues);

} // namespace cwh

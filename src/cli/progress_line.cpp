#include "cli/progress_line.h"

#include "cli/console.h"

namespace cwh::cli {

ProgressLine::ProgressLine(std::string_view text) : isShown_(isTerminal(stderr)) {
    show(text);
}

void ProgressLine::show(std::string_view text) const {
    if (isShown_)
        std::fprintf(stderr, "%-50.*s\r", static_cast<int>(text.size()), text.data());
}

std::string improvingText(const Filled& best) {
    return fmt::format("Improving: mean score {:.1f}, lowest {}", best.meanScore, best.minScore);
}

} // namespace cwh::cli

#pragma once

#include "fill/fill.h"

namespace cwh::cli {

/// On a terminal, shows progress on one line of standard error, and clears it afterwards.
class ProgressLine {
public:
    explicit ProgressLine(std::string_view text);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { show(""); }

    void show(std::string_view text) const;

private:
    bool isShown_;
};

std::string improvingText(const Filled& best);

} // namespace cwh::cli

#pragma once

#include "layout/build_plan.h"

namespace cwh::cli {

/// What is wrong and what would help, without the place.
std::string entryProblemText(const EntryProblem& problem, const BuildRequest& request);

/// What to try when no grid was found in time.
std::string buildAdvice(const BuildRequest& request);

} // namespace cwh::cli

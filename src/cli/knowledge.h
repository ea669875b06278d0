#pragma once

#include "cli/dictionary.h"
#include "solving/knowledge.h"

namespace cwh::cli {

/// The dictionary with the shipped definitions and meanings. It warns of, and goes without, any that is
/// missing or damaged.
Knowledge openKnowledge(const Dictionary& dictionary);

} // namespace cwh::cli

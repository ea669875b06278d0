#pragma once

#include "cli/dictionary.h"
#include "solving/knowledge.h"

namespace cwh::cli {

/// The dictionary with the shipped definitions and meanings. If either is missing or damaged, it warns and
/// leaves that part empty.
Knowledge openKnowledge(const Dictionary& dictionary);

} // namespace cwh::cli

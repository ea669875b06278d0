#pragma once

#include "cryptic/parse.h"

namespace cwh::test {

/// Works a parse out again, letter by letter, and says what is wrong with it. Empty if nothing is. Whether
/// synonyms and homophones are true is beyond it.
std::string flawIn(const Parse& parse, std::string_view answer);

} // namespace cwh::test

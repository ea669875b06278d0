#pragma once

#include "cryptic/account.h"

namespace cwh::cryptic {

/// The best of an answer's accounts, with as much of it as is better than chance. The ranges are those of the
/// text, and the clue is left empty.
Parse explain(std::string_view answer, std::span<const Account> accounts, const ClueText& text);

} // namespace cwh::cryptic

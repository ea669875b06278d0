#pragma once

#include "base/language.h"

#include <string>
#include <string_view>

namespace cwh {

/// The grid form, with the spaces and hyphens of the spelling: "ICE CREAM".
std::string spacedForm(std::string_view spelling, const Language& language);

} // namespace cwh

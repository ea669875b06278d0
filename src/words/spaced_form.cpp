#include "words/spaced_form.h"

#include "base/spelling.h"

#include <algorithm>

namespace cwh {

std::string spacedForm(std::string_view spelling, const Language& language) {
    std::string text;
    for (std::string_view left = spelling; !left.empty();) {
        const std::size_t end = std::min(left.find_first_of(" -"), left.size());
        if (const std::string word = gridForm(left.substr(0, end), language); !word.empty())
            text.append(word).append(left.substr(end, 1));
        left.remove_prefix(std::min(end + 1, left.size()));
    }
    return text.substr(0, text.find_last_not_of(" -") + 1);
}

} // namespace cwh

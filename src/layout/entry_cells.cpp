#include "layout/entry_cells.h"

#include "base/spelling.h"
#include "base/text.h"
#include "board/enumeration.h"

namespace cwh {
namespace {

/// The text outside brackets and inside them, by turns, starting outside.
std::optional<std::vector<std::string_view>> splitAtBrackets(std::string_view spelling) {
    std::vector<std::string_view> parts;
    for (const std::string_view opened : split(spelling, '[')) {
        const std::vector<std::string_view> halves = split(opened, ']');
        if (halves.size() != (parts.empty() ? 1 : 2))
            return std::nullopt;
        parts.insert(parts.end(), halves.begin(), halves.end());
    }
    return parts;
}

} // namespace

std::optional<CellTexts> cellsOfEntry(std::string_view spelling, const Language& language) {
    const auto parts = splitAtBrackets(spelling);
    if (!parts)
        return std::nullopt;
    CellTexts cells;
    for (std::size_t part = 0; part < parts->size(); ++part) {
        if (part % 2 == 0) {
            for (const std::string& letter : cellLetters((*parts)[part], language))
                cells.push_back(gridForm(letter, language));
        } else if (cells.emplace_back(gridForm((*parts)[part], language)).empty()) {
            return std::nullopt;
        }
    }
    return cells;
}

std::string enumerationOfEntry(std::string_view spelling, const Language& language) {
    const std::vector<std::string_view> parts = splitAtBrackets(spelling).value();
    std::string plain;
    for (std::size_t part = 0; part < parts.size(); ++part)
        plain += part % 2 == 0 ? parts[part] : "X";
    return enumerationOf(plain, language);
}

} // namespace cwh

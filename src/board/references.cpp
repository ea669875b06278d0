#include "board/references.h"

#include "base/text.h"
#include "board/markup.h"

#include <algorithm>

namespace cwh {
namespace {

struct ClueToken {
    std::string text;
    /// Directly follows the previous token, like the A of "17A".
    bool attached = false;
};

/// Runs of ASCII digits and of ASCII letters, in lower case.
std::vector<ClueToken> clueTokens(std::string_view clue) {
    std::vector<ClueToken> tokens;
    int lastKind = 0;
    for (const char byte : lowerCase(clue)) {
        const int kind = (byte >= '0' && byte <= '9') + 2 * (byte >= 'a' && byte <= 'z');
        if (kind != 0 && kind != lastKind)
            tokens.push_back({{}, lastKind != 0});
        if (kind != 0)
            tokens.back().text += byte;
        lastKind = kind;
    }
    return tokens;
}

std::optional<Direction> directionOf(const ClueToken& token) {
    if (token.text == "across" || token.text == "ac" || (token.attached && token.text == "a"))
        return Direction::Across;
    if (token.text == "down" || token.text == "dn" || (token.attached && token.text == "d"))
        return Direction::Down;
    return std::nullopt;
}

} // namespace

std::vector<Slot> referencedSlots(std::string_view clue, const SlotMap& map) {
    std::vector<Slot> named;
    std::vector<int> numbers;
    const auto resolve = [&](std::optional<Direction> direction) {
        for (const Slot& slot : map.all())
            if (direction.value_or(slot.direction) == slot.direction &&
                std::ranges::count(numbers, slot.number) > 0)
                named.push_back(slot);
    };
    const std::vector<ClueToken> tokens = clueTokens(clue);
    for (const ClueToken& token : tokens) {
        if (const auto number = parseInt(token.text)) {
            numbers.push_back(*number);
        } else if (token.text != "and" && token.text != "or") {
            if (const auto direction = directionOf(token))
                resolve(direction);
            numbers.clear();
        }
    }
    if (!numbers.empty() && tokens.front().text == "see")
        resolve(std::nullopt);
    return named;
}

std::vector<Slot> relatedSlots(const Puzzle& puzzle, const SlotMap& map, const Slot& slot) {
    const auto namedBy = [&](const Slot& entry) {
        return referencedSlots(plainFromMarkup(puzzle.clue(entry).text), map);
    };
    std::vector<Slot> related = namedBy(slot);
    const std::string number = std::to_string(slot.number);
    for (const Slot& other : map.all())
        if (puzzle.clue(other).text.find(number) != std::string::npos &&
            std::ranges::count(namedBy(other), slot) > 0)
            related.push_back(other);
    std::erase(related, slot);
    return related;
}

} // namespace cwh

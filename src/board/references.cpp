#include "board/references.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>

namespace cwh {
namespace {

struct ClueToken {
    std::string text;
    std::size_t offset = 0;
    /// Directly follows the previous token, like the A of "17A".
    bool attached = false;

    bool isNumber() const { return text.front() <= '9' || text == "?"; }
    bool isConjunction() const { return text == "and" || text == "or" || text == "amp"; }
};

/// Runs of ASCII digits and of ASCII letters, in lower case. Tags are left out. A question mark that starts a
/// word stands for the number of a removed entry.
std::vector<ClueToken> clueTokens(std::string_view markup) {
    std::vector<ClueToken> tokens;
    int lastKind = 0;
    bool inTag = false;
    for (std::size_t offset = 0; offset < markup.size(); ++offset) {
        const char byte = markup[offset];
        const char lower = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
        inTag = byte == '<' || (inTag && byte != '>');
        const bool isLostNumber =
            byte == '?' &&
            (offset == 0 || std::string_view(" (/").find(markup[offset - 1]) != std::string_view::npos);
        const int kind =
            inTag ? 0 : ((byte >= '0' && byte <= '9') || isLostNumber) + 2 * (lower >= 'a' && lower <= 'z');
        if (kind != 0 && kind != lastKind)
            tokens.push_back({{}, offset, lastKind != 0});
        if (kind != 0)
            tokens.back().text += lower;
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

std::vector<Slot> slotsLabelled(const std::string& label, std::optional<Direction> direction,
                                const SlotMap& map) {
    std::vector<Slot> found;
    for (const Slot& slot : map.all())
        if (direction.value_or(slot.direction) == slot.direction && slot.label() == label)
            found.push_back(slot);
    return found;
}

/// As in "$5 down", "1,000 down" and "3D film".
bool isQuantity(const ClueToken& number, std::string_view markup, bool startsWithSee) {
    const std::string_view before = markup.substr(0, number.offset);
    const std::string_view from = markup.substr(number.offset);
    const bool isDimension =
        (from.starts_with("2D") || from.starts_with("3D")) && !from.substr(1).starts_with("Down");
    return before.ends_with('$') || before.ends_with("£") || before.ends_with("€") ||
           number.text.front() == '0' || (isDimension && !startsWithSee);
}

/// A number that may name an entry.
struct NumberMention {
    ClueToken number;
    /// The word that gives the direction; absent in "See 5".
    std::optional<ClueToken> way;

    std::optional<Direction> direction() const { return way ? directionOf(*way) : std::nullopt; }
};

std::vector<NumberMention> mentionsIn(std::string_view markup) {
    std::vector<NumberMention> mentions;
    std::vector<ClueToken> numbers;
    const auto resolve = [&](const std::optional<ClueToken>& way) {
        for (const ClueToken& number : numbers)
            mentions.push_back({number, way});
    };
    const std::vector<ClueToken> tokens = clueTokens(markup);
    const bool startsWithSee = !tokens.empty() && tokens.front().text == "see";
    for (const ClueToken& token : tokens) {
        if (token.isNumber() && !isQuantity(token, markup, startsWithSee)) {
            numbers.push_back(token);
        } else if (!token.isConjunction()) {
            if (directionOf(token))
                resolve(token);
            numbers.clear();
        }
    }
    // The lengths in "See 5 (4)" name no entry.
    std::erase_if(numbers, [&](const ClueToken& number) { return number.offset > markup.rfind('('); });
    if (startsWithSee)
        resolve(std::nullopt);
    return mentions;
}

/// Whether a mention must be a reference, even if no entry has its number. "Apartment 4A", "I-76 across Ohio"
/// and the year in "In 1984, 17-Across" need not be.
bool isSurelyReference(const NumberMention& mention, std::string_view markup) {
    constexpr std::size_t mostDigits = 3;
    const auto& [number, way] = mention;
    if (number.text.size() > mostDigits)
        return false;
    if (number.text == "?" || isPointer(markup))
        return true;
    if (!way)
        return false;
    const std::string_view before = markup.substr(0, number.offset);
    if (before.ends_with('-') && before.size() > 1 && before[before.size() - 2] >= 'A')
        return false;
    if (way->text.size() == 1)
        return markup.starts_with("See ") || markup.starts_with("With ");
    const std::string_view after = markup.substr(number.offset + number.text.size());
    return !after.starts_with(", ") || markup.starts_with("With ");
}

} // namespace

std::vector<Reference> referencesIn(std::string_view markup, const SlotMap& map) {
    std::vector<Reference> references;
    for (const NumberMention& mention : mentionsIn(markup))
        if (auto named = slotsLabelled(mention.number.text, mention.direction(), map); !named.empty())
            references.push_back({mention.number.offset, mention.number.text.size(), std::move(named)});
    return references;
}

std::vector<std::string> deadReferences(std::string_view markup, const SlotMap& map) {
    std::vector<std::string> dead;
    for (const NumberMention& mention : mentionsIn(markup)) {
        const auto direction = mention.direction();
        if (isSurelyReference(mention, markup) && slotsLabelled(mention.number.text, direction, map).empty())
            dead.push_back(mention.number.text + (direction ? ' ' + directionName(*direction) : ""));
    }
    return dead;
}

std::vector<Slot> referencedSlots(std::string_view markup, const SlotMap& map) {
    std::vector<Slot> named;
    for (const Reference& reference : referencesIn(markup, map))
        named.insert(named.end(), reference.named.begin(), reference.named.end());
    return named;
}

bool isPointer(std::string_view markup) {
    const std::vector<ClueToken> tokens = clueTokens(markup);
    return tokens.size() > 1 && tokens[0].text == "see" && tokens[1].isNumber() &&
           std::all_of(tokens.begin() + 1, tokens.end(), [](const ClueToken& token) {
               return token.isNumber() || token.isConjunction() || directionOf(token);
           });
}

std::vector<Slot> relatedSlots(const Puzzle& puzzle, const SlotMap& map, const Slot& slot) {
    const auto namedBy = [&](const Slot& entry) { return referencedSlots(puzzle.clue(entry).text, map); };
    std::vector<Slot> related = namedBy(slot);
    const std::string label = slot.label();
    for (const Slot& other : map.all())
        if (puzzle.clue(other).text.find(label) != std::string::npos &&
            std::ranges::count(namedBy(other), slot) > 0)
            related.push_back(other);
    std::erase(related, slot);
    return related;
}

std::vector<Slot> slotsListed(std::string_view text, const SlotMap& map, Direction usual) {
    std::vector<Slot> listed;
    std::vector<ClueToken> tokens = clueTokens(text);
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (token->isConjunction())
            continue;
        if (!token->isNumber())
            fail("\"{}\" is not an entry's number", token->text);
        const std::string& label = token->text;
        std::optional<Direction> direction;
        if (token + 1 != tokens.end())
            direction = directionOf({.text = token[1].text, .attached = true});
        const std::vector<Slot> named = slotsLabelled(label, direction, map);
        if (named.empty())
            fail("there is no entry {}{}", label, direction ? ' ' + directionName(*direction) : "");
        listed.push_back(named.front().direction == usual ? named.front() : named.back());
        token += direction ? 1 : 0;
    }
    return listed;
}

} // namespace cwh

#include "cryptic/ideas/idea_pieces.h"

#include "base/spelling.h"
#include "meanings/cryptic_tables.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cwh {
namespace {

/// Pieces of these lengths need stock clues, since few of them have a synonym.
constexpr std::array<float, 3> shortPieceCosts{0, 0.5F, 0.25F};
constexpr float rarestPieceCost = 0.8F;
constexpr float unstockedPieceCost = 0.35F;
/// The tables know even the most obscure abbreviations. The ones that setters like have many clues.
constexpr std::size_t fewestStockClues = 8;
constexpr float plentyOfStockClues = 30;
constexpr float thinStockCost = 0.7F;
/// A setter needs no help with an everyday word, or a long one.
constexpr float everydayRarity = 0.4F;
constexpr std::size_t longestGlossedWord = 4;

bool hasSenses(std::string_view word, const Meanings& meanings) {
    const TermId term = meanings.find(word);
    return meanings.term(term).senseCount > 0 || meanings.term(meanings.stem(term)).senseCount > 0;
}

float costOfStock(std::size_t clues) {
    return thinStockCost * std::max(0.0F, std::log(plentyOfStockClues / static_cast<float>(clues)));
}

/// The first that does not simply spell the piece out.
std::string usualClueAmong(const std::vector<std::string_view>& clues, std::string_view letters) {
    const auto clue =
        std::ranges::find_if(clues, [&](std::string_view text) { return gridForm(text) != letters; });
    return std::string(clue == clues.end() ? "" : *clue);
}

} // namespace

std::optional<PricedPiece> IdeaPieces::find(std::string letters, IdeaPiece::Role role) {
    if (role == IdeaPiece::Role::Reversed) {
        if (std::equal(letters.begin(), letters.end(), letters.rbegin()))
            return std::nullopt;
        std::ranges::reverse(letters);
    }
    const auto [verdict, isNew] = priced_.try_emplace(letters);
    if (isNew)
        verdict->second = price(letters);
    std::optional<PricedPiece> found = verdict->second;
    if (found)
        found->piece.role = role;
    return found;
}

std::optional<PricedPiece> IdeaPieces::price(const std::string& letters) const {
    const std::vector<std::string_view> clues = phrasesFor(letters, words_.meanings());
    const bool isStock = clues.size() >= fewestStockClues;
    const bool isShort = letters.size() < shortPieceCosts.size();
    const std::optional<std::string_view> spelling = words_.spellingOf(letters);
    const bool isWord = !isShort && spelling && (isStock || hasSenses(letters, words_.meanings()));
    if ((!isWord && !isStock) || words_.restatesAnswer(isWord ? *spelling : letters))
        return std::nullopt;
    if (!isWord) {
        const float cost = shortPieceCosts.at(std::min(letters.size(), shortPieceCosts.size() - 1));
        return PricedPiece{{.text = letters, .usualClue = usualClueAmong(clues, letters)},
                           letters,
                           1 + cost + costOfStock(clues.size())};
    }
    const float rarity = words_.rarity(letters);
    const bool needsHelp = rarity >= everydayRarity && letters.size() <= longestGlossedWord;
    return PricedPiece{
        {.text = writtenForm(*spelling), .usualClue = needsHelp ? usualClueAmong(clues, letters) : ""},
        letters,
        1 + rarestPieceCost * rarity + (clues.empty() ? unstockedPieceCost : 0)};
}

} // namespace cwh

#pragma once

#include "cryptic/ideas/idea_words.h"
#include "cryptic/ideas/wordplay_ideas.h"

#include <optional>
#include <string>
#include <unordered_map>

namespace cwh {

struct PricedPiece {
    IdeaPiece piece;
    /// In grid form, and reading forwards.
    std::string letters;
    /// From 1 for a piece that is a pleasure to clue.
    float cost = 0;
};

/// Says which letters can be a piece of an answer's wordplay, and how good a one. It remembers its verdicts.
class IdeaPieces {
public:
    explicit IdeaPieces(const IdeaWords& words) : words_(words) {}

    /// The letters are as the answer has them, so a reversed piece is found by reading them backwards.
    std::optional<PricedPiece> find(std::string letters, IdeaPiece::Role role);

private:
    std::optional<PricedPiece> price(const std::string& letters) const;

    const IdeaWords& words_;
    std::unordered_map<std::string, std::optional<PricedPiece>> priced_;
};

} // namespace cwh

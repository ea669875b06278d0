#pragma once

#include "cryptic/pieces.h"

namespace cwh::cryptic {

/// Finds the ways to make given letters from a clue's pieces, by joining, nesting and reversing them. It
/// remembers each result, so each thread needs its own. The text and the pieces must outlive it.
class Assembler {
public:
    Assembler(const ClueText& text, const Pieces& pieces);

    /// The best derivation from each span that has one, the best first. They last as long as the assembler.
    const Steps& derive(std::string_view letters) { return derive(letters, devices_); }

private:
    /// A set of these. A container or a reversal is not tried inside another of its kind.
    enum Allowed : std::uint8_t { Nesting = 1, Reversing = 2 };

    const Steps& derive(std::string_view letters, int allowed);
    void addPieces(std::string_view letters, Steps& found);
    void addCharades(std::string_view letters, int allowed, Steps& found);
    void addContainers(std::string_view letters, int allowed, Steps& found);
    void addReversals(std::string_view letters, int allowed, Steps& found);

    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    const ClueText& text_;
    const Pieces& pieces_;
    StepStore store_;
    int devices_;
    /// For each set of Allowed devices.
    std::array<std::unordered_map<std::string, Steps, Hash, std::equal_to<>>, 4> known_;
};

} // namespace cwh::cryptic

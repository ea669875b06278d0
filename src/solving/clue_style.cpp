#include "solving/clue_style.h"

#include "base/text.h"
#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/tradition.h"
#include "meanings/clue_words.h"
#include "meanings/cryptic_tables.h"

#include <algorithm>

namespace cwh {
namespace {

constexpr int mostSampledClues = 60;
/// Fewer clues than this say too little.
constexpr int leastSampledClues = 4;
constexpr std::size_t fewestCrypticWords = 4;
constexpr std::size_t longestCrypticClue = 200;

/// The share of the clues that must look cryptic, by what else is known.
constexpr double leastShareIfTitled = 0.2;
constexpr double leastShareIfBritish = 0.45;
constexpr double leastShareOtherwise = 0.7;

bool indicatesDevice(std::string_view phrase, const Meanings& meanings) {
    const SignalStrengths strengths = signalsOf(phrase, meanings);
    // The signals from Before on only order or join pieces, and are everyday words.
    return std::any_of(strengths.begin(), strengths.begin() + static_cast<int>(Signal::Before),
                       [](std::uint8_t strength) { return strength > 0; });
}

bool looksCryptic(const std::string& wording, const Meanings& meanings) {
    if (wording.size() > longestCrypticClue)
        return false;
    const std::vector<ClueWord> words = splitClue(wording, meanings);
    return words.size() >= fewestCrypticWords && std::ranges::none_of(words, &ClueWord::isBlank) &&
           std::ranges::any_of(words,
                               [&](const ClueWord& word) { return indicatesDevice(word.letters, meanings); });
}

} // namespace

ClueStyle recogniseStyle(const Puzzle& puzzle, const Meanings& meanings) {
    if (!isEnglish(puzzle.grid.language()))
        return ClueStyle::Plain;
    int sampled = 0;
    int cryptic = 0;
    int enumerated = 0;
    for (const auto& [key, clue] : puzzle.clues) {
        if (isMissing(clue))
            continue;
        cryptic += looksCryptic(wordingOf(clue), meanings) ? 1 : 0;
        enumerated += hasEnumeration(clue) ? 1 : 0;
        if (++sampled == mostSampledClues)
            break;
    }
    const bool isTitled = lowerCase(puzzle.about.title).find("cryptic") != std::string::npos;
    if (!isTitled && sampled < leastSampledClues)
        return ClueStyle::Plain;
    const bool isBritish = 2 * enumerated > sampled || traditionOf(puzzle) == Tradition::British;
    const double leastShare = isTitled    ? leastShareIfTitled
                              : isBritish ? leastShareIfBritish
                                          : leastShareOtherwise;
    return cryptic >= leastShare * sampled ? ClueStyle::Cryptic : ClueStyle::Plain;
}

} // namespace cwh

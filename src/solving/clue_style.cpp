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
constexpr std::size_t longestCrypticClue = 200;

/// The share of the clues that must look cryptic, by what else is known. In a cryptic four in five do, and in
/// a quick or an American puzzle one in ten.
constexpr double leastShareIfTitled = 0.25;
constexpr double leastShareIfBritish = 0.5;
constexpr double leastShareOtherwise = 0.65;

bool isStockIndicator(const ClueWord& word, const Meanings& meanings) {
    const SignalStrengths strengths = signalsOf(word.letters, meanings);
    // The signals from Before on only order or join pieces, and are everyday words.
    return !word.isEmpty() &&
           std::any_of(strengths.begin(), strengths.begin() + static_cast<int>(Signal::Before),
                       [](std::uint8_t strength) { return strength > 1; });
}

/// Cryptic clues are long and rich in indicators, but drop the articles that a long plain clue keeps. They
/// seldom have blanks, quotations, brackets or numbers.
bool looksCryptic(const std::string& wording, const Meanings& meanings) {
    constexpr std::ptrdiff_t mostPointsForLength = 7;
    constexpr std::ptrdiff_t leastPoints = 6;
    if (wording.size() > longestCrypticClue || wording.find_first_of("_\"(:0123456789") != std::string::npos)
        return false;
    const std::vector<ClueWord> words = splitClue(wording, meanings);
    std::ptrdiff_t points = std::min(std::ssize(words), mostPointsForLength);
    for (const ClueWord& word : words) {
        if (word.isOneOf("A AN THE OF OR"))
            points -= 2;
        else if (isStockIndicator(word, meanings))
            points += 2;
    }
    return points >= leastPoints;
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
    if (lowerCase(puzzle.about.title).find("cryptic") != std::string::npos)
        return cryptic >= leastShareIfTitled * sampled ? ClueStyle::Cryptic : ClueStyle::Plain;
    if (sampled < leastSampledClues || cryptic < leastShareIfBritish * sampled)
        return ClueStyle::Plain;
    const bool isCryptic = cryptic >= leastShareOtherwise * sampled || 2 * enumerated > sampled ||
                           traditionOf(puzzle) == Tradition::British;
    return isCryptic ? ClueStyle::Cryptic : ClueStyle::Plain;
}

bool mayBeCryptic(std::string_view clue, const Meanings& meanings) {
    constexpr std::size_t fewestWords = 3;
    const EnumeratedClue enumerated = splitEnumeration(clue);
    return !enumerated.wordLengths.empty() && clue.size() <= longestCrypticClue &&
           splitClue(enumerated.text, meanings).size() >= fewestWords;
}

} // namespace cwh

#include "cryptic/anagrams/phrase_shape.h"

#include <algorithm>
#include <utility>

namespace cwh {
namespace {

constexpr int mostShapeSteps = 2000;

constexpr std::uint64_t placeBit(int position) {
    return std::uint64_t{1} << position;
}

bool isDigitCell(const PatternCell& cell) {
    return cell.kind == PatternCell::Kind::Variable;
}

} // namespace

PhraseShape::PhraseShape(const Pattern& pattern, const Alphabet& alphabet, int length)
    : pattern_(pattern), alphabet_(alphabet), places_(alphabet.size(), ~std::uint64_t{0}),
      starts_(length + 1) {
    for (const auto& [segments] : pattern.sequences) {
        restrict(segments.front(), 0);
        restrict(segments.back(), length - static_cast<int>(segments.back().size()));
        hasLooseRules_ |= segments.size() > 2 || std::ranges::any_of(segments.front(), isDigitCell) ||
                          std::ranges::any_of(segments.back(), isDigitCell);
    }
    int start = 0;
    for (const int wordLength : pattern.enumeration) {
        starts_[wordLength] |= placeBit(start);
        start += wordLength;
    }
    if (pattern.enumeration.empty())
        for (int wordLength = 1; wordLength <= length; ++wordLength)
            starts_[wordLength] = placeBit(length - wordLength + 1) - 1;
}

void PhraseShape::restrict(const std::vector<PatternCell>& cells, int start) {
    for (int at = 0; at < std::ssize(cells); ++at)
        for (int symbol = 0; symbol < alphabet_.size(); ++symbol)
            if (!cells[at].admits(alphabet_.letters()[symbol]))
                places_[symbol] &= ~placeBit(start + at);
}

std::uint64_t PhraseShape::startsOf(std::span<const Symbol> word) const {
    std::uint64_t starts = starts_[word.size()];
    for (std::size_t at = 0; at < word.size(); ++at)
        starts &= places_[word[at]] >> at;
    return starts;
}

bool PhraseShape::admits(std::span<const Symbol> phrase, std::int64_t& work) const {
    int stepsLeft = mostShapeSteps;
    const bool matches = matchesFrom(phrase, {}, stepsLeft);
    work += mostShapeSteps - stepsLeft;
    return matches;
}

bool PhraseShape::matchesFrom(std::span<const Symbol> phrase, const Progress& progress,
                              int& stepsLeft) const {
    if (progress.sequence == pattern_.sequences.size())
        return true;
    const auto& segments = pattern_.sequences[progress.sequence].segments;
    const std::vector<PatternCell>& cells = segments[progress.segment];
    const bool isLast = progress.segment + 1 == segments.size();
    const std::size_t latest = phrase.size() - cells.size();
    const std::size_t first = isLast ? std::max(progress.letter, latest) : progress.letter;
    const std::size_t last = progress.segment == 0 ? 0 : latest;
    for (std::size_t start = first; start <= last && --stepsLeft > 0; ++start) {
        Progress next = isLast ? Progress{progress.sequence + 1}
                               : Progress{progress.sequence, progress.segment + 1, start + cells.size()};
        next.digits = progress.digits;
        if (fitsAt(cells, phrase.subspan(start), next.digits) && matchesFrom(phrase, next, stepsLeft))
            return true;
    }
    return false;
}

bool PhraseShape::fitsAt(const std::vector<PatternCell>& cells, std::span<const Symbol> letters,
                         Digits& digits) const {
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const char32_t letter = alphabet_.letters()[letters[at]];
        if (!cells[at].admits(letter))
            return false;
        if (isDigitCell(cells[at])) {
            const char32_t earlier = std::exchange(digits[cells[at].digit], letter);
            if (earlier != 0 && earlier != letter)
                return false;
        }
    }
    return true;
}

} // namespace cwh

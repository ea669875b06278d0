#include "cryptic/assembler.h"

#include "cryptic/grammar.h"
#include "cryptic/letter_devices.h"

#include <algorithm>

namespace cwh::cryptic {
namespace {

constexpr std::size_t mostDerivations = 24;
/// Past this, only single pieces are found. It bounds the time for a clue that repeats itself.
constexpr std::size_t mostAssembledSteps = 200'000;

void combineAll(const BinaryDevice& device, const Steps& firsts, const Steps& seconds,
                std::string_view letters, const ClueText& text, StepStore& store, Steps& found) {
    for (const Step* first : firsts)
        for (const Step* second : seconds)
            if (canBePart(*first) && canBePart(*second))
                combine(device, *first, *second, letters, text, store, found);
}

} // namespace

Assembler::Assembler(const ClueText& text, const Pieces& pieces)
    : text_(text), pieces_(pieces), store_(text),
      devices_(Nesting | (text.indicators(Signal::Reversal).empty() ? 0 : Reversing)) {}

const Steps& Assembler::derive(std::string_view letters, int allowed) {
    auto& known = known_[allowed];
    if (const auto earlier = known.find(letters); earlier != known.end())
        return earlier->second;
    Steps found;
    addPieces(letters, found);
    if (letters.size() > 1 && letters.size() <= Pieces::mostLetters && store_.size() < mostAssembledSteps) {
        addCharades(letters, allowed, found);
        if (allowed & Nesting)
            addContainers(letters, allowed & ~Nesting, found);
        if (allowed & Reversing)
            addReversals(letters, allowed & ~Reversing, found);
    }
    keepBestOfSpans(found, mostDerivations);
    return known.emplace(letters, std::move(found)).first->second;
}

void Assembler::addPieces(std::string_view letters, Steps& found) {
    if (const auto pieces = pieces_.byLetters().find(letters); pieces != pieces_.byLetters().end())
        found = pieces->second;
    const auto jumbles = pieces_.jumbles().find(jumbleHash(letters));
    if (jumbles == pieces_.jumbles().end())
        return;
    for (const Step* jumble : jumbles->second) {
        if (jumble->letters == letters || !std::ranges::is_permutation(jumble->letters, letters))
            continue;
        Step placed = *jumble;
        placed.letters = letters;
        if (const Step* step = store_.keep(std::move(placed)))
            found.push_back(step);
    }
}

void Assembler::addCharades(std::string_view letters, int allowed, Steps& found) {
    for (std::size_t split = 1; split < letters.size(); ++split)
        if (const Steps& fronts = derive(letters.substr(0, split), allowed); !fronts.empty())
            combineAll(charade, fronts, derive(letters.substr(split), allowed), letters, text_, store_,
                       found);
}

void Assembler::addContainers(std::string_view letters, int allowed, Steps& found) {
    for (std::size_t begin = 1; begin + 1 < letters.size(); ++begin) {
        for (std::size_t end = begin + 1; end < letters.size(); ++end) {
            const Steps& inners = derive(letters.substr(begin, end - begin), allowed);
            if (inners.empty())
                continue;
            const std::string outer = std::string(letters.substr(0, begin)).append(letters.substr(end));
            combineAll(container, derive(outer, allowed), inners, letters, text_, store_, found);
        }
    }
}

void Assembler::addReversals(std::string_view letters, int allowed, Steps& found) {
    Steps backwards = derive(std::string(letters.rbegin(), letters.rend()), allowed);
    // An anagram needs no reversing.
    std::erase_if(backwards, [](const Step* step) { return step->device == Device::Anagram; });
    if (!backwards.empty())
        std::ranges::copy(reverseLetters(backwards, text_, store_), std::back_inserter(found));
}

} // namespace cwh::cryptic

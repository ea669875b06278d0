#include "cryptic/pieces.h"

#include "cryptic/grammar.h"
#include "cryptic/jumbles.h"
#include "cryptic/letter_devices.h"
#include "cryptic/removals.h"

#include <algorithm>

namespace cwh::cryptic {
namespace {

// Limits on the work for one clue. Each keeps the likeliest.
constexpr std::size_t mostSynonyms = 4000;
constexpr std::size_t mostPickedFrom = 60;
constexpr std::size_t mostRemoved = 250;
constexpr std::size_t mostExtras = 50;
constexpr std::size_t mostCutFodder = 60;

Steps joined(std::initializer_list<const Steps*> lists) {
    Steps all;
    for (const Steps* list : lists)
        all.insert(all.end(), list->begin(), list->end());
    return all;
}

/// The best `count` of those that have at most so many letters.
Steps bestOf(Steps steps, std::size_t count, std::size_t longest = Pieces::mostLetters) {
    std::erase_if(steps, [&](const Step* step) { return step->letters.size() > longest; });
    keepBest(steps, count);
    return steps;
}

Steps literalsOf(const ClueText& text, StepStore& store) {
    const auto isAscii = [](char byte) { return byte > 0 && byte <= 'Z'; };
    Steps literals;
    for (int begin = 0; begin < text.size(); ++begin)
        for (Span span{begin, begin + 1}; span.end <= text.size(); ++span.end)
            if (std::string letters = text.letters(span);
                letters.size() <= 2 * Pieces::mostLetters && std::ranges::all_of(letters, isAscii))
                if (const Step* step =
                        store.keep({.letters = std::move(letters), .span = span, .source = span}))
                    literals.push_back(step);
    return literals;
}

Steps synonymSteps(const Synonyms& synonyms, const ClueText& text, StepStore& store) {
    Steps steps;
    for (const Synonym& synonym :
         std::span(synonyms.usable()).first(std::min(mostSynonyms, synonyms.usable().size()))) {
        const auto add = [&](Span span) {
            if (const Step* step =
                    store.keep({.device = synonym.isAbbreviation ? Device::Abbreviation : Device::Synonym,
                                .rule = Merit::Synonym,
                                .letters = std::string(synonym.letters),
                                .span = span,
                                .source = span,
                                .synonym = &synonym}))
                steps.push_back(step);
        };
        add(synonym.span);
        for (const Indicator& example : text.indicators(Signal::Example))
            if (example.fillers() == 0 && touches(example.span, synonym.span))
                add(synonym.span.with(example.span));
    }
    return steps;
}

} // namespace

std::uint64_t jumbleHash(std::string_view letters) {
    std::uint64_t hash = 0;
    for (const char letter : letters)
        hash += jumbleHash(letter);
    return hash;
}

Pieces::Pieces(const ClueText& text, const Synonyms& synonyms, const Meanings& meanings) : store_(text) {
    constexpr std::size_t longestExtra = 2;
    constexpr std::size_t longestRemoved = 5;
    const Steps literals = literalsOf(text, store_);
    const Steps meant = synonymSteps(synonyms, text, store_);
    const Steps reversed = reverseLetters(literals, text, store_);
    const Steps visible = joined({&literals, &reversed});
    const Steps plain = joined({&literals, &meant});

    const Steps likeliest = bestOf(meant, mostPickedFrom);
    const Steps picked = pickLetters(joined({&visible, &likeliest}), text, store_);
    const Steps trimmed = trimLetters(plain, text, store_);
    const Steps hidden = hiddenWords(visible, text, store_);
    const Steps sounded = homophones(plain, text, meanings, store_);
    const Steps removable = bestOf(joined({&plain, &picked}), mostRemoved, longestRemoved);
    const Steps reduced = deletions(plain, removable, Removal::InOrder, text, store_);
    const Steps changed = substitutions(plain, removable, text, store_);
    for (const Step* step : joined({&plain, &picked, &trimmed, &hidden, &sounded, &reduced, &changed}))
        byLetters_[step->letters].push_back(step);
    for (auto& [letters, steps] : byLetters_)
        keepBestOfSpans(steps, steps.size());

    const Steps shortened = trimLetters(literals, text, store_);
    const Steps thinned = deletions(literals, removable, Removal::Scattered, text, store_);
    const Steps cutFodder = bestOf(joined({&shortened, &thinned}), mostCutFodder);
    const Steps extras = bestOf(joined({&meant, &picked}), mostExtras, longestExtra);
    const Steps jumbles = jumblesOf(joined({&literals, &cutFodder}), extras, text, store_);
    // In "A broken, without B", the deletion is outside the anagram.
    Steps simple;
    std::ranges::copy_if(jumbles, std::back_inserter(simple),
                         [](const Step* step) { return step->rule == Merit::Anagram; });
    const Steps lessened = deletions(simple, bestOf(removable, mostExtras), Removal::Scattered, text, store_);
    for (const Step* step : joined({&jumbles, &lessened}))
        jumbles_[jumbleHash(step->letters)].push_back(step);
    for (auto& [hash, steps] : jumbles_)
        keepBestOfSpans(steps, steps.size());
}

} // namespace cwh::cryptic

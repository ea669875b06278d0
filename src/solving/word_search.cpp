#include "solving/word_search.h"

#include "clues/enumeration.h"
#include "words/matcher.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace cwh {
namespace {

constexpr int nearMissLimit = 200;
/// A search-only entry at least this likely is not folded away.
constexpr int leastPercentUnfolded = 5;

std::vector<Candidate> candidatesFrom(const Matches& matches) {
    std::vector<Candidate> candidates;
    candidates.reserve(matches.best.size());
    for (const WordId word : matches.best)
        candidates.push_back({word});
    return candidates;
}

std::vector<Candidate> nearMissesOf(const Pattern& pattern, const Knowledge& knowledge) {
    std::vector<Candidate> candidates;
    for (const NearMiss& miss : nearMisses(knowledge.words, pattern, knowledge.filter, nearMissLimit))
        candidates.push_back({miss.word, static_cast<std::int8_t>(miss.position)});
    return candidates;
}

/// The clue's answers, then the other matches in their original order.
std::vector<Candidate> withAnswersFirst(const ClueAnswers& answers, const std::vector<Candidate>& matches,
                                        bool favoursWordplay) {
    std::vector<RankedWord> best = answers.best();
    if (!favoursWordplay && answers.isUnderstood())
        std::ranges::stable_sort(best, std::greater(), &RankedWord::probability);
    std::vector<Candidate> all;
    all.reserve(matches.size());
    std::unordered_set<std::uint32_t> placed;
    for (const auto& [word, probability] : best) {
        const long percent = answers.isUnderstood() ? std::lround(100 * probability) : 0;
        all.push_back({.word = word, .percent = static_cast<std::uint8_t>(percent)});
        placed.insert(std::bit_cast<std::uint32_t>(word));
    }
    std::ranges::copy_if(matches, std::back_inserter(all), [&](const Candidate& other) {
        return !placed.contains(std::bit_cast<std::uint32_t>(other.word));
    });
    return all;
}

void labelBans(SearchResult& result, const std::vector<std::string>& forms) {
    std::unordered_set<std::uint32_t> banned;
    for (const std::string& form : forms)
        if (const auto word = result.words.find(form))
            banned.insert(std::bit_cast<std::uint32_t>(*word));
    if (banned.empty())
        return;
    for (Candidate& candidate : result.candidates)
        candidate.banned = banned.contains(std::bit_cast<std::uint32_t>(candidate.word));
}

void labelKillers(SearchResult& result, const SearchPlace& place) {
    const Crossings crossings(place.grid, place.answer, place.layer, place.words);
    // All matches for an answer have the same length.
    const LengthIndex& index = result.words.ofLength(result.candidates.front().word.length);
    for (Candidate& candidate : result.candidates)
        candidate.killsCrossing = !crossings.survive(index.word(candidate.word.index));
}

void sinkKillers(SearchResult& result) {
    std::vector<Candidate>& candidates = result.candidates;
    const auto firstKiller =
        std::stable_partition(candidates.begin(), candidates.end(),
                              [](const Candidate& candidate) { return !candidate.killsCrossing; });
    result.killers = static_cast<int>(candidates.end() - firstKiller);
    if (result.killersDropped)
        candidates.erase(firstKiller, candidates.end());
}

/// Folds away the unlikely search-only matches, unless nothing else fits.
void foldLongShots(SearchResult& result, bool unfolded) {
    std::vector<Candidate>& candidates = result.candidates;
    const auto isShown = [&](const Candidate& candidate) {
        return candidate.percent >= leastPercentUnfolded || !result.words.flags(candidate.word).searchOnly;
    };
    if (std::ranges::none_of(candidates,
                             [&](const Candidate& one) { return isShown(one) && !one.killsCrossing; }))
        return;
    const auto firstLongShot = std::stable_partition(candidates.begin(), candidates.end(), isShown);
    result.firstLongShot = static_cast<int>(std::count_if(
        candidates.begin(), firstLongShot, [](const Candidate& one) { return !one.killsCrossing; }));
    result.longShots =
        static_cast<int>(std::count_if(firstLongShot, candidates.end(), [&](const Candidate& one) {
            return !result.killersDropped || !one.killsCrossing;
        }));
    if (!unfolded)
        candidates.erase(firstLongShot, candidates.end());
}

void leadWithRebus(SearchResult& result, const SearchRequest& request) {
    const std::vector<int> given =
        request.place ? givenPositions(request.place->grid, request.place->answer) : std::vector<int>();
    result.rebus = findRebus(request.knowledge, request.clue, request.pattern, given);
    if (!result.rebus)
        return;
    result.candidates.insert(result.candidates.begin(), Candidate{result.rebus->word});
    ++result.firstLongShot;
}

/// Nearly any letters make phrases of abbreviations and fragments, so those are a last resort.
std::vector<PhraseAnagram> phrasesAfter(const SearchResult& result, const Knowledge& knowledge,
                                        const std::stop_token& stop) {
    const int limit = SearchResult::mostPhrases + result.fitting() + result.longShots;
    const auto phrasesWith = [&](const WordFilter& filter) {
        std::vector<PhraseAnagram> phrases =
            phraseAnagrams(knowledge.words, knowledge.meanings, result.pattern, filter, limit, stop);
        std::erase_if(phrases, [&](const PhraseAnagram& phrase) {
            const std::optional<WordId> entry = knowledge.words.find(phrase.letters);
            return phrase.entry ||
                   (entry && std::ranges::count(result.candidates, *entry, &Candidate::word) > 0);
        });
        phrases.resize(std::min<std::size_t>(phrases.size(), SearchResult::mostPhrases));
        return phrases;
    };
    WordFilter clean = knowledge.filter;
    clean.minScore = std::max(clean.minScore.value_or(cleanScore), cleanScore);
    std::vector<PhraseAnagram> phrases = phrasesWith(clean);
    return phrases.empty() && result.fitting() == 0 ? phrasesWith(knowledge.filter) : std::move(phrases);
}

} // namespace

SearchPlace placeIn(const Grid& grid, const Answer& answer, Layer layer, const ActiveWords& words) {
    if (layer == Layer::Answers)
        return {grid, answer, layer, words.forFill(), true};
    return {grid, answer, layer, {words.list, {.offensive = true}}};
}

SearchResult searchWords(const SearchRequest& request, const std::stop_token& stop) {
    const Knowledge& knowledge = request.knowledge;
    SearchResult result{.words = knowledge.words,
                        .pattern =
                            withLengthFrom(request.clue, request.pattern, knowledge.words, knowledge.filter),
                        .strayLength = strayLength(request.clue, request.pattern)};
    const bool onlyAnswers = request.onlyAnswers && !request.clue.empty();
    const Matches matches =
        match(knowledge.words, result.pattern, knowledge.filter, onlyAnswers ? 0 : allMatches);
    result.candidates = candidatesFrom(matches);
    result.areNearMisses = matches.count == 0;
    if (result.areNearMisses) {
        result.candidates = nearMissesOf(result.pattern, knowledge);
    } else {
        if (!request.clue.empty()) {
            result.answers.emplace(knowledge, request.clue, result.pattern, ClueAnswers::usefulLimit,
                                   request.origin);
            // Someone who looks up "large bird" does not want LAGER. An enumeration marks a puzzle's clue.
            const bool favoursWordplay = !onlyAnswers || !splitEnumeration(request.clue).wordLengths.empty();
            result.candidates = withAnswersFirst(*result.answers, result.candidates, favoursWordplay);
            result.isShortlist = std::ssize(result.candidates) < matches.count;
        }
        if (request.place && !result.candidates.empty()) {
            labelKillers(result, *request.place);
            result.killersDropped = request.place->dropKillers;
        }
        foldLongShots(result, request.unfolded);
        sinkKillers(result);
    }
    if (request.seeksPhrases)
        result.phrases = phrasesAfter(result, knowledge, stop);
    if (result.areNearMisses && !result.phrases.empty()) {
        result.areNearMisses = false;
        result.candidates.clear();
    }
    if (request.seeksRebus)
        leadWithRebus(result, request);
    labelBans(result, request.banned);
    return result;
}

} // namespace cwh

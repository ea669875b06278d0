// A second log-linear model on top of the first. It measures the words that the dictionary ranks best and
// those with the most similar past clues, and multiplies their odds. See docs/library.md.
#include "recall/recall_ranker.h"

#include "clues/enumeration.h"
#include "recall/recall_weights.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cwh {
namespace {

constexpr int measuredByDictionary = 100;
constexpr int measuredByPastClues = 100;

double factorFor(const RecallFeatures& features) {
    return std::exp(std::inner_product(features.values.begin(), features.values.end(),
                                       recallWeights.values.begin(), 0.0));
}

} // namespace

RecallRanker::RecallRanker(WordList list, Meanings meanings, PastClues past, std::string_view clue)
    : list_(std::move(list)), meanings_(std::move(meanings)), past_(std::move(past)), clue_(clue),
      ranker_(list_, meanings_, clue) {}

bool RecallRanker::understandsClue() const {
    bool isUnderstood = ranker_.understandsClue();
    if (!isUnderstood)
        past_.forEachClueWorded(wordingKey(clue_), [&](const ClueShelf& /*shelf*/, std::uint32_t /*clue*/) {
            isUnderstood = true;
        });
    return isUnderstood;
}

RecallRanker::Measured RecallRanker::measure(const Pattern& pattern, const WordFilter& filter,
                                             int limit) const {
    const std::vector<MatchesOfLength> matches =
        matchesByLength(list_, withLengthFrom(clue_, pattern, list_, filter), filter);
    const std::vector<SimilarlyClued> similar = similarlyClued(
        keysOf(clue_, wordsOfClue(clue_, meanings_), meanings_), past_, list_, matches, measuredByPastClues);
    std::vector<WordId> wanted(similar.size());
    std::ranges::transform(similar, wanted.begin(), &SimilarlyClued::word);

    RecallMeasurer measurer(clue_, past_, meanings_);
    Measured measured{.words = ranker_.rank(matches, std::max(limit, measuredByDictionary), wanted),
                      .rest = measurer.ofTheRest(),
                      .restProbability = 1};
    std::vector<RankedWord>& words = measured.words;
    const auto end = std::stable_partition(
        words.begin() + std::min<std::ptrdiff_t>(measuredByDictionary, std::ssize(words)), words.end(),
        [&](const RankedWord& one) { return std::ranges::count(wanted, one.word) > 0; });
    for (const auto& [word, probability] : std::span(words.begin(), end)) {
        const std::string letters = list_.gridForm(word);
        const auto found = std::ranges::find(similar, word, &SimilarlyClued::word);
        measured.features.push_back(measurer.measure(
            found == similar.end() ? SimilarlyClued{word, letters} : *found, list_.score(word), probability));
        measured.restProbability -= probability;
    }
    measured.restProbability = std::max(measured.restProbability, 0.0);
    return measured;
}

std::vector<RankedWord> RecallRanker::rank(const Pattern& pattern, const WordFilter& filter,
                                           int limit) const {
    if (past_.empty() || wordingKey(clue_) == 0)
        return ranker_.rank(pattern, filter, limit);
    auto [words, features, rest, restProbability] = measure(pattern, filter, limit);
    std::vector<double> factors(words.size(), factorFor(rest));
    double total = restProbability * factorFor(rest);
    for (std::size_t index = 0; index < features.size(); ++index) {
        factors[index] = factorFor(features[index]);
        total += words[index].probability * factors[index];
    }
    for (std::size_t index = 0; index < words.size(); ++index)
        words[index].probability = static_cast<float>(words[index].probability * factors[index] / total);
    std::ranges::stable_sort(words, std::greater(), &RankedWord::probability);
    words.resize(std::min<std::size_t>(words.size(), std::max(limit, 0)));
    return words;
}

std::string RecallRanker::reasonFor(WordId word) const {
    const Precedent precedent = precedentFor(word);
    std::string reason = ranker_.reasonFor(word);
    if (precedent.times > 0)
        return fmt::format("clued like this {}{}{}",
                           precedent.times == 1 ? "once" : fmt::format("{} times", precedent.times),
                           reason.empty() ? "" : "; ", reason);
    return precedent.likest.empty() ? reason : fmt::format("clued before as '{}'", precedent.likest);
}

Precedent RecallRanker::precedentFor(WordId word) const {
    return past_.empty() ? Precedent()
                         : RecallMeasurer(clue_, past_, meanings_).precedentFor(list_.gridForm(word));
}

} // namespace cwh

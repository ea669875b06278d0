#include "solving/clue_answers.h"

#include "clues/enumeration.h"
#include "recall/clue_keys.h"

#include <fmt/format.h>

#include <algorithm>

namespace cwh {
namespace {

/// Wordplay follows this many of the best answers by meaning, so that it is visible but does not displace the
/// answer to a straight clue.
constexpr std::ptrdiff_t placesBeforeWordplay = 3;
constexpr std::size_t wordplayLimit = 5;
/// Almost any run of letters hides some obscure word, so words that score less get a reason but no promotion.
constexpr int leastWordplayScore = 40;

constexpr int mostParsedAnswers = 50;
/// Among thousands of words, a plain clue parses for some. They are unlikely even as cryptic answers.
constexpr float leastLoneParseProbability = 0.5F;
/// A clue with so likely a plain answer is not worth the time that a cryptic reading takes.
constexpr float surePlainProbability = 0.8F;
/// A cryptic clue has one answer, so there is little doubt about a clue that has been seen before.
constexpr float recalledProbability = 0.95F;

/// The matches that the library has for this very clue.
std::vector<RankedWord> recalledAnswers(const Knowledge& knowledge, std::string_view clue,
                                        const Pattern& pattern) {
    std::vector<RankedWord> recalled;
    if (knowledge.pastClues.empty())
        return recalled;
    const std::vector<MatchesOfLength> matches = matchesByLength(knowledge.words, pattern, knowledge.filter);
    knowledge.pastClues.forEachClueWorded(wordingKey(clue), [&](const ClueShelf& shelf,
                                                                std::uint32_t number) {
        const auto word = knowledge.words.find(shelf.gridForm(shelf.record(number).answer));
        if (word && isAmong(matches, *word) && std::ranges::count(recalled, *word, &RankedWord::word) == 0)
            recalled.push_back({*word});
    });
    for (RankedWord& answer : recalled)
        answer.probability = recalledProbability / static_cast<float>(recalled.size());
    return recalled;
}

std::string reasonFrom(const Parse& parse) {
    const std::string_view definition = parse.text(parse.definition);
    if (!parse.wordplay)
        return definition.empty() ? "" : fmt::format("definition only: '{}'", definition);
    return fmt::format("{}{}{}", parse.isComplete ? "" : "partial: ", describeWordplay(parse),
                       definition.empty() ? "" : fmt::format("; definition: '{}'", definition));
}

} // namespace

ClueAnswers::ClueAnswers(const Knowledge& knowledge, std::string_view clue, const Pattern& pattern, int limit,
                         ClueOrigin origin)
    : clue_(clue), pattern_(withLengthFrom(clue, pattern, knowledge.words, knowledge.filter)),
      ranker_(knowledge.words, knowledge.meanings, knowledge.pastClues, clue),
      depth_(std::max(limit, usefulLimit)) {
    const bool isCryptic = knowledge.style == ClueStyle::Cryptic;
    std::optional<CrypticRanker> cryptic;
    if (origin == ClueOrigin::Lone ? mayBeCryptic(clue, knowledge.meanings) : isCryptic)
        cryptic.emplace(knowledge.words, knowledge.meanings, clue);
    if (cryptic && cryptic->understandsClue() && isCryptic) {
        rankCryptic(knowledge, *cryptic, limit);
    } else {
        rankPlain(knowledge);
        if (cryptic && cryptic->understandsClue())
            leadWithParsed(knowledge, *cryptic);
    }
    best_.resize(std::min<std::size_t>(best_.size(), limit));
}

std::string ClueAnswers::reasonFor(WordId word) const {
    if (const Parse* parse = parseOf(word);
        parse && (parse->wordplay || ranker_.precedentFor(word).times == 0))
        return reasonFrom(*parse);
    std::string reason = ranker_.reasonFor(word);
    if (const auto play = std::ranges::find(wordplay_, word, &LetterPlay::word); play != wordplay_.end())
        reason += (reason.empty() ? "" : "; ") + play->reason;
    return reason;
}

const Parse* ClueAnswers::parseOf(WordId word) const {
    const auto found = std::ranges::find(parses_, word, &std::pair<WordId, Parse>::first);
    return found == parses_.end() ? nullptr : &found->second;
}

void ClueAnswers::rankCryptic(const Knowledge& knowledge, const CrypticRanker& cryptic, int limit) {
    best_ = cryptic.rank(pattern_, knowledge.filter, depth_);
    leadWith(recalledAnswers(knowledge, clue_, pattern_));
    const std::size_t parsed = std::min<std::size_t>(best_.size(), std::min(limit, mostParsedAnswers));
    for (const RankedWord& answer : std::span(best_).first(parsed))
        parses_.emplace_back(answer.word, cryptic.parse(knowledge.words.gridForm(answer.word)));
}

void ClueAnswers::rankPlain(const Knowledge& knowledge) {
    best_ = ranker_.rank(pattern_, knowledge.filter, depth_);
    wordplay_ = findWordplay(knowledge.words, knowledge.meanings, clue_, pattern_, knowledge.filter);
    promoteWordplay(knowledge.words);
}

void ClueAnswers::promoteWordplay(const WordList& list) {
    std::ptrdiff_t place = isUnderstood() ? std::min(placesBeforeWordplay, std::ssize(best_)) : 0;
    for (const LetterPlay& play : std::span(wordplay_).first(std::min(wordplayLimit, wordplay_.size()))) {
        if (list.score(play.word) < leastWordplayScore)
            continue;
        auto found = std::ranges::find(best_, play.word, &RankedWord::word);
        if (found == best_.end())
            found = best_.insert(found, {play.word});
        if (found - best_.begin() >= place)
            std::rotate(best_.begin() + place++, found, found + 1);
    }
}

void ClueAnswers::leadWithParsed(const Knowledge& knowledge, const CrypticRanker& cryptic) {
    const float plainProbability = best_.empty() ? 0 : best_.front().probability;
    if (plainProbability >= surePlainProbability)
        return;
    const std::vector<RankedWord> likeliest = cryptic.rank(pattern_, knowledge.filter, 1);
    if (likeliest.empty() ||
        likeliest.front().probability < std::max(leastLoneParseProbability, plainProbability))
        return;
    const WordId word = likeliest.front().word;
    Parse parse = cryptic.parse(knowledge.words.gridForm(word));
    if (!parse.isComplete)
        return;
    parses_.emplace_back(word, std::move(parse));
    leadWith(likeliest);
    leadWith(recalledAnswers(knowledge, clue_, pattern_));
}

void ClueAnswers::leadWith(const std::vector<RankedWord>& leaders) {
    float left = 1;
    for (const RankedWord& leader : leaders) {
        left -= leader.probability;
        std::erase_if(best_, [&](const RankedWord& other) { return other.word == leader.word; });
    }
    for (RankedWord& other : best_)
        other.probability *= std::max(left, 0.0F);
    best_.insert(best_.begin(), leaders.begin(), leaders.end());
}

} // namespace cwh

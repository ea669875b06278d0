#include "cli/cryptic_answers.h"

#include "base/text.h"
#include "board/enumeration.h"
#include "cryptic/cryptic_ranker.h"
#include "solving/clue_answers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace cwh::cli {
namespace {

constexpr const char* clueNotRead =
    "the clue is empty, very long or not English, so it is not read as cryptic";

/// Absent if the pattern has a blank.
std::optional<std::string> wordSpeltBy(const Pattern& pattern) {
    if (pattern.sequences.size() != 1 || !pattern.anagrams.empty() || pattern.minLength != pattern.maxLength)
        return std::nullopt;
    const auto& segments = pattern.sequences.front().segments;
    if (segments.size() != 1 || !std::ranges::all_of(segments.front(), &PatternCell::isLiteral))
        return std::nullopt;
    std::string word;
    for (const PatternCell& cell : segments.front())
        appendUtf8(word, cell.ranges.front().first);
    return word;
}

/// Empty if the clue has no enumeration, or the pattern and the best answer agree with it.
std::string enumerationProblem(std::string_view clue, const Pattern& pattern, std::string_view bestAnswer) {
    const std::vector<int> lengths = splitEnumeration(clue).wordLengths;
    if (lengths.empty())
        return {};
    const std::string enumeration = fmt::format("the enumeration ({})", fmt::join(lengths, ","));
    const int total = std::reduce(lengths.begin(), lengths.end());
    if (total < pattern.minLength || total > pattern.maxLength ||
        (!pattern.enumeration.empty() && pattern.enumeration != lengths))
        return fmt::format("{} disagrees with the pattern ({}), so it is ignored", enumeration,
                           describe(pattern));
    if (!bestAnswer.empty() && symbolCount(bestAnswer) != total)
        return fmt::format("no word fits {}, so it is ignored", enumeration);
    return {};
}

CrypticAnswers explainWord(std::string_view clue, const std::string& word, const Knowledge& knowledge) {
    const CrypticRanker ranker(knowledge.words, knowledge.meanings, clue);
    CrypticAnswers found{.best = {{word, std::nullopt, ranker.parse(word)}}};
    if (!ranker.understandsClue())
        found.warnings.emplace_back(clueNotRead);
    return found;
}

CrypticAnswers explainLikeliest(std::string_view clue, const Pattern& pattern, const Knowledge& knowledge,
                                int limit) {
    const ClueAnswers answers(knowledge, clue, pattern, limit);
    // Only a long list needs it, since the leading answers come with their parses.
    std::optional<CrypticRanker> ranker;
    CrypticAnswers found;
    for (const auto& [word, probability] : answers.best()) {
        const std::string letters = knowledge.words.gridForm(word);
        const Parse* parse = answers.parseOf(word);
        if (!parse && !ranker)
            ranker.emplace(knowledge.words, knowledge.meanings, clue);
        found.best.push_back({letters, probability, parse ? *parse : ranker->parse(letters)});
    }
    if (ranker && !ranker->understandsClue())
        found.warnings.emplace_back(clueNotRead);
    return found;
}

} // namespace

CrypticAnswers answerCryptic(std::string_view clue, const Pattern& pattern, const Knowledge& knowledge,
                             int limit) {
    const std::optional<std::string> word = wordSpeltBy(pattern);
    CrypticAnswers found = word ? explainWord(clue, *word, knowledge)
                                : explainLikeliest(clue, pattern, knowledge, std::max(limit, 1));
    found.anyFits = !found.best.empty();
    if (std::string problem = enumerationProblem(clue, pattern, found.anyFits ? found.best.front().word : "");
        !problem.empty())
        found.warnings.push_back(std::move(problem));
    if (limit == 0)
        found.best.clear();
    return found;
}

} // namespace cwh::cli

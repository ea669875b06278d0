#include "model/word_search.h"

#include "base/error.h"
#include "clues/enumeration.h"
#include "services/qt_text.h"
#include "words/matcher.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace cwh {
namespace {

constexpr int nearMissLimit = 200;
/// Further down, the clue tells too little to beat the order by score.
constexpr int rankedLimit = 500;
/// Wordplay goes after this many of the best by meaning: in view, but not in the way of a plain clue's
/// answer.
constexpr int placesBeforeWordplay = 3;
constexpr std::size_t wordplayLimit = 5;
/// Almost any run of letters hides some obscure word. Those keep their places, and only get their reasons.
constexpr int leastWordplayScore = 40;
/// A search-only entry that is this likely stands among the others.
constexpr int leastPercentUnfolded = 5;

class Echo {
    Q_DECLARE_TR_FUNCTIONS(Echo)

public:
    static QString nearMisses(bool any) {
        return any ? tr("no match; these are one letter off") : tr("no match");
    }

    static QString matches(const SearchResult& result, bool killersDropped) {
        const auto shown = result.candidates.size();
        QString words = shown == 1 ? tr("1 word") : tr("%L1 words").arg(shown);
        if (result.killers == 0)
            return words;
        if (killersDropped)
            return result.killers == 1 ? tr("%1; 1 more blocks a crossing").arg(words)
                                       : tr("%1; %L2 more block a crossing").arg(words).arg(result.killers);
        return result.killers == 1 ? tr("%1; the last blocks a crossing").arg(words)
                                   : tr("%1; the last %L2 block a crossing").arg(words).arg(result.killers);
    }
};

std::vector<Candidate> matchesOf(const Pattern& pattern, const SearchRequest& request) {
    const Matches matches = match(request.words, pattern, request.filter);
    std::vector<Candidate> candidates;
    candidates.reserve(matches.best.size());
    for (const WordId word : matches.best)
        candidates.push_back({word});
    return candidates;
}

std::vector<Candidate> nearMissesOf(const Pattern& pattern, const SearchRequest& request) {
    std::vector<Candidate> candidates;
    for (const NearMiss& miss : nearMisses(request.words, pattern, request.filter, nearMissLimit))
        candidates.push_back({miss.word, static_cast<std::int8_t>(miss.position)});
    return candidates;
}

/// Each word once: the leaders, then the others in their order.
std::vector<Candidate> withLeaders(const std::vector<Candidate>& leaders,
                                   const std::vector<Candidate>& others) {
    std::vector<Candidate> all;
    all.reserve(others.size());
    std::unordered_map<std::uint32_t, std::size_t> rows;
    for (const Candidate& leader : leaders) {
        const auto [row, isNew] = rows.emplace(std::bit_cast<std::uint32_t>(leader.word), all.size());
        if (isNew)
            all.push_back(leader);
        all[row->second].percent = std::max(all[row->second].percent, leader.percent);
    }
    std::ranges::copy_if(others, std::back_inserter(all), [&](const Candidate& other) {
        return !rows.contains(std::bit_cast<std::uint32_t>(other.word));
    });
    return all;
}

void rankByClue(SearchResult& result, const Pattern& pattern, const SearchRequest& request) {
    std::vector<Candidate> leaders;
    if (ClueRanker ranker(request.words, request.meanings, request.clue); ranker.understandsClue()) {
        for (const auto& [word, probability] : ranker.rank(pattern, request.filter, rankedLimit))
            leaders.push_back(
                {.word = word, .percent = static_cast<std::uint8_t>(std::lround(100 * probability))});
        result.ranker = std::move(ranker);
    }
    result.wordplay = findWordplay(request.words, request.clue, pattern, request.filter);
    auto place = leaders.begin() + std::min<std::ptrdiff_t>(placesBeforeWordplay, std::ssize(leaders));
    for (const Wordplay& play :
         std::span(result.wordplay).first(std::min(wordplayLimit, result.wordplay.size())))
        if (request.words.score(play.word) >= leastWordplayScore)
            place = leaders.insert(place, {play.word}) + 1;
    result.candidates = withLeaders(leaders, result.candidates);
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
    const Crossings crossings(place.grid, place.slot, place.layer, place.words);
    // The matches of one slot have one length.
    const LengthIndex& index = result.words.ofLength(result.candidates.front().word.length);
    for (Candidate& candidate : result.candidates)
        candidate.killsCrossing = !crossings.survive(index.word(candidate.word.index));
}

void sinkKillers(SearchResult& result, bool drop) {
    std::vector<Candidate>& candidates = result.candidates;
    const auto firstKiller =
        std::stable_partition(candidates.begin(), candidates.end(),
                              [](const Candidate& candidate) { return !candidate.killsCrossing; });
    result.killers = static_cast<int>(candidates.end() - firstKiller);
    if (drop)
        candidates.erase(firstKiller, candidates.end());
}

/// Where nothing else fits, there is nothing to fold them away from.
void foldLongShots(SearchResult& result, bool unfolded, bool dropKillers) {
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
            return !dropKillers || !one.killsCrossing;
        }));
    if (!unfolded)
        candidates.erase(firstLongShot, candidates.end());
}

} // namespace

SearchResult searchWords(const SearchRequest& request) {
    SearchResult result{request.words};
    try {
        const Pattern pattern =
            withLengthFrom(request.clue, parsePattern(request.pattern), request.words, request.filter);
        result.echo = qt(describe(pattern)) + " · ";
        result.candidates = matchesOf(pattern, request);
        if (result.candidates.empty()) {
            result.candidates = nearMissesOf(pattern, request);
            result.echo += Echo::nearMisses(!result.candidates.empty());
        } else {
            if (!request.clue.empty())
                rankByClue(result, pattern, request);
            if (request.place)
                labelKillers(result, *request.place);
            const bool dropKillers = request.place && request.place->dropKillers;
            foldLongShots(result, request.unfolded, dropKillers);
            sinkKillers(result, dropKillers);
            result.echo += Echo::matches(result, dropKillers);
        }
        labelBans(result, request.banned);
    } catch (const Error& error) {
        return {.error = qt(error.what())};
    }
    return result;
}

} // namespace cwh

#include "model/word_search.h"

#include "base/error.h"
#include "model/qt_text.h"
#include "words/matcher.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <unordered_set>

namespace cwh {
namespace {

constexpr int nearMissLimit = 200;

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

void weighCrossings(SearchResult& result, const SearchPlace& place) {
    const Crossings crossings(place.grid, place.slot, place.layer, place.words);
    // The matches of one slot have one length.
    const LengthIndex& index = result.words.ofLength(result.candidates.front().word.length);
    std::vector<Candidate>& candidates = result.candidates;
    for (Candidate& candidate : candidates)
        candidate.killsCrossing = !crossings.survive(index.word(candidate.word.index));
    const auto firstKiller =
        std::stable_partition(candidates.begin(), candidates.end(),
                              [](const Candidate& candidate) { return !candidate.killsCrossing; });
    result.killers = static_cast<int>(candidates.end() - firstKiller);
    if (place.dropKillers)
        candidates.erase(firstKiller, candidates.end());
}

} // namespace

SearchResult searchWords(const SearchRequest& request) {
    SearchResult result{request.words};
    try {
        const Pattern pattern = parsePattern(request.pattern);
        result.echo = qt(describe(pattern)) + " · ";
        result.candidates = matchesOf(pattern, request);
        if (result.candidates.empty()) {
            result.candidates = nearMissesOf(pattern, request);
            result.echo += Echo::nearMisses(!result.candidates.empty());
        } else {
            if (request.place)
                weighCrossings(result, *request.place);
            result.echo += Echo::matches(result, request.place && request.place->dropKillers);
        }
        labelBans(result, request.banned);
    } catch (const Error& error) {
        return {.error = qt(error.what())};
    }
    return result;
}

} // namespace cwh

#include "recall/similar_clues.h"

#include "recall/past_answers.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace cwh {
namespace {

constexpr std::size_t mostKeys = 8;
/// Bounds the work on one shelf when few words match the pattern.
constexpr std::size_t mostAnswersTried = 1500;
/// What a word of the past clue costs if this clue lacks it, against one that is shared.
constexpr float weightOfSpareWord = 0.25F;

struct WeightedKey {
    std::uint32_t key = 0;
    float share = 0;
};

/// Rare words weigh more. Withheld clues are too few to matter here.
std::vector<WeightedKey> weighKeys(const ClueKeys& clue, const PastClues& past) {
    std::vector<WeightedKey> keys;
    for (const std::uint32_t key : clue.words) {
        std::size_t uses = 0;
        for (const ClueShelf& shelf : past.shelves())
            uses += shelf.postings(key, shelf.all()).size();
        // In a small library, a word is not common just because it occurs.
        constexpr float leastSize = 10'000;
        const float size = std::max(static_cast<float>(past.size()), leastSize);
        keys.push_back({key, std::log(1 + size / static_cast<float>(uses + 2))});
    }
    std::ranges::stable_sort(keys, std::greater(), &WeightedKey::share);
    keys.resize(std::min(keys.size(), mostKeys));
    float total = 0;
    for (const WeightedKey& key : keys)
        total += key.share;
    for (WeightedKey& key : keys)
        key.share /= total;
    return keys;
}

struct AnswerOverlap {
    float overlap = 0;
    std::uint32_t answer = 0;
};

/// Walks the keys' postings side by side, so that each clue is met once, and each answer's clues in a row.
std::vector<AnswerOverlap> overlapsOn(const ClueShelf& shelf, ClueRun run, std::span<const WeightedKey> keys,
                                      const PastClues& past) {
    std::vector<PackedArray<Posting>> lists;
    for (const WeightedKey& key : keys)
        lists.push_back(shelf.postings(key.key, run));
    const auto nextOf = [](const PackedArray<Posting>& list) {
        return list.empty() ? UINT32_MAX : list[0].clue;
    };
    std::vector<AnswerOverlap> found;
    while (!lists.empty()) {
        const std::uint32_t clue = nextOf(std::ranges::min(lists, {}, nextOf));
        if (clue == UINT32_MAX)
            break;
        float share = 0;
        float shared = 0;
        for (std::size_t key = 0; key < lists.size(); ++key) {
            if (nextOf(lists[key]) == clue) {
                share += keys[key].share;
                ++shared;
                lists[key] = lists[key].from(1);
            }
        }
        const ClueRecord record = shelf.record(clue);
        if (!past.isSeen(shelf, record))
            continue;
        const float spare = std::max(static_cast<float>(record.wordCount) - shared, 0.0F);
        if (found.empty() || found.back().answer != record.answer)
            found.push_back({0, record.answer});
        found.back().overlap =
            std::max(found.back().overlap, share * shared / (shared + weightOfSpareWord * spare));
    }
    return found;
}

/// The matching words met so far.
class Gathering {
public:
    Gathering(const WordList& list, std::span<const MatchesOfLength> matches)
        : list_(list), matches_(matches) {}

    /// Null unless the answer matches.
    SimilarlyClued* entryFor(std::string_view answer) {
        const auto [known, isNew] = byAnswer_.try_emplace(answer);
        if (isNew)
            if (const auto word = findPastAnswer(list_, answer); word && isAmong(matches_, *word))
                known->second = {*word, answer};
        return known->second ? &*known->second : nullptr;
    }

    std::vector<SimilarlyClued> best(int limit) const {
        std::vector<SimilarlyClued> words;
        for (const auto& [answer, word] : byAnswer_)
            if (word)
                words.push_back(*word);
        std::ranges::sort(words, {}, [](const SimilarlyClued& word) {
            return std::tuple(-word.repeats, -word.overlap, word.answer);
        });
        words.resize(std::min<std::size_t>(words.size(), limit));
        return words;
    }

private:
    const WordList& list_;
    std::span<const MatchesOfLength> matches_;
    std::unordered_map<std::string_view, std::optional<SimilarlyClued>> byAnswer_;
};

} // namespace

std::vector<SimilarlyClued> similarlyClued(const ClueKeys& clue, const PastClues& past, const WordList& list,
                                           std::span<const MatchesOfLength> matches, int limit) {
    if (matches.empty())
        return {};
    Gathering gathering(list, matches);
    past.forEachClueWorded(clue.wording, [&](const ClueShelf& shelf, std::uint32_t number) {
        if (SimilarlyClued* word = gathering.entryFor(shelf.answer(shelf.record(number).answer))) {
            ++word->repeats;
            word->overlap = 1;
        }
    });
    const std::vector<WeightedKey> keys = weighKeys(clue, past);
    for (const ClueShelf& shelf : past.shelves()) {
        const ClueRun run = shelf.cluesOfLengths(matches.front().index->length, matches.back().index->length);
        std::vector<AnswerOverlap> overlaps = overlapsOn(shelf, run, keys, past);
        const auto isWorse = [](const AnswerOverlap& one, const AnswerOverlap& other) {
            return std::pair(one.overlap, other.answer) < std::pair(other.overlap, one.answer);
        };
        std::ranges::make_heap(overlaps, isWorse);
        int wanted = limit;
        for (std::size_t tried = 0; wanted > 0 && tried < mostAnswersTried && !overlaps.empty(); ++tried) {
            std::ranges::pop_heap(overlaps, isWorse);
            if (SimilarlyClued* word = gathering.entryFor(shelf.answer(overlaps.back().answer))) {
                word->overlap = std::max(word->overlap, overlaps.back().overlap);
                --wanted;
            }
            overlaps.pop_back();
        }
    }
    return gathering.best(limit);
}

} // namespace cwh

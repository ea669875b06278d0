#include "clues/clue_evidence.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

/// What the senses of the clue's words and phrases add up to.
WordVector definitionsOf(const ClueReading& clue, const Meanings& meanings) {
    constexpr std::size_t mostAdded = 8;
    const std::string_view vectors = meanings.line(MeaningTable::SenseVectors);
    WordVector sum{};
    for (const auto* keys : {&clue.keys, &clue.phrases}) {
        for (const ClueKey& key : *keys) {
            const TermId defined =
                meanings.term(key.term).senseCount > 0 ? key.term : meanings.stem(key.term);
            const PackedArray<Link> senses =
                meanings.links(MeaningTable::SensesOfTerm, defined).first(mostAdded);
            for (const Link sense : senses)
                if (const std::size_t at = sense.target * packedVectorBytes; at < vectors.size())
                    addVector(sum, vectors.substr(at, packedVectorBytes),
                              key.share / std::sqrt(static_cast<float>(senses.size() * (sense.note + 1))));
        }
    }
    return sum;
}

std::vector<Probe> probesOf(const ClueReading& clue, const Meanings& meanings) {
    std::vector<ClueKey> keys = clue.keys;
    for (ClueKey& key : keys)
        if (meanings.vector(key.term).empty())
            key.term = meanings.stem(key.term);
    std::erase_if(keys, [&](const ClueKey& key) { return meanings.vector(key.term).empty(); });
    if (keys.empty())
        return {};
    std::ranges::stable_sort(keys, std::greater(), &ClueKey::share);

    WordVector whole{};
    for (const ClueKey& key : keys)
        addVector(whole, meanings.vector(key.term), key.share);

    std::vector<Probe> probes{Probe(whole), Probe(definitionsOf(clue, meanings))};
    for (const ClueKey& key : std::span(keys).first(std::min(keys.size(), mostWordProbes))) {
        WordVector single{};
        addVector(single, meanings.vector(key.term), 1);
        probes.emplace_back(single);
    }
    return probes;
}

struct Wording {
    Feature tie;
    std::string_view before;
};

/// The more telling first. Each is followed by the part of the clue that the tie comes from.
constexpr std::array wordings{
    Wording{Feature::Synonym, "synonym of"},         Wording{Feature::Opposite, "opposite of"},
    Wording{Feature::GoesWithName, "goes with"},     Wording{Feature::KindOfWord, "a kind of"},
    Wording{Feature::Thesaurus, "close to"},         Wording{Feature::Related, "close to"},
    Wording{Feature::SynonymOfWord, "synonym of"},   Wording{Feature::ThesaurusOfWord, "close to"},
    Wording{Feature::RelatedToWord, "related to"},   Wording{Feature::InDefinitionOfWord, "helps to define"},
    Wording{Feature::SharedThesaurus, "related to"}, Wording{Feature::Collocation, "often seen with"},
};

} // namespace

ClueEvidence::ClueEvidence(ClueReading reading, Meanings meanings)
    : clue_(std::move(reading)), meanings_(std::move(meanings)), ties_(clue_, meanings_),
      probes_(probesOf(clue_, meanings_)) {
    if (probes_.empty())
        return;
    const std::string_view senses = meanings_.line(MeaningTable::SenseVectors);
    senseCosines_.resize(senses.size() / packedVectorBytes);
    measureCosines(senses, std::span(probes_).first(1), senseCosines_);
}

const Ties* ClueEvidence::strongerTies(TermId id, Feature tie) const {
    const Ties* own = ties_.of(id);
    const Ties* base =
        static_cast<std::size_t>(tie) < sharedTieCount ? ties_.of(meanings_.term(id).base) : nullptr;
    return !own || (base && base->strengths[tie] > own->strengths[tie]) ? base : own;
}

std::string ClueEvidence::reason(const Analysis& word, const Features& features,
                                 const Features& weights) const {
    // A clue's first word is capitalised whatever it is.
    const auto quoted = [&](const std::string& text) {
        const bool opensClue = text.starts_with(clue_.words.front().text) && text != clue_.name.text;
        return opensClue ? lowerCase(text) : text;
    };
    const bool follows = features[Feature::FollowsInBlank] > 0;
    const bool precedes = features[Feature::PrecedesInBlank] > 0;
    if (follows || precedes)
        return fmt::format("completes '{}___{}'", follows ? quoted(clue_.beforeBlank.text) + ' ' : "",
                           precedes ? ' ' + clue_.afterBlank.text : "");
    if (features[Feature::Joins] > 0)
        return "joins with " + quoted(clue_.joined.text);

    const auto worth = [&](Feature feature) { return features[feature] * weights[feature]; };
    constexpr float leastWorth = 0.25F;
    float best = std::max(leastWorth, worth(Feature::FullDefinition));
    std::string text = best > leastWorth ? "its definition matches" : "";
    for (const auto& [tie, before] : wordings) {
        const Ties* ties = strongerTies(word.whole, tie);
        if (!ties || features[tie] <= 0)
            continue;
        if (tie == Feature::Synonym || worth(tie) > best)
            text = fmt::format("{} {}", before, quoted(ties_.source(*ties, tie)));
        if (tie == Feature::Synonym)
            return text;
        best = std::max(best, worth(tie));
    }
    constexpr float mostOfClue = 0.5F;
    if (text.empty() && features[Feature::Definition] >= mostOfClue)
        return "its definition matches";
    const bool near = features[Feature::VeryNearClue] > 0 || features[Feature::SenseVeryNearClue] > 0;
    return text.empty() && near ? "near in meaning" : text;
}

} // namespace cwh

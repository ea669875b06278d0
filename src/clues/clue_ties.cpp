#include "clues/clue_ties.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace cwh {
namespace {

// The walk goes no wider than this, whatever the data.
constexpr std::size_t mostSenses = 48;
constexpr std::size_t mostRelations = 700;
constexpr std::size_t mostMembers = 32;
constexpr std::size_t mostNeighbours = 800;
constexpr std::size_t mostInRuns = 10'000;

/// A word is more often meant in one of its first senses.
float weightOfRank(std::uint32_t rank) {
    return 0.5F + 1.5F / static_cast<float>(rank + 3);
}

float weightOfMention(std::uint32_t mentions) {
    if (mentions & (InDefinition | InSpelling))
        return 1;
    return mentions & InBroaderSense ? 0.8F : 0.5F;
}

} // namespace

class ClueTies::Walk {
public:
    Walk(ClueTies& found, const Meanings& meanings) : found_(found), meanings_(meanings) {}

    void fromClue(const ClueReading& clue) {
        for (const ClueKey& whole : clue.wholes)
            fromWhole(whole, 1 / static_cast<float>(clue.wholes.size()));
        for (const ClueKey& phrase : clue.phrases) {
            startFrom(phrase.text);
            fromKey(phrase, false, clue.wantsOpposite);
        }
        for (const ClueKey& key : clue.keys) {
            startFrom(key.text, clue.keys.size() > 1 ? key.share : 0);
            fromKey(key, key.term == clue.head.term, clue.wantsOpposite);
            for (const Link entry : meanings_.links(MeaningTable::CuedByStem, meanings_.stem(key.term)))
                tie(entry.target, Feature::WordInCues, key.share);
            alongRuns(key, MeaningTable::FollowingWords, Feature::Collocation);
            alongRuns(key, MeaningTable::PrecedingWords, Feature::Collocation);
        }
        throughDefinitions(clue.keys);
        if (clue.hasBlank) {
            intoBlank(clue.beforeBlank, MeaningTable::FollowingWords, Feature::FollowsInBlank);
            intoBlank(clue.afterBlank, MeaningTable::PrecedingWords, Feature::PrecedesInBlank);
        }
        startFrom(clue.name.text);
        alongRuns(clue.name, MeaningTable::PrecedingWords, Feature::GoesWithName);
    }

private:
    /// Any tie from here counts `share` towards ShareTied.
    void startFrom(const std::string& text, float share = 0) {
        found_.sources_.push_back(text);
        share_ = share;
    }

    void tie(TermId id, Feature feature, float strength) {
        constexpr float leastClose = 0.25F;
        if (id >= found_.places_.size() || strength <= 0)
            return;
        strengthen(id, feature, strength);
        if (share_ > 0)
            strengthen(id, Feature::ShareTied, share_);
        const bool common = feature == Feature::Collocation || feature == Feature::SharedThesaurus ||
                            feature == Feature::FollowsInBlank || feature == Feature::PrecedesInBlank;
        found_.close_[id] |= strength >= (common ? 2 : 1) * leastClose;
    }

    /// Ties from different parts of the clue add up. Of those from one part, the strongest counts.
    void strengthen(TermId id, Feature feature, float strength) {
        std::uint32_t& place = found_.places_[id];
        if (place == 0) {
            found_.ties_.emplace_back();
            latest_.emplace_back();
            place = static_cast<std::uint32_t>(found_.ties_.size());
        }
        Ties& ties = found_.ties_[place - 1];
        Latest& latest = latest_[place - 1][static_cast<std::size_t>(feature)];
        const auto source = static_cast<std::uint16_t>(found_.sources_.size() - 1);
        if (latest.source != source)
            latest = {source};
        const auto steps = static_cast<std::uint16_t>(std::min(strength, 8.0F) * stepsPerUnit);
        if (steps <= latest.steps)
            return;
        float& total = ties.strengths[feature];
        if (2 * strength > total)
            ties.sources[static_cast<std::size_t>(feature)] = source;
        total += static_cast<float>(steps - latest.steps) / stepsPerUnit;
        latest.steps = steps;
    }

    void tieSense(std::uint32_t sense, Feature feature, float strength) {
        for (const Link member : meanings_.links(MeaningTable::TermsOfSense, sense).first(mostMembers))
            tie(member.target, feature, strength * weightOfRank(member.note));
    }

    /// Visits the term, and the one that it inflects.
    template <typename Visit>
    void withBase(TermId id, Visit visit) const {
        visit(id);
        if (const TermId base = meanings_.term(id).base; base != noTerm)
            visit(base);
    }

    PackedArray<Link> sensesOf(TermId id) const {
        return meanings_.links(MeaningTable::SensesOfTerm, id).first(mostSenses);
    }
    PackedArray<Link> relationsOf(std::uint32_t sense) const {
        return meanings_.links(MeaningTable::Relations, sense).first(mostRelations);
    }

    void throughThesaurus(TermId id, Feature feature, float strength) {
        for (const Link other : meanings_.links(MeaningTable::Thesaurus, id))
            tie(other.target, feature, other.note == (Lists | ListedBy) ? strength : 0.8F * strength);
    }

    void fromWhole(const ClueKey& whole, float share) {
        startFrom(whole.text);
        withBase(whole.term, [&](TermId id) {
            for (const Link sense : sensesOf(id)) {
                const float strength = share * weightOfRank(sense.note);
                tieSense(sense.target, Feature::Synonym, strength);
                for (const Link other : relationsOf(sense.target))
                    if (other.note & (Broader | Narrower | Similar))
                        tieSense(other.target, Feature::Related, strength);
            }
            throughThesaurus(id, Feature::Thesaurus, share);
            throughSharedNeighbours(id, share);
            throughCueSynonyms(id, share);
        });
    }

    void throughCueSynonyms(TermId id, float share) {
        const auto synonymsOf = [&](TermId of) {
            return meanings_.links(MeaningTable::CueSynonyms, of).first(mostSenses);
        };
        std::map<TermId, int> paths;
        for (const Link synonym : synonymsOf(id)) {
            tie(synonym.target, Feature::CueSynonym, share);
            for (const Link other : synonymsOf(synonym.target))
                ++paths[other.target];
        }
        for (const auto& [other, count] : paths)
            tie(other, Feature::SharedCueSynonym, share * std::log2(static_cast<float>(count + 1)) / 2);
    }

    /// By the cosine of two words' sets of neighbours in the thesaurus.
    void throughSharedNeighbours(TermId id, float share) {
        const auto neighboursOf = [&](TermId of) { return meanings_.links(MeaningTable::Thesaurus, of); };
        const PackedArray<Link> neighbours = neighboursOf(id).first(mostNeighbours);
        std::vector<std::uint16_t> shared(neighbours.empty() ? 0 : meanings_.termCount());
        for (const Link neighbour : neighbours)
            for (const Link other : neighboursOf(neighbour.target).first(mostNeighbours))
                if (other.target < shared.size())
                    ++shared[other.target];
        for (TermId other = 0; other < shared.size(); ++other) {
            if (shared[other] < 3)
                continue;
            const auto sizes = static_cast<float>(neighbours.size() * (neighboursOf(other).size() + 1));
            tie(other, Feature::SharedThesaurus, share * std::sqrt(shared[other] / std::sqrt(sizes)));
        }
    }

    void fromKey(const ClueKey& key, bool isHead, bool wantsOpposite) {
        const float share = std::min(key.share + (isHead ? 0.2F : 0), 1.0F);
        withBase(key.term, [&](TermId id) {
            for (const Link sense : sensesOf(id)) {
                const float rank = weightOfRank(sense.note);
                tieSense(sense.target, Feature::SynonymOfWord, share * rank);
                for (const Link other : relationsOf(sense.target)) {
                    if (other.note & Opposite && wantsOpposite)
                        tieSense(other.target, Feature::Opposite, rank);
                    else if (other.note & Narrower && isHead)
                        tieKinds(other.target, rank);
                    else
                        tieSense(other.target, Feature::RelatedToWord, share * rank);
                }
                for (const Link stem :
                     meanings_.links(MeaningTable::StemsOfSense, sense.target).first(mostSenses))
                    if (stem.note & (InDefinition | InSpelling))
                        tie(stem.target, Feature::InDefinitionOfWord,
                            key.share * rank * informationIn(stem.target));
            }
            for (const CueWord word : meanings_.cues(id))
                tie(meanings_.stem(word.term), Feature::InCueOfWord, std::sqrt(key.share * word.share()));
            throughThesaurus(id, Feature::ThesaurusOfWord, share);
        });
    }

    /// A sense, and those a step narrower.
    void tieKinds(std::uint32_t sense, float strength) {
        tieSense(sense, Feature::KindOfWord, strength);
        for (const Link other : relationsOf(sense).first(2 * mostSenses))
            if (other.note & Narrower)
                tieSense(other.target, Feature::KindOfWord, 0.7F * strength);
    }

    /// By how much of the clue stands in one sense's definition.
    void throughDefinitions(std::span<const ClueKey> keys) {
        struct Cover {
            float share = 0;
            float information = 0;
            float greatest = 0;
        };
        constexpr float leastShare = 0.15F;
        std::vector<std::pair<std::uint32_t, std::uint32_t>> mentions;
        for (std::uint32_t key = 0; key < keys.size(); ++key)
            for (const Link sense :
                 meanings_.links(MeaningTable::SensesOfStem, meanings_.stem(keys[key].term)))
                mentions.emplace_back(sense.target + 0, key << 8 | sense.note);
        std::ranges::sort(mentions);
        startFrom("");
        for (std::size_t next = 0; next < mentions.size();) {
            const std::uint32_t sense = mentions[next].first;
            Cover cover;
            for (; next < mentions.size() && mentions[next].first == sense; ++next) {
                const ClueKey& key = keys[mentions[next].second >> 8];
                const float weight = weightOfMention(mentions[next].second);
                cover.share += weight * key.share;
                cover.information += weight * informationIn(key.term);
                cover.greatest = std::max(cover.greatest, weight * informationIn(key.term));
            }
            if (cover.share >= leastShare)
                tieSense(sense, Feature::Definition, cover.share);
            // One word in common may be chance, but each further one tells.
            if (const float further = cover.information - cover.greatest; further > 0)
                tieSense(sense, Feature::FullDefinition, std::sqrt(further * cover.share));
        }
    }

    static float zipfOfPair(Link pair) {
        return static_cast<float>(pair.note & ~listedPair) / pairStepsPerZipf;
    }

    /// Log10 of how much more often the two meet than by chance.
    float attraction(TermId id, Link pair) const {
        constexpr float zipfOfAll = 9;
        constexpr float leastZipf = 2;
        const auto zipf = [&](TermId of) { return std::max(meanings_.term(of).zipf(), leastZipf); };
        const float pairZipf = std::max(zipfOfPair(pair), 0.5F) + (pair.note & listedPair ? 1.0F : 0);
        return pairZipf + zipfOfAll - zipf(id) - zipf(pair.target);
    }

    /// Nearly any word can stand beside "the", which then tells nothing.
    PackedArray<Link> pairsOf(TermId id, MeaningTable table) const {
        const PackedArray<Link> pairs = meanings_.links(table, id);
        return pairs.size() > mostInRuns ? PackedArray<Link>() : pairs;
    }

    void alongRuns(const ClueKey& key, MeaningTable table, Feature feature) {
        for (const Link pair : pairsOf(key.term, table))
            tie(pair.target, feature, std::sqrt(key.share) * (attraction(key.term, pair) - 0.5F) / 3);
    }

    void intoBlank(const BlankSide& side, MeaningTable table, Feature feature) {
        startFrom(side.text);
        for (const Link pair : pairsOf(side.near, table))
            tie(pair.target, feature, std::max(0.1F, (attraction(side.near, pair) + 1) / 4));
    }

    /// What the source at hand has added to a tie so far.
    struct Latest {
        std::uint16_t source = UINT16_MAX;
        std::uint16_t steps = 0;
    };
    static constexpr float stepsPerUnit = 4096;

    ClueTies& found_;
    const Meanings& meanings_;
    std::vector<std::array<Latest, tieCount>> latest_;
    float share_ = 0;
};

ClueTies::ClueTies(const ClueReading& clue, const Meanings& meanings)
    : places_(meanings.termCount()), close_(meanings.termCount() + 1) {
    Walk(*this, meanings).fromClue(clue);
}

} // namespace cwh

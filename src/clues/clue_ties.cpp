#include "clues/clue_ties.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace cwh {
namespace {

// Limits on the walk's breadth, whatever the data.
constexpr std::size_t mostSenses = 48;
constexpr std::size_t mostRelations = 700;
constexpr std::size_t mostKindsOfKind = 96;
constexpr std::size_t mostMembers = 32;
constexpr std::size_t mostNeighbours = 800;
constexpr std::size_t mostInRuns = 10'000;

// The strengths of ties, from 0 to about 1. The fitted weights depend on them, so refit after a change.

/// A word is more often meant in one of its first senses: 1 for the first, falling towards the floor.
float weightOfRank(std::uint32_t rank) {
    constexpr float floor = 0.5F;
    constexpr float halfwayRank = 3;
    return floor + (1 - floor) * halfwayRank / (static_cast<float>(rank) + halfwayRank);
}

float weightOfMention(std::uint32_t mentions) {
    constexpr float inBroaderSense = 0.8F;
    constexpr float elsewhere = 0.5F;
    if (mentions & (InDefinition | InSpelling))
        return 1;
    return mentions & InBroaderSense ? inBroaderSense : elsewhere;
}

/// For two words of which only one lists the other in the thesaurus.
constexpr float oneWayThesaurusFactor = 0.8F;
/// For a kind of a kind, as a robin is of an animal.
constexpr float secondStepKindFactor = 0.7F;
/// Added to the share of the clue's head word.
constexpr float headWordBonus = 0.2F;
/// Fewer neighbours in common may be chance.
constexpr int leastSharedNeighbours = 3;
/// So many doublings of the paths through shared synonyms make a full tie.
constexpr float pathDoublingsForFullTie = 2;

// A pair of words has an attraction: log10 of how much more often they meet than by chance.
constexpr float leastPairZipf = 0.5F;
/// A pair that is a dictionary entry counts as ten times more frequent.
constexpr float listedPairZipfBonus = 1;
constexpr float chanceAttraction = 0.5F;
constexpr float attractionForFullCollocation = 3;
/// Beside a blank, even a pair that is rarer than chance counts.
constexpr float leastBlankAttraction = -1;
constexpr float attractionForFullBlankTie = 4;
constexpr float leastBlankTie = 0.1F;

} // namespace

class ClueTies::Walk {
public:
    Walk(ClueTies& found, const Meanings& meanings) : found_(found), meanings_(meanings) {
        // Growing would copy megabytes. Pages that stay unused cost nothing.
        constexpr std::size_t usualMostTied = 40'000;
        found.ties_.reserve(usualMostTied);
        latest_.reserve(usualMostTied);
    }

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
        constexpr float leastCloseIfCommon = 0.5F;
        if (id >= found_.places_.size() || strength <= 0)
            return;
        strengthen(id, feature, strength);
        if (share_ > 0)
            strengthen(id, Feature::ShareTied, share_);
        const bool common = feature == Feature::Collocation || feature == Feature::SharedThesaurus ||
                            feature == Feature::FollowsInBlank || feature == Feature::PrecedesInBlank;
        found_.close_[id] |= strength >= (common ? leastCloseIfCommon : leastClose);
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
        const auto steps = static_cast<std::uint16_t>(std::min(strength, strongestTie) * stepsPerUnit);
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
            tie(other.target, feature,
                other.note == (Lists | ListedBy) ? strength : oneWayThesaurusFactor * strength);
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
            tie(other, Feature::SharedCueSynonym,
                share * std::log2(static_cast<float>(count + 1)) / pathDoublingsForFullTie);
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
            if (shared[other] < leastSharedNeighbours)
                continue;
            const auto sizes = static_cast<float>(neighbours.size() * (neighboursOf(other).size() + 1));
            tie(other, Feature::SharedThesaurus, share * std::sqrt(shared[other] / std::sqrt(sizes)));
        }
    }

    void fromKey(const ClueKey& key, bool isHead, bool wantsOpposite) {
        const float share = std::min(key.share + (isHead ? headWordBonus : 0), 1.0F);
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
        for (const Link other : relationsOf(sense).first(mostKindsOfKind))
            if (other.note & Narrower)
                tieSense(other.target, Feature::KindOfWord, secondStepKindFactor * strength);
    }

    /// Ties each sense by the share of the clue that its definition contains.
    void throughDefinitions(std::span<const ClueKey> keys) {
        struct Cover {
            float share = 0;
            float information = 0;
            float greatest = 0;
        };
        constexpr float leastShare = 0.15F;
        constexpr int noteBits = 8;
        std::vector<std::pair<std::uint32_t, std::uint32_t>> mentions;
        for (std::uint32_t key = 0; key < keys.size(); ++key)
            for (const Link sense :
                 meanings_.links(MeaningTable::SensesOfStem, meanings_.stem(keys[key].term)))
                mentions.emplace_back(sense.target + 0, key << noteBits | sense.note);
        std::ranges::sort(mentions);
        startFrom("");
        for (std::size_t next = 0; next < mentions.size();) {
            const std::uint32_t sense = mentions[next].first;
            Cover cover;
            for (; next < mentions.size() && mentions[next].first == sense; ++next) {
                const ClueKey& key = keys[mentions[next].second >> noteBits];
                const float weight = weightOfMention(mentions[next].second);
                cover.share += weight * key.share;
                cover.information += weight * informationIn(key.term);
                cover.greatest = std::max(cover.greatest, weight * informationIn(key.term));
            }
            if (cover.share >= leastShare)
                tieSense(sense, Feature::Definition, cover.share);
            // One word in common may be chance, but each further one is evidence.
            if (const float further = cover.information - cover.greatest; further > 0)
                tieSense(sense, Feature::FullDefinition, std::sqrt(further * cover.share));
        }
    }

    static float zipfOfPair(Link pair) {
        return static_cast<float>(pair.note & ~listedPair) / pairStepsPerZipf;
    }

    float attraction(TermId id, Link pair) const {
        constexpr float zipfOfAll = 9;
        constexpr float leastZipf = 2;
        const auto zipf = [&](TermId of) { return std::max(meanings_.term(of).zipf(), leastZipf); };
        const float pairZipf =
            std::max(zipfOfPair(pair), leastPairZipf) + (pair.note & listedPair ? listedPairZipfBonus : 0);
        return pairZipf + zipfOfAll - zipf(id) - zipf(pair.target);
    }

    /// Nearly any word can stand beside "the", so its pairs are no evidence.
    PackedArray<Link> pairsOf(TermId id, MeaningTable table) const {
        const PackedArray<Link> pairs = meanings_.links(table, id);
        return pairs.size() > mostInRuns ? PackedArray<Link>() : pairs;
    }

    void alongRuns(const ClueKey& key, MeaningTable table, Feature feature) {
        for (const Link pair : pairsOf(key.term, table))
            tie(pair.target, feature,
                std::sqrt(key.share) * (attraction(key.term, pair) - chanceAttraction) /
                    attractionForFullCollocation);
    }

    void intoBlank(const BlankSide& side, MeaningTable table, Feature feature) {
        startFrom(side.text);
        for (const Link pair : pairsOf(side.near, table))
            tie(pair.target, feature,
                std::max(leastBlankTie,
                         (attraction(side.near, pair) - leastBlankAttraction) / attractionForFullBlankTie));
    }

    /// What the source at hand has added to a tie so far.
    struct Latest {
        std::uint16_t source = UINT16_MAX;
        std::uint16_t steps = 0;
    };
    static constexpr float stepsPerUnit = 4096;
    /// Its steps must fit in 16 bits.
    static constexpr float strongestTie = 8;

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

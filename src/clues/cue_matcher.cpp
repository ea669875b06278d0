// A cue's vector is a weighted sum of its words' vectors, so its cosine with the clue is a weighted sum of
// theirs. No cue needs a stored vector, and a word that many cues use is measured once.
#include "clues/cue_matcher.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace cwh {
namespace {

/// Unrelated words reach the first cosine by chance, and synonyms seldom exceed the second.
constexpr float unlikeCosine = 0.1F;
constexpr float alikeCosine = 0.7F;
constexpr float likenessOfSynonym = 0.85F;

template <std::size_t size>
float dot(const std::array<float, size>& first, const std::array<float, size>& second) {
    std::array<float, size / 2> sums{};
    for (std::size_t index = 0; index < size / 2; ++index)
        sums[index] = first[index] * second[index] + first[index + size / 2] * second[index + size / 2];
    return std::reduce(sums.begin(), sums.end());
}

template <std::size_t size>
void raise(std::array<float, size>& values, const std::array<float, size>& floors) {
    for (std::size_t index = 0; index < size; ++index)
        values[index] = values[index] > floors[index] ? values[index] : floors[index];
}

template <std::size_t size>
std::array<float, size> onlySame(std::array<float, size> likenesses) {
    for (float& likeness : likenesses)
        likeness = likeness >= 1 ? 1 : 0;
    return likenesses;
}

void addCue(CuesFit& all, const CueFit& cue, int number) {
    for (float CueFit::*figure : {&CueFit::ofClue, &CueFit::ofCue, &CueFit::likeClue, &CueFit::likeCue,
                                  &CueFit::cosine, &CueFit::gap})
        all.best.*figure = std::max(all.best.*figure, cue.*figure);
    all.overlap = std::max(all.overlap, cue.ofClue * cue.ofCue);
    all.meanCosine += cue.cosine;
    all.support += cue.likeness() * cue.likeness() * cue.likeness();
    if (cue.likeness() > all.likeness) {
        all.likeness = cue.likeness();
        all.likest = number;
    }
}

} // namespace

CueMatcher::CueMatcher(const ClueReading& clue, const Meanings& meanings)
    : clue_(clue), meanings_(meanings), places_(meanings.termCount()) {
    std::vector<ClueKey> keys = clue.keys;
    std::ranges::stable_sort(keys, std::greater(), &ClueKey::share);
    keys.resize(std::min(keys.size(), mostKeys));
    WordVector whole{};
    for (const ClueKey& key : keys) {
        WordVector single{};
        addVector(single, meanings.vectorOrStems(key.term), 1);
        addVector(whole, meanings.vectorOrStems(key.term), key.share);
        shares_[stems_.size()] = key.share;
        rarities_[stems_.size()] = meanings.term(meanings.stem(key.term)).rarityInCues();
        stems_.push_back(meanings.stem(key.term));
        probes_.emplace_back(single);
    }
    if (const float length = lengthOf(whole); length > 0)
        std::ranges::transform(shares_, pulls_.begin(), [&](float share) { return share / length; });
}

CuesFit CueMatcher::fit(PackedArray<CueWord> cues) {
    CuesFit all;
    CueFit cue;
    ByKey inAll{};
    ByKey inCue{};
    int count = 0;
    for (const CueWord word : cues)
        if (word.term < places_.size() && places_[word.term] == 0)
            meanings_.prefetch(word.term);
    for (const CueWord word : cues) {
        const Likeness& likeness = likenessOf(word.term);
        raise(inCue, likeness.toKeys);
        cue.ofCue += likeness.greatest >= 1 ? word.share() : 0;
        cue.likeCue += likeness.greatest * word.share();
        cue.cosine += likeness.cosineWithClue * word.pull();
        cue.gap += clue_.hasBlank ? gapFit(word) : 0;
        if (word.roles & EndsCue) {
            cue.ofClue = cue.ofCue > 0 ? dot(onlySame(inCue), shares_) : 0;
            cue.likeClue = dot(inCue, shares_);
            addCue(all, std::exchange(cue, {}), count++);
            raise(inAll, std::exchange(inCue, {}));
        }
    }
    if (count == 0 || stems_.empty())
        return all;
    all.meanCosine /= static_cast<float>(count);
    all.ofClue = dot(onlySame(inAll), shares_);
    all.likeClue = dot(inAll, shares_);
    all.rarity = dot(onlySame(inAll), rarities_);
    all.leastLike = std::ranges::min(std::span(inAll).first(stems_.size()));
    if (const auto head = std::ranges::find(stems_, meanings_.stem(clue_.head.term)); head != stems_.end())
        all.likeHead = inAll[head - stems_.begin()];
    return all;
}

const CueMatcher::Likeness& CueMatcher::likenessOf(TermId id) {
    if (id >= places_.size())
        return known_.front();
    if (places_[id] == 0) {
        ByKey cosines{};
        measureCosines(meanings_.vectorOrStems(id), probes_, std::span(cosines).first(probes_.size()));
        Likeness found{.cosineWithClue = dot(cosines, pulls_)};
        const TermId stem = meanings_.stem(id);
        for (std::size_t key = 0; key < stems_.size(); ++key) {
            const float nearness = (cosines[key] - unlikeCosine) / (alikeCosine - unlikeCosine);
            found.toKeys[key] =
                stem == stems_[key] ? 1 : likenessOfSynonym * std::clamp(nearness, 0.0F, 1.0F);
        }
        found.greatest = std::ranges::max(found.toKeys);
        places_[id] = static_cast<std::uint32_t>(known_.size());
        known_.push_back(found);
    }
    return known_[places_[id]];
}

float CueMatcher::gapFit(const CueWord& word) const {
    const auto isBeside = [&](const BlankSide& side) { return side.word == word.term; };
    const bool agrees = (word.roles & BeforeGap && isBeside(clue_.beforeBlank)) ||
                        (word.roles & AfterGap && isBeside(clue_.afterBlank));
    return agrees ? informationIn(word.term) / 2 : 0;
}

} // namespace cwh

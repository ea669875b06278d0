#include "recall/recall_measurer.h"

#include "board/enumeration.h"
#include "recall/past_answers.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

/// The size of the largest library that the weights were fitted on. Counts in a larger one are scaled to it.
constexpr float fittedSize = 500'000;
constexpr int mostCluesRead = 1000;
constexpr float leastLikenessOfRepeat = 0.75F;
constexpr float leastLikenessToQuote = 0.4F;

} // namespace

RecallMeasurer::RecallMeasurer(std::string_view clue, const PastClues& past, const Meanings& meanings)
    : past_(past), wording_(wordingKey(clue)), isLong_(wordsOfClue(clue, meanings).size() > 2),
      reading_(readClue(clue, meanings)) {
    if (reading_)
        matcher_.emplace(*reading_, meanings);
    past.forEachClueOf(splitEnumeration(clue).text, [&](const ClueShelf& shelf, std::uint32_t number) {
        cluesOfClue_.insert(shelf.record(number).wording);
        return cluesOfClue_.size() < mostCluesRead;
    });
}

RecallFeatures RecallMeasurer::measure(const SimilarlyClued& word, int score, float probability) {
    int uses = 0;
    words_.clear();
    past_.forEachClueOf(word.answer, [&](const ClueShelf& shelf, std::uint32_t number) {
        if (++uses <= mostCluesRead)
            words_ += shelf.words(number).bytes();
        return true;
    });
    const float scale = std::min(1.0F, fittedSize / static_cast<float>(past_.size()));
    // From -1 for a long shot to 0 for a certainty.
    const float prior = std::log(std::max(probability, 1e-9F)) / 20;
    RecallFeatures features;
    features[Recall::Reversed] = !cluesOfClue_.empty() && cluesOfClue_.contains(wordingKey(word.answer));
    features[Recall::PriorInLarge] = prior * largeness();
    if (uses == 0)
        return features;

    measureLikeness(features);
    features[Recall::Repeated] = word.repeats > 0;
    features[Recall::Repeats] = std::log1p(static_cast<float>(word.repeats));
    features[Recall::RepeatedLongClue] = word.repeats > 0 && isLong_;
    features[Recall::Overlap] = word.overlap;
    features[Recall::OverlapSquared] = word.overlap * word.overlap;
    features[Recall::Used] = 1;
    features[Recall::Uses] = std::log1p(static_cast<float>(uses) * scale);
    features[Recall::UsedInLarge] = largeness();
    features[Recall::UsesInLarge] = features[Recall::Uses] * largeness();
    features[Recall::OnlyInLibrary] = score == pastAnswerScore;
    features[Recall::PriorIfUsed] = prior;
    features[Recall::PriorIfRepeated] = prior * features[Recall::Repeated];
    features[Recall::PriorByLikeness] = prior * features[Recall::Likeness];
    features[Recall::PriorByOverlap] = prior * word.overlap;
    return features;
}

RecallFeatures RecallMeasurer::ofTheRest() const {
    RecallFeatures features;
    features[Recall::PassedOverInLarge] = largeness();
    return features;
}

Precedent RecallMeasurer::precedentFor(std::string_view answer) {
    Precedent precedent;
    float best = leastLikenessToQuote;
    past_.forEachClueOf(answer, [&](const ClueShelf& shelf, std::uint32_t number) {
        const float likeness = matcher_ ? matcher_->fit(shelf.words(number)).likeness : 0;
        if (likeness >= leastLikenessOfRepeat ||
            (wording_ != 0 && shelf.record(number).wording == wording_)) {
            ++precedent.times;
        } else if (likeness > best) {
            best = likeness;
            precedent.likest = shelf.text(number);
        }
        return true;
    });
    if (precedent.times > 0)
        precedent.likest.clear();
    return precedent;
}

float RecallMeasurer::largeness() const {
    constexpr float tellingSize = 5000;
    return std::min(1.0F, std::log1p(static_cast<float>(past_.size()) / tellingSize) /
                              std::log1p(fittedSize / tellingSize));
}

void RecallMeasurer::measureLikeness(RecallFeatures& features) {
    if (!matcher_)
        return;
    const CuesFit fit = matcher_->fit(PackedArray<CueWord>(words_));
    features[Recall::CoversClue] = fit.best.ofClue;
    features[Recall::InClue] = fit.best.ofCue;
    features[Recall::LikeClue] = fit.best.likeClue;
    features[Recall::LikePast] = fit.best.likeCue;
    features[Recall::SameWords] = fit.overlap;
    features[Recall::Likeness] = fit.likeness;
    features[Recall::LikenessSquared] = fit.likeness * fit.likeness;
    features[Recall::Support] = std::log1p(fit.support);
    features[Recall::Near] = fit.best.cosine;
    features[Recall::Gap] = fit.best.gap;
    features[Recall::MeanNear] = fit.meanCosine;
    features[Recall::AllCoverClue] = fit.ofClue;
    features[Recall::AllLikeClue] = fit.likeClue;
    features[Recall::AllLeastLike] = fit.leastLike;
    features[Recall::AllLikeHead] = fit.likeHead;
    features[Recall::AllRarity] = fit.rarity;
}

} // namespace cwh

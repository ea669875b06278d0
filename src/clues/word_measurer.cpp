#include "clues/word_measurer.h"

#include "meanings/definitions.h"
#include "words/query.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace cwh {
namespace {

// Breakpoints of the piecewise-linear features.
constexpr float doubtfulScore = 25;
constexpr float familiarScore = 45;
constexpr float chanceCosine = 0.1F;
constexpr float highWordCosine = 0.25F;
constexpr float highSenseCosine = 0.4F;
constexpr float highCueCosine = 0.5F;
constexpr float nearlyAll = 0.9F;

constexpr float scoreUnit = 50;
constexpr float halfRareRank = 20'000;
constexpr TermId familiarTerms = 30'000;
constexpr int middlingPhrase = 6;
constexpr int longPhrase = 10;

void measurePriors(Features& features, const Analysis& word, const Term& term, int length) {
    features[Feature::Defined] = term.senseCount > 0 || term.base != noTerm;
    features[Feature::Phrase] = (word.shape & IsPhrase) != 0;
    features[Feature::Name] = (word.shape & IsName) != 0;
    features[Feature::Abbreviation] = (word.shape & IsAbbreviation) != 0;

    features[Feature::Awkwardness] =
        static_cast<float>(word.awkwardness) / std::sqrt(static_cast<float>(length));
    features[Feature::StartsWithVowel] = (word.shape & HasFirstVowel) != 0;
    features[Feature::EndsWithVowel] = (word.shape & HasFinalVowel) != 0;
    features[Feature::LongPhrase] =
        features[Feature::Phrase] * static_cast<float>(std::min(length, longPhrase) - middlingPhrase);
    features[Feature::Senses] = std::sqrt(static_cast<float>(term.senseCount));
    features[Feature::Rarity] = word.shape & IsPhrase ? 0 : word.first / (word.first + halfRareRank);
    features[Feature::CleanScore] = features[Feature::Score] >= float{cleanScore} / scoreUnit;
    features[Feature::HighScore] = std::max(features[Feature::Score] - familiarScore / scoreUnit, 0.0F);
    features[Feature::LowScore] = std::max(doubtfulScore / scoreUnit - features[Feature::Score], 0.0F);
    features[Feature::DoubtfulShortPhrase] = features[Feature::LowScore] * features[Feature::Phrase] *
                                             static_cast<float>(std::max(longPhrase - length, 0));
}

void measureFavour(Features& features, const Term& term, const Term& base) {
    features[Feature::Cued] = term.favour + base.favour > 0;
    features[Feature::Favour] = static_cast<float>(term.favour) / mostFavour;
    features[Feature::BaseCued] = term.favour == 0 && base.favour > 0;
    features[Feature::FavourOfBase] = term.favour == 0 ? static_cast<float>(base.favour) / mostFavour : 0;
}

} // namespace

WordMeasurer::WordMeasurer(const ClueEvidence& evidence, const WordList& list)
    : evidence_(evidence), clue_(evidence.clue_), meanings_(evidence.meanings_), list_(list),
      cues_(clue_, meanings_), places_(evidence.probes_.empty() ? 0 : meanings_.vectorCount()),
      inClue_(meanings_.termCount()) {
    for (const auto* keys : {&clue_.keys, &clue_.phrases, &clue_.wholes})
        for (const ClueKey& key : *keys)
            for (const TermId id : {key.term, meanings_.stem(key.term)})
                if (id < inClue_.size())
                    inClue_[id] = true;
}

Features WordMeasurer::measure(WordId id, const Analysis& word, int score) {
    Features features;
    features[Feature::Score] = static_cast<float>(std::clamp(score, 0, 100)) / scoreUnit;
    if (!word.isKnown()) {
        features[Feature::Unknown] = 1;
        return features;
    }
    const Term term = meanings_.term(word.whole);
    measurePriors(features, word, term, id.length);
    measureFavour(features, term, meanings_.term(term.base));
    measureForm(features, word, term);
    if (!clue_.enumeration.empty())
        measureEnumeration(features, id, word);
    if (clue_.hasBlank) {
        features[Feature::CompletesPhrase] = evidence_.completions_.of(id);
        features[Feature::CompletesWholePhrase] = features[Feature::CompletesPhrase] >= 1;
    }
    if (repeatsClue(word.whole) || repeatsClue(word.first) || repeatsClue(word.last)) {
        // It would score high on every similarity feature, but only because it is in the clue.
        features[Feature::RepeatsClue] = 1;
        return features;
    }
    measureTies(features, word, term);
    measureVectors(features, word, term);
    measureCues(features, word, term);
    combine(features);
    if (features[Feature::NearClue] > chanceCosine || features[Feature::CuesCoverClue] > 0 ||
        features[Feature::ShareTied] > 0 || features[Feature::Definition] > 0)
        features[Feature::SharesRoot] = sharesRoot(id);
    if (clue_.hasBlank)
        measureBlank(features, word);
    if (clue_.joined.term != noTerm && !(word.shape & IsPhrase))
        features[Feature::Joins] = joins(id);
    return features;
}

void WordMeasurer::expect(const Analysis& later, const Analysis& soon) const {
    for (const TermId id :
         {TermId{later.whole}, TermId{later.first}, later.last, TermId{meanings_.term(soon.whole).base}}) {
        if (id == noTerm)
            continue;
        meanings_.prefetch(id);
        evidence_.ties_.prefetch(id);
    }
    meanings_.prefetchSenses(soon.whole);
}

bool WordMeasurer::repeatsClue(TermId id) const {
    constexpr TermId commonestThatCounts = 100;
    if (id >= inClue_.size() || id < commonestThatCounts)
        return false;
    const TermId base = meanings_.term(id).base;
    return inClue_[id] || (base < inClue_.size() && inClue_[base]);
}

bool WordMeasurer::sharesRoot(WordId id) const {
    constexpr std::ptrdiff_t shortestShared = 4;
    const std::string word = list_.gridForm(id);
    return std::ranges::any_of(clue_.keys, [&](const ClueKey& key) {
        const std::string_view stem = meanings_.spelling(meanings_.stem(key.term));
        const auto common =
            std::mismatch(stem.begin(), stem.end(), word.begin(), word.end()).first - stem.begin();
        const bool within =
            std::min(std::ssize(stem), std::ssize(word)) >= shortestShared &&
            (word.find(stem) != std::string::npos || stem.find(word) != std::string_view::npos);
        return within || common >= shortestShared;
    });
}

bool WordMeasurer::joins(WordId id) const {
    // Lookups are slow, so a long affix is tried only if it is a familiar word.
    constexpr int longestAffix = 6;
    constexpr int longestObscureAffix = 4;
    if (id.length >
        (static_cast<float>(list_.score(id)) >= familiarScore ? longestAffix : longestObscureAffix))
        return false;
    const std::string word = list_.gridForm(id);
    const std::string other(meanings_.spelling(clue_.joined.term));
    return meanings_.find(word + other) != noTerm || meanings_.find(other + word) != noTerm;
}

void WordMeasurer::measureTies(Features& features, const Analysis& word, const Term& term) const {
    if (const Ties* own = evidence_.ties_.of(word.whole))
        std::ranges::copy(own->strengths.values, features.values.begin());
    if (const Ties* base = evidence_.ties_.of(term.base))
        for (std::size_t tie = 0; tie < sharedTieCount; ++tie)
            features.values[tie] = std::max(features.values[tie], base->strengths.values[tie]);
}

void WordMeasurer::measureCues(Features& features, const Analysis& word, const Term& term) {
    using enum Feature;
    // Matching cues is slow. A word's vector already reflects its cues, so distant words are skipped.
    if (features[Cued] == 0 || (features[WordInCues] == 0 && features[NearClue] < chanceCosine))
        return;
    features[CuesRead] = 1;
    const auto raise = [&](Feature feature, float value) {
        features[feature] = std::max(features[feature], value);
    };
    for (const TermId id : {TermId{word.whole}, TermId{term.base}}) {
        if (meanings_.term(id).favour == 0)
            continue;
        const CuesFit fit = cues_.fit(meanings_.cues(id));
        raise(CueCoversClue, fit.best.ofClue);
        raise(CueInClue, fit.best.ofCue);
        raise(CueLikeClue, fit.best.likeClue);
        raise(CueLikeCue, fit.best.likeCue);
        raise(CueOverlap, fit.overlap);
        raise(CueLikeness, fit.likeness);
        raise(CueNear, fit.best.cosine);
        // A gap applies only to the cued form, not to its inflections.
        raise(CueGap, id == word.whole ? fit.best.gap : 0);
        raise(CuesNear, fit.meanCosine);
        raise(CuesCoverClue, fit.ofClue);
        raise(CuesLikeClue, fit.likeClue);
        raise(CuesLeastLike, clue_.keys.size() > 1 ? fit.leastLike : 0);
        raise(CuesLikeHead, fit.likeHead);
        raise(CuesRarity, fit.rarity);
    }
    features[CueIsClue] = features[CueOverlap] > nearlyAll;
    features[CueVeryNear] = std::max(features[CueNear] - highCueCosine, 0.0F);
}

void WordMeasurer::measureEnumeration(Features& features, WordId id, const Analysis& word) const {
    const std::vector<int>& lengths = clue_.enumeration;
    if (std::reduce(lengths.begin(), lengths.end()) != id.length)
        return;
    // Enumerations are typical of British puzzles, which favour different words from American ones.
    features[Feature::FavourIfEnumerated] = features[Feature::Favour] + features[Feature::FavourOfBase];
    features[Feature::NameIfEnumerated] = features[Feature::Name] + features[Feature::Abbreviation];
    if (lengths.size() == 1) {
        features[Feature::PhraseForOneWord] = features[Feature::Phrase];
    } else if (word.shape & IsPhrase) {
        features[Feature::FitsEnumeration] = hasWordLengths(list_.displayView(id), lengths);
    } else {
        // The list has one spelling for GOON and GO ON, and a user's may have no spaces at all.
        const std::string letters = list_.gridForm(id);
        std::size_t start = 0;
        features[Feature::SplitsAsEnumerated] = std::ranges::all_of(lengths, [&](int length) {
            return meanings_.find(letters.substr(std::exchange(start, start + length), length)) <
                   familiarTerms;
        });
    }
}

void WordMeasurer::measureBlank(Features& features, const Analysis& word) const {
    const BlankSide& before = clue_.beforeBlank;
    const BlankSide& after = clue_.afterBlank;
    const bool phrase = word.shape & IsPhrase;
    const auto tieOf = [&](TermId id, Feature tie) {
        const Ties* ties = evidence_.ties_.of(id);
        return ties ? ties->strengths[tie] : 0;
    };
    const float follows = tieOf(phrase ? word.first : word.whole, Feature::FollowsInBlank);
    const float precedes = tieOf(phrase ? word.last : word.whole, Feature::PrecedesInBlank);
    int triples = 0;
    if (!phrase) {
        triples = (follows > 0 && meanings_.hasTriple(before.far, before.near, word.whole)) +
                  (follows > 0 && precedes > 0 && meanings_.hasTriple(before.near, word.whole, after.near)) +
                  (precedes > 0 && meanings_.hasTriple(word.whole, after.near, after.far));
    } else if (word.shape & HasTwoWords) {
        triples = (follows > 0 && meanings_.hasTriple(before.near, word.first, word.last)) +
                  (precedes > 0 && meanings_.hasTriple(word.first, word.last, after.near));
    }
    // That a word fits the blank is weak evidence for the many phrases that start or end with it.
    const float trust = phrase && triples == 0 ? 0.4F : 1;
    features[Feature::FollowsInBlank] = std::max(features[Feature::FollowsInBlank], trust * follows);
    features[Feature::PrecedesInBlank] = std::max(features[Feature::PrecedesInBlank], trust * precedes);
    features[Feature::FitsBothSides] = follows > 0 && precedes > 0;
    features[Feature::CompletesTriple] = static_cast<float>(triples);
}

WordMeasurer::Nearness WordMeasurer::nearnessOf(TermId id) {
    if (id >= places_.size())
        return {};
    if (places_[id] == 0) {
        std::array<float, 1 + mostWordProbes> room{};
        const std::span cosines = std::span(room).first(evidence_.probes_.size());
        measureCosines(meanings_.vector(id), evidence_.probes_, cosines);
        const float least = std::ranges::min(cosines.subspan(1));
        nearness_.push_back({cosines.front(), least});
        places_[id] = static_cast<std::uint32_t>(nearness_.size());
    }
    return nearness_[places_[id] - 1];
}

float WordMeasurer::senseNearnessOf(TermId id) const {
    constexpr std::size_t mostSensesTried = 24;
    constexpr float costOfRank = 0.004F;
    float best = 0;
    for (const Link sense : meanings_.links(MeaningTable::SensesOfTerm, id).first(mostSensesTried))
        best = std::max(best, evidence_.senseCosine(sense.target) - costOfRank * sense.note);
    return best;
}

void WordMeasurer::measureVectors(Features& features, const Analysis& word, const Term& term) {
    Nearness near = nearnessOf(word.first);
    if (word.shape & IsPhrase) {
        const Nearness last = nearnessOf(word.last);
        const float firstWeight = informationIn(word.first);
        const float share = firstWeight / (firstWeight + informationIn(word.last));
        const auto mixed = [&](float Nearness::*part) {
            return share * near.*part + (1 - share) * last.*part;
        };
        near = {mixed(&Nearness::clue), mixed(&Nearness::farthestWord)};
    } else if (term.base != noTerm) {
        if (const Nearness base = nearnessOf(term.base); base.clue > near.clue)
            near = base;
    }
    features[Feature::NearClue] = near.clue;
    features[Feature::VeryNearClue] = std::max(near.clue - highWordCosine, 0.0F);
    features[Feature::FarthestWord] = near.farthestWord;

    features[Feature::NearAll] = clue_.keys.size() > 1 ? std::max(near.farthestWord - chanceCosine, 0.0F) : 0;

    float sense = term.senseCount > 0 ? senseNearnessOf(word.whole) : 0;
    if (term.base != noTerm)
        sense = std::max(sense, senseNearnessOf(term.base));
    features[Feature::SenseNearClue] = sense;
    features[Feature::SenseVeryNearClue] = std::max(sense - highSenseCosine, 0.0F);
}

void WordMeasurer::combine(Features& features) const {
    using enum Feature;
    const float near = features[NearClue];
    features[PhraseNearClue] = near * features[Phrase];
    features[UndefinedPhraseNearClue] = near * features[Phrase] * (1 - features[Defined]);
    features[NameNearClue] = near * (features[Name] + features[Abbreviation]);
    features[RareNearClue] = near * features[Rarity];
    features[NearOneTerm] = clue_.wholes.empty() ? 0 : near;
    features[NearBlank] = clue_.hasBlank ? near : 0;
    features[NearAbbreviated] = clue_.wantsAbbreviation ? near : 0;
    // The interactions are capped, or they would penalise the very best matches.
    features[TiedAndNear] = std::clamp(near, 0.0F, highWordCosine) *
                            (features[SharedThesaurus] + features[Definition] + features[ShareTied]);

    const float sense = features[SenseNearClue];
    features[PhraseSenseNearClue] = sense * features[Phrase];
    features[SenseNearNamingClue] = clue_.mentionsName ? sense : 0;
    features[SenseWithUnwantedEnding] = sense * features[UnwantedEnding];
    features[CollocationAndSense] = std::min(sense, highSenseCosine) * features[Collocation];

    const float cued = features[CuesLikeClue];
    features[CuesWithUnwantedEnding] = cued * features[UnwantedEnding];
    features[CuesOfOneWord] = clue_.keys.size() == 1 ? cued : 0;
    features[CuesOfName] = cued * (features[Name] + features[Abbreviation]);
    features[CuedAndNear] = features[Cued] * near;
    features[CuedAndSense] = features[Cued] * sense;
    features[CuedAndTied] = cued * std::min(features[ShareTied] + features[SharedThesaurus], 1.0F);
}

void WordMeasurer::measureForm(Features& features, const Analysis& word, const Term& term) const {
    const bool phrase = word.shape & IsPhrase;
    const bool defined = (term.senseCount > 0 || term.base != noTerm) && !(word.shape & IsInflectedPhrase);
    // A phrase that no source defines takes its form from a leading verb, or else from its last word.
    const Term first = phrase && !defined ? meanings_.term(word.first) : term;
    const bool verbLeads = first.parts[static_cast<std::size_t>(PartOfSpeech::Verb)] > 30;
    const Term head = phrase && !defined && !verbLeads ? meanings_.term(word.last) : first;
    const std::uint8_t endings = head.endings | (!defined && word.shape & HasFinalS ? EndsInS : 0);

    features[Feature::WantedEnding] = (endings & clue_.endings) != 0;
    // A word with senses of its own, such as TIRED, need not be meant as an inflection.
    if (endings != 0 && (endings & clue_.endings) == 0)
        features[Feature::UnwantedEnding] = (head.senseCount > 0 ? 0.4F : 1) * (clue_.hasBlank ? 0.4F : 1);
    if (!clue_.wholes.empty())
        features[Feature::EndingOfOneTerm] =
            features[Feature::WantedEnding] - features[Feature::UnwantedEnding];
    float agreement = 0;
    for (std::size_t part = 0; part < clue_.parts.size(); ++part)
        agreement += std::min(clue_.parts[part], static_cast<float>(head.parts[part]) / 100);
    features[Feature::PartOfSpeech] = agreement;
    // A word that no source defines, such as "amt", may well be an abbreviation too.
    if (clue_.wantsAbbreviation && !phrase)
        features[Feature::WantedAbbreviation] = std::max(features[Feature::Abbreviation], defined ? 0 : 0.5F);
    features[Feature::WantedName] = clue_.mentionsName && word.shape & (IsName | IsAbbreviation);
    features[Feature::WantedPhrase] = clue_.isSpoken && phrase;
}

} // namespace cwh

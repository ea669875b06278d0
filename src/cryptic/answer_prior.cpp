#include "cryptic/answer_prior.h"

#include "words/query.h"

#include <algorithm>
#include <utility>

namespace cwh::cryptic {

AnswerPrior::AnswerPrior(const ClueText& text, std::vector<int> enumeration, const WordList& list,
                         const Meanings& meanings)
    : enumeration_(std::move(enumeration)), list_(list), meanings_(meanings) {
    for (const Token& token : text.tokens({0, text.size()}))
        if (!token.isStopWord && token.term != noTerm)
            stems_.push_back(meanings.stem(token.term));
}

template <typename Count>
void AnswerPrior::countMerits(WordId id, const Analysis& word, Count count) const {
    constexpr int doubtfulScore = 25;
    constexpr int familiarScore = 55;
    constexpr double scoreUnit = 10;
    const int score = std::clamp(list_.score(id), 0, familiarScore);
    const Term term = meanings_.term(word.whole);
    const bool isPhrase = word.shape & IsPhrase;
    count(Merit::Score, score / scoreUnit);
    count(Merit::LowScore, score < doubtfulScore);
    count(Merit::Zipf, isPhrase ? 0 : term.zipf());
    count(Merit::Defined, term.senseCount > 0 || term.base != noTerm);
    count(Merit::Inflection, term.senseCount == 0 && term.base != noTerm);
    count(Merit::Name, (word.shape & IsName) != 0);
    count(Merit::Abbreviation, (word.shape & IsAbbreviation) != 0);
    const auto isInClue = [&](TermId part) { return std::ranges::count(stems_, meanings_.stem(part)) > 0; };
    count(Merit::InClue, isPhrase ? isInClue(word.first) || isInClue(word.last) : isInClue(word.whole));
    if (std::reduce(enumeration_.begin(), enumeration_.end()) != id.length)
        return;
    if (enumeration_.size() == 1) {
        count(Merit::BreaksEnumeration, isPhrase);
    } else if (!isPhrase || !hasWordLengths(list_.displayView(id), enumeration_)) {
        count(Merit::BreaksEnumeration, 1);
        count(Merit::SplitsAsEnumerated, !isPhrase && splitsAsEnumerated(id));
    }
}

float AnswerPrior::score(WordId id, const Analysis& word) const {
    float sum = 0;
    countMerits(id, word,
                [&](Merit merit, auto value) { sum += meritWeights[merit] * static_cast<float>(value); });
    return sum;
}

void AnswerPrior::tally(WordId id, const Analysis& word, Tally<Merit>& merits) const {
    countMerits(id, word, [&](Merit merit, auto value) { merits[merit] = static_cast<float>(value); });
}

/// The list has one spelling for GOON and GO ON, and a user's may have no spaces at all.
bool AnswerPrior::splitsAsEnumerated(WordId id) const {
    constexpr TermId familiarParts = 30'000;
    const std::string letters = list_.gridForm(id);
    std::size_t start = 0;
    return std::ranges::all_of(enumeration_, [&](int length) {
        return meanings_.find(letters.substr(std::exchange(start, start + length), length)) < familiarParts;
    });
}

} // namespace cwh::cryptic

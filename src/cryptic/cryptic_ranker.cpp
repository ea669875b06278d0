#include "cryptic/cryptic_ranker.h"

#include "clues/enumeration.h"
#include "cryptic/explanation.h"
#include "cryptic/reading.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace cwh {

namespace {

/// English has borrowed so many words that a French or Spanish clue can pass for it. Its small words tell.
bool hasForeignGrammar(std::span<const ClueWord> words) {
    const auto isForeign = [](const ClueWord& word) {
        return word.isOneOf(
            "LE LA LES DE DES DU UN UNE ET EST DANS POUR SUR AU AUX QUI QUE EN EL LOS LAS DEL UNA POR Y "
            "IL DI CHE DER DAS UND EIN EINE IST IM VON HET EEN");
    };
    return std::ranges::count_if(words, isForeign) > 1 + std::ranges::count_if(words, &ClueWord::isEmpty);
}

bool canBeParsed(std::string_view clue, const Meanings& meanings) {
    const std::optional<ClueReading> reading = readClue(clue, meanings);
    return reading && !hasForeignGrammar(reading->words) &&
           cryptic::ClueText(cryptic::withoutEnumeration(clue), meanings).size() > 0;
}

} // namespace

class CrypticRanker::SharedReading {
public:
    SharedReading(const std::string& clue, const WordList& list, const Meanings& meanings)
        : reading_(clue, list, meanings) {}

    std::vector<cryptic::Contender> weigh(std::span<const MatchesOfLength> matches) {
        const std::scoped_lock lock(mutex_);
        return reading_.weigh(matches);
    }

    Parse parse(std::string_view answer) {
        const std::scoped_lock lock(mutex_);
        return cryptic::explain(answer, reading_.accountsOf(answer), reading_.text());
    }

private:
    std::mutex mutex_;
    cryptic::Reading reading_;
};

CrypticRanker::CrypticRanker(WordList list, const Meanings& meanings, std::string_view clue)
    : list_(std::move(list)), meanings_(meanings), clue_(clue) {
    if (canBeParsed(clue, meanings))
        reading_ = std::make_shared<SharedReading>(clue_, list_, meanings_);
}

bool CrypticRanker::understandsClue() const {
    return reading_ != nullptr;
}

std::vector<RankedWord> CrypticRanker::rank(const Pattern& pattern, const WordFilter& filter,
                                            int limit) const {
    if (!reading_)
        return ClueRanker(list_, meanings_, clue_).rank(pattern, filter, limit);
    std::vector<cryptic::Contender> contenders =
        reading_->weigh(matchesByLength(list_, withLengthFrom(clue_, pattern, list_, filter), filter));
    const auto end = contenders.begin() + std::clamp<std::ptrdiff_t>(limit, 0, std::ssize(contenders));
    std::ranges::partial_sort(contenders, end, {}, [](const cryptic::Contender& one) {
        return std::tuple(-one.odds, +one.word.length, +one.word.index);
    });
    double total = 0;
    for (const cryptic::Contender& contender : contenders)
        total += std::exp(contender.odds - contenders.front().odds);
    std::vector<RankedWord> ranked;
    for (const cryptic::Contender& contender : std::span(contenders.begin(), end))
        ranked.push_back(
            {contender.word, static_cast<float>(std::exp(contender.odds - contenders.front().odds) / total)});
    return ranked;
}

Parse CrypticRanker::parse(std::string_view answer) const {
    Parse parse = reading_ && !answer.empty() ? reading_->parse(answer) : Parse{};
    parse.clue = clue_;
    return parse;
}

} // namespace cwh

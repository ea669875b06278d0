// Parsing every match would take seconds. So all get a prior, those that the sieve or a definition favours
// get their definitions measured, and the best of those are parsed.
#include "cryptic/reading.h"

#include "board/enumeration.h"
#include "cryptic/sieve.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cwh::cryptic {
namespace {

constexpr std::size_t mostSieved = 40'000;
constexpr std::size_t mostMeasuredForWordplay = 300;
constexpr std::size_t mostMeasuredForMeaning = 700;
constexpr std::size_t mostParsedForWordplay = 100;
constexpr std::size_t mostParsedForMeaning = 60;
/// The sieve gives up on a word once its wordplay could not make it this much likelier than the best prior.
constexpr float leastGain = -6;

struct Prospect {
    Contender* contender;
    /// An estimate of its odds.
    float hope;
};

void keepHighest(std::vector<Prospect>& prospects, std::size_t count) {
    const auto end = prospects.begin() + static_cast<std::ptrdiff_t>(std::min(count, prospects.size()));
    std::ranges::nth_element(prospects, end, std::greater(), [](const Prospect& one) {
        return std::pair(one.hope, -one.contender->word.index);
    });
    prospects.erase(end, prospects.end());
}

float logOfSum(std::span<const Account> accounts) {
    const float best = std::ranges::max_element(accounts, {}, &Account::score)->score;
    float sum = 0;
    for (const Account& account : accounts)
        sum += std::exp(account.score - best);
    return best + std::log(sum);
}

} // namespace

std::string_view withoutEnumeration(std::string_view clue) {
    const std::string_view text = splitEnumeration(clue).text;
    return text.empty() ? text : clue.substr(0, text.data() + text.size() - clue.data());
}

Reading::Reading(std::string clue, WordList list, Meanings meanings)
    : clue_(std::move(clue)), list_(std::move(list)), meanings_(std::move(meanings)),
      text_(withoutEnumeration(clue_), meanings_), synonyms_(text_, meanings_),
      pieces_(text_, synonyms_, meanings_),
      judge_(text_, withoutEnumeration(clue_), synonyms_, list_, meanings_),
      prior_(text_, splitEnumeration(clue_).wordLengths, list_, meanings_),
      accountant_(std::in_place, text_, pieces_, judge_, meanings_) {}

std::vector<Contender> Reading::withPriors(std::span<const MatchesOfLength> matches) const {
    std::vector<Contender> contenders;
    for (const MatchesOfLength& ofLength : matches) {
        const Analyses analyses(list_, ofLength.index->length, meanings_);
        forEachBit(ofLength.words, [&](int place) {
            const WordId id = wordId(ofLength.index->length, place);
            const Analysis analysis = analyses[place];
            contenders.push_back({id, analysis, prior_.score(id, analysis)});
            return true;
        });
    }
    return contenders;
}

std::vector<Contender> Reading::weigh(std::span<const MatchesOfLength> matches) {
    accountant_.emplace(text_, pieces_, judge_, meanings_);
    std::vector<Contender> contenders = withPriors(matches);
    if (contenders.empty())
        return contenders;
    const float bestPrior = std::ranges::max(contenders, {}, &Contender::odds).odds;
    const bool areFew = contenders.size() <= mostMeasuredForMeaning;
    std::vector<Prospect> all;
    std::vector<Prospect> byMeaning;
    for (Contender& contender : contenders) {
        all.push_back({&contender, contender.odds});
        if (areFew || judge_.isPromising(contender.analysis.whole) ||
            judge_.isPromising(meanings_.stem(contender.analysis.whole)))
            byMeaning.push_back(all.back());
    }
    keepHighest(all, mostSieved);

    const Sieve sieve(text_, pieces_);
    std::vector<Prospect> byWordplay;
    for (const auto& [contender, prior] : all) {
        const float reward =
            meritWeights[Merit::Complete] + meritWeights[Merit::ExplainedLetters] * contender->word.length;
        const float promise =
            sieve.promise(list_.gridForm(contender->word), leastGain + bestPrior - prior - reward);
        if (promise > Sieve::hopeless)
            byWordplay.push_back({contender, prior + promise + reward});
    }
    keepHighest(byWordplay, mostMeasuredForWordplay);
    keepHighest(byMeaning, mostMeasuredForMeaning);

    const float unmeasured =
        accountant_->scoreOfDefinitions(std::vector<DefinitionFit>(judge_.definitions().size()));
    for (Contender& contender : contenders)
        contender.odds += unmeasured;
    for (auto* prospects : {&byWordplay, &byMeaning}) {
        for (auto& [contender, hope] : *prospects) {
            const std::string letters = list_.gridForm(contender->word);
            const float score = accountant_->scoreOfDefinitions(
                judge_.fitsOf({letters, contender->word, contender->analysis}));
            hope += score;
            contender->odds = prior_.score(contender->word, contender->analysis) + score;
        }
    }
    keepHighest(byWordplay, mostParsedForWordplay);
    keepHighest(byMeaning, mostParsedForMeaning);
    for (const auto* prospects : {&byWordplay, &byMeaning})
        for (const auto& [contender, hope] : *prospects)
            if (!std::exchange(contender->isParsed, true))
                contender->odds = logOfSum(
                    accountsOf({list_.gridForm(contender->word), contender->word, contender->analysis}));
    return contenders;
}

std::vector<Account> Reading::accountsOf(std::string_view answer) {
    const std::optional<WordId> id = list_.find(answer);
    return accountsOf({answer, id, id ? analyse(list_, *id, meanings_) : Analysis{}});
}

std::vector<Account> Reading::accountsOf(const Candidate& word) {
    std::vector<Account> accounts = accountant_->accountsOf(word.letters, judge_.fitsOf(word));
    for (Account& account : accounts) {
        if (word.id)
            prior_.tally(*word.id, word.analysis, account.merits);
        account.score = account.merits.weighed(meritWeights);
    }
    return accounts;
}

} // namespace cwh::cryptic

// Parsing every match would take seconds. So all get a prior, those that the sieve or a definition favours
// get their definitions measured, and the best of those are parsed.
#include "cryptic/reading.h"

#include "board/enumeration.h"
#include "cryptic/sieve.h"

#include <algorithm>
#include <cmath>

namespace cwh::cryptic {
namespace {

constexpr std::size_t mostSieved = 45'000;
constexpr std::size_t mostMeasuredForWordplay = 200;
constexpr std::size_t mostMeasuredForMeaning = 800;
constexpr std::size_t mostParsedForWordplay = 50;
constexpr std::size_t mostParsedForMeaning = 50;
/// The sieve gives up on a word once wordplay could not make it this much likelier than the best prior,
constexpr float leastGain = 3;
/// or bring it this near to the best word so far.
constexpr float widestGap = 10;
/// Words whose prior is this far below the best, mostly those that break the enumeration, are not sieved.
constexpr float widestPriorGap = 8;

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

Shortlist Reading::favouredByWordplay(std::span<const Contender> contenders) const {
    std::vector<float> priors(contenders.size());
    std::ranges::transform(contenders, priors.begin(), &Contender::odds);
    const auto last = priors.begin() + static_cast<std::ptrdiff_t>(std::min(mostSieved, priors.size()) - 1);
    std::ranges::nth_element(priors, last, std::greater());

    Sieve sieve(text_, pieces_);
    Shortlist favoured(mostMeasuredForWordplay);
    const float leastPrior = std::max(*last, std::ranges::max(priors) - widestPriorGap);
    float floor = std::ranges::max(priors) + leastGain;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        const Contender& contender = contenders[index];
        if (contender.odds < leastPrior)
            continue;
        if (const auto promise = sieve.promise(list_.gridForm(contender.word), floor - contender.odds)) {
            const float hope = contender.odds + *promise;
            favoured.offer(index, hope);
            floor = std::max({floor, favoured.threshold(), hope - widestGap});
        }
    }
    return favoured;
}

Shortlist Reading::favouredByMeaning(std::span<const Contender> contenders) const {
    Shortlist favoured(mostMeasuredForMeaning);
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        const Contender& contender = contenders[index];
        if (contender.odds > favoured.threshold() &&
            (contenders.size() <= mostMeasuredForMeaning || judge_.isPromising(contender.analysis.whole)))
            favoured.offer(index, contender.odds);
    }
    return favoured;
}

void Reading::lookCloser(const Shortlist& favoured, std::size_t mostParsed, std::span<Contender> contenders) {
    Shortlist best(mostParsed);
    for (const auto& [hope, index] : favoured.entries()) {
        Contender& contender = contenders[index];
        if (contender.isParsed)
            continue;
        const float score = accountant_->scoreOfDefinitions(
            judge_.fitsOf({list_.gridForm(contender.word), contender.word, contender.analysis}));
        contender.odds = prior_.score(contender.word, contender.analysis) + score;
        best.offer(index, hope + score);
    }
    for (const auto& [hope, index] : best.entries()) {
        Contender& contender = contenders[index];
        contender.odds =
            logOfSum(accountsOf({list_.gridForm(contender.word), contender.word, contender.analysis}));
        contender.isParsed = true;
    }
}

std::vector<Contender> Reading::weigh(std::span<const MatchesOfLength> matches) {
    accountant_.emplace(text_, pieces_, judge_, meanings_);
    std::vector<Contender> contenders = withPriors(matches);
    if (contenders.empty())
        return contenders;
    const Shortlist byWordplay = favouredByWordplay(contenders);
    const Shortlist byMeaning = favouredByMeaning(contenders);
    const float unmeasured =
        accountant_->scoreOfDefinitions(std::vector<DefinitionFit>(judge_.definitions().size()));
    for (Contender& contender : contenders)
        contender.odds += unmeasured;
    lookCloser(byWordplay, mostParsedForWordplay, contenders);
    lookCloser(byMeaning, mostParsedForMeaning, contenders);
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

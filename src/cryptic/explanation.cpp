#include "cryptic/explanation.h"

#include <algorithm>

namespace cwh::cryptic {
namespace {

// Below these, a parse is as likely to be chance as to be the setter's.
constexpr float leastGainWithDefinition = 3;
/// Where no definition of its own supports the wordplay.
constexpr float leastGainAlone = 8;
constexpr float leastGainOfSecondDefinition = 1;
constexpr float leastFit = 2;
constexpr float leastFitOfEachDefinition = 3;

bool isBetterThanChance(const Account& account) {
    const Tally<Merit>& merits = account.merits;
    if (account.kind == Account::Kind::DoubleDefinition)
        return account.gain >= leastGainOfSecondDefinition &&
               merits[Merit::WeakerFit] >= leastFitOfEachDefinition;
    if (!account.wordplay)
        return false;
    if (merits[Merit::Fit] >= leastFit && merits[Merit::AllInOne] == 0)
        return account.gain >= leastGainWithDefinition;
    return account.gain >= leastGainAlone && merits[Merit::UnknownAnagramIndicator] == 0;
}

Wordplay wordplayIn(const Account& account, std::string_view answer, const ClueText& text) {
    if (account.kind == Account::Kind::DoubleDefinition)
        return {Device::SecondDefinition, std::string(answer), text.range(account.rest)};
    Wordplay play = wordplayOf(*account.wordplay, text);
    if (account.kind != Account::Kind::SomeLetters)
        return play;
    const bool isFirst = account.offset == 0;
    Wordplay rest{Device::Unexplained, std::string(isFirst ? answer.substr(play.letters.size())
                                                           : answer.substr(0, account.offset))};
    Wordplay whole{.device = Device::Charade, .letters = std::string(answer)};
    if (play.device == Device::Charade && play.indicator.empty())
        whole.parts = std::move(play.parts);
    else
        whole.parts.push_back(std::move(play));
    whole.parts.insert(isFirst ? whole.parts.end() : whole.parts.begin(), std::move(rest));
    return whole;
}

} // namespace

Parse explain(std::string_view answer, std::span<const Account> accounts, const ClueText& text) {
    const Account& best = *std::ranges::max_element(accounts, {}, &Account::score);
    Parse parse{.definition = text.range(best.definition)};
    if (!isBetterThanChance(best))
        return best.merits[Merit::Fit] >= leastFit ? parse : Parse{};
    parse.wordplay = wordplayIn(best, answer, text);
    for (const Span words : spareWordsOf(best, text))
        parse.unused.push_back(text.range(words));
    parse.isComplete = best.kind != Account::Kind::SomeLetters && parse.unused.empty();
    return parse;
}

} // namespace cwh::cryptic

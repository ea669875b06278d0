#include "cryptic/account.h"

#include "cryptic/grammar.h"

#include <algorithm>

namespace cwh::cryptic {
namespace {

// Breakpoints of the piecewise-linear merits.
constexpr float goodFit = 4;
constexpr float greatFit = 9;
constexpr float greatestFit = 18;
constexpr std::size_t mostFragments = 12;

/// Calls `count` with each merit of a fit, and its value.
template <typename Count>
void countFit(DefinitionFit found, const Definition& definition, Count count) {
    const float fit = std::min(found.fit, greatestFit);
    count(Merit::Fit, fit);
    count(Merit::GoodFit, std::max(fit - goodFit, 0.0F));
    count(Merit::GreatFit, std::max(fit - greatFit, 0.0F));
    count(Merit::FitOfOneWord, fit * definition.merits[Merit::OneWord]);
    count(Merit::Closeness, found.closeness);
}

Indicator linkAt(Span gap, const ClueText& text) {
    const Indicator link = text.indicator(Signal::Link, gap);
    return link ? link : text.indicator(Signal::Filler, gap);
}

/// The words between the definition and the rest, and those beyond the rest.
std::array<Span, 2> gapsOf(const Account& account, const ClueText& text) {
    if (account.rest.overlaps(account.definition))
        return {Span{0, account.rest.begin}, Span{account.rest.end, text.size()}};
    const Span beyond =
        account.definition.begin == 0 ? Span{account.rest.end, text.size()} : Span{0, account.rest.begin};
    return {gapBetween(account.definition, account.rest), beyond};
}

/// Returns how many words are spare.
int tallyGaps(Account& account, const ClueText& text) {
    int spare = 0;
    const auto [between, beyond] = gapsOf(account, text);
    for (const Span gap : {between, beyond}) {
        const Indicator link = linkAt(gap, text);
        tallyIndicator(link, account.merits);
        account.merits[gap == between ? Merit::LinkWord : Merit::OuterLinkWord] += static_cast<bool>(link);
        spare += link ? 0 : text.wordCount(gap);
    }
    return spare;
}

void keepBetter(Account& best, Account other) {
    other.score = other.merits.weighed(meritWeights);
    if (other.score > best.score)
        best = other;
}

} // namespace

Accountant::Accountant(const ClueText& text, const Pieces& pieces, const DefinitionJudge& judge,
                       const Meanings& meanings)
    : text_(text), judge_(judge), meanings_(meanings), assembler_(text, pieces) {
    for (const Definition& definition : judge.definitions())
        shapeScores_.push_back(definition.merits.weighed(meritWeights));
}

float Accountant::scoreOfDefinitions(std::span<const DefinitionFit> fits) const {
    float best = std::numeric_limits<float>::lowest();
    for (std::size_t index = 0; index < fits.size(); ++index) {
        float score = shapeScores_[index];
        countFit(fits[index], judge_.definitions()[index],
                 [&](Merit merit, float value) { score += meritWeights[merit] * value; });
        best = std::max(best, score);
    }
    return best;
}

std::vector<Account> Accountant::accountsOf(std::string_view answer, std::span<const DefinitionFit> fits) {
    const std::vector<Definition>& definitions = judge_.definitions();
    const Steps& derivations = assembler_.derive(answer);
    const std::vector<Fragment> fragments = fragmentsOf(answer);
    std::vector<Account> accounts;
    for (std::size_t index = 0; index < definitions.size(); ++index) {
        const Definition& definition = definitions[index];
        Account plain{.definition = definition.span, .merits = definition.merits};
        countFit(fits[index], definition, [&](Merit merit, float value) { plain.merits[merit] = value; });
        plain.score = plain.merits.weighed(meritWeights);

        Account& best = accounts.emplace_back(plain);
        const bool isWholeClue = definition.span.size() == text_.size();
        for (const Step* step : derivations)
            if (step->parts[0] && (isWholeClue || !step->span.overlaps(definition.span)))
                keepBetter(best, withWordplay(plain, *step));
        for (const Fragment& fragment : fragments)
            if (!fragment.step->span.overlaps(definition.span))
                keepBetter(best, withFragment(plain, fragment, answer.size()));
        for (std::size_t other = 0; other < definitions.size() && definition.span.begin == 0; ++other) {
            const Span second = definitions[other].span;
            if (second.overlaps(definition.span))
                continue;
            if (const Span gap = gapBetween(definition.span, second); gap.empty() || linkAt(gap, text_))
                keepBetter(best, withSecondDefinition(plain, definitions[other], fits[other]));
        }
    }
    const float withoutWordplay = scoreOfDefinitions(fits);
    for (Account& account : accounts)
        account.gain = account.score - withoutWordplay;
    return accounts;
}

/// The likeliest ways to make the start or the end of the answer.
std::vector<Accountant::Fragment> Accountant::fragmentsOf(std::string_view answer) {
    constexpr TermId familiarWords = 30'000;
    constexpr std::size_t shortestWord = 3;
    std::vector<Fragment> fragments;
    const auto add = [&](std::string_view part, std::size_t offset, std::string_view rest) {
        for (const Step* step : assembler_.derive(part))
            if (canBePart(*step))
                fragments.push_back(
                    {step, offset, rest.size() >= shortestWord && meanings_.find(rest) < familiarWords});
    };
    for (std::size_t split = 1; split < answer.size() && answer.size() <= Pieces::mostLetters; ++split) {
        add(answer.substr(0, split), 0, answer.substr(split));
        add(answer.substr(split), split, answer.substr(0, split));
    }
    std::ranges::stable_sort(fragments, std::greater(), [](const Fragment& fragment) {
        return fragment.step->score +
               meritWeights[Merit::ExplainedLetters] * static_cast<float>(fragment.step->letters.size());
    });
    fragments.resize(std::min(fragments.size(), mostFragments));
    return fragments;
}

Account Accountant::withSecondDefinition(Account account, const Definition& second, DefinitionFit fit) const {
    using enum Merit;
    account.kind = Account::Kind::DoubleDefinition;
    account.rest = second.span;
    Tally<Merit>& merits = account.merits;
    merits[DoubleDefinition] = 1;
    merits[WeakerFit] = std::min({fit.fit, merits[Fit], greatFit});
    merits[SecondFit] = std::min(fit.fit, greatestFit);
    merits[SecondCloseness] = fit.closeness;
    merits[SecondWords] = second.merits[DefinitionWords];
    merits[DoubleWords] = merits[DefinitionWords];
    for (const Merit merit : {StartsWithArticle, StartsWithStopWord, StartsWithLinkWord, InnerPunctuation})
        merits[merit] += second.merits[merit];
    tallyGaps(account, text_);
    return account;
}

Account Accountant::withWordplay(Account account, const Step& step) const {
    using enum Merit;
    account.rest = step.span;
    account.wordplay = &step;
    Tally<Merit>& merits = account.merits;
    tallyStep(step, text_, merits);
    const int spare = tallyGaps(account, text_);
    account.kind = spare == 0 ? Account::Kind::Whole : Account::Kind::SpareWords;
    merits[spare == 0 ? Complete : SpareWords] = 1;
    merits[UnusedWords] = static_cast<float>(spare);
    merits[AllInOne] = merits[WholeClue];
    merits[ExplainedLetters] = static_cast<float>(step.letters.size());
    merits[FitWithWordplay] = merits[Fit];
    merits[WordsWithWordplay] = merits[DefinitionWords] * (1 - merits[WholeClue]);
    return account;
}

Account Accountant::withFragment(Account account, const Fragment& fragment, std::size_t length) const {
    using enum Merit;
    const Step& step = *fragment.step;
    account.kind = Account::Kind::SomeLetters;
    account.rest = step.span;
    account.wordplay = &step;
    account.offset = fragment.offset;
    Tally<Merit>& merits = account.merits;
    tallyStep(step, text_, merits);
    const auto [between, beyond] = gapsOf(account, text_);
    const Span outerSide = (fragment.offset == 0) == (account.definition.begin == 0) ? between : beyond;
    merits[Partial] = 1;
    merits[ExplainedLetters] = merits[PartialLetters] = static_cast<float>(step.letters.size());
    merits[MissingLetters] = static_cast<float>(length - step.letters.size());
    merits[RestIsWord] = fragment.leavesWord;
    merits[PartialInPlace] = outerSide.empty() || linkAt(outerSide, text_);
    merits[NoWordsLeft] = between.empty() && beyond.empty();
    merits[WordsLeft] = static_cast<float>(between.size() + beyond.size());
    return account;
}

std::vector<Span> spareWordsOf(const Account& account, const ClueText& text) {
    if (!account.wordplay)
        return {};
    std::vector<Span> spare = guessedWords(*account.wordplay);
    for (const Span gap : gapsOf(account, text))
        if (text.wordCount(gap) > 0 && !linkAt(gap, text))
            spare.push_back(gap);
    std::ranges::sort(spare, {}, &Span::begin);
    return spare;
}

} // namespace cwh::cryptic

#include "cryptic/definition.h"

#include "clues/clue_weights.h"

#include <algorithm>
#include <cmath>

namespace cwh::cryptic {
namespace {

/// Reading a definition takes milliseconds, so a longer one is judged by its outer words.
constexpr int mostContentWords = 4;
constexpr std::size_t mostReaders = 12;

bool isArticle(const Token& token) {
    return token.letters == "A" || token.letters == "AN" || token.letters == "THE" || token.letters == "TO";
}

Span coreOf(Span span, const ClueText& text) {
    const auto isSpare = [&](int token) {
        return text[token].isStopWord || text.lists(Signal::Example, {token, token + 1});
    };
    Span core = span;
    while (!core.empty() && isSpare(core.begin))
        ++core.begin;
    while (!core.empty() && isSpare(core.end - 1))
        --core.end;
    return core.empty() ? span : core;
}

int contentWordsIn(Span span, const ClueText& text) {
    return span.size() - static_cast<int>(std::ranges::count_if(text.tokens(span), &Token::isStopWord));
}

/// What tells for or against a border between definition and wordplay before this token.
void tallyBorder(const ClueText& text, int border, bool definitionIsFirst, const Meanings& meanings,
                 Tally<Merit>& merits) {
    const int inner = definitionIsFirst ? border - 1 : border;
    const bool isLink = text.indicator(Signal::Link, {inner, inner + 1}).certainty == Certainty::Stock;
    if (definitionIsFirst) {
        merits[Merit::EndsInStopWord] = text[inner].isStopWord;
        merits[Merit::EndsInLinkWord] = isLink || text[inner].isSuffix;
    } else if (isArticle(text[inner])) {
        merits[Merit::StartsWithArticle] = 1;
    } else {
        merits[Merit::StartsWithStopWord] = text[inner].isStopWord;
        merits[Merit::StartsWithLinkWord] = isLink;
    }
    merits[Merit::EdgeIsIndicator] = !text[inner].isStopWord && text.isStockIndicator(inner);
    merits[Merit::EdgeAtPunctuation] = text[border].followsPunctuation;
    merits[Merit::EdgeSplitsPair] =
        meanings.term(meanings.find(text.letters({border - 1, border + 1}))).senseCount > 0;
}

Definition definitionOf(Span span, const ClueText& text, const Meanings& meanings) {
    Definition definition{span, coreOf(span, text)};
    Tally<Merit>& merits = definition.merits;
    const int words = std::max(contentWordsIn(definition.core, text), 1);
    merits[Merit::OneWord] = words == 1;
    merits[Merit::TwoWords] = words == 2;
    merits[Merit::DefinitionWords] = static_cast<float>(words);
    merits[Merit::DefinitionIsTerm] =
        definition.core.size() > 1 && meanings.find(text.letters(definition.core)) != noTerm;
    merits[Merit::InnerPunctuation] =
        std::ranges::any_of(text.tokens(definition.core).subspan(1), &Token::followsPunctuation);
    if (span.size() == text.size()) {
        merits[Merit::WholeClue] = 1;
    } else {
        merits[Merit::DefinitionFirst] = span.begin == 0;
        tallyBorder(text, span.begin == 0 ? span.end : span.begin, span.begin == 0, meanings, merits);
    }
    return definition;
}

/// The plain model's log-odds, without its taste for the answers of plain puzzles.
float evidenceIn(const Features& features) {
    constexpr auto count = static_cast<std::size_t>(Feature::FitsEnumeration);
    return std::transform_reduce(features.values.begin(), features.values.begin() + count,
                                 clueWeights.values.begin(), 0.0F);
}

} // namespace

DefinitionJudge::DefinitionJudge(const ClueText& text, std::string_view clue, const Synonyms& synonyms,
                                 const WordList& list, const Meanings& meanings)
    : synonyms_(synonyms), list_(list), meanings_(meanings) {
    for (const Span span : text.spans(text.size()))
        if (span.begin == 0 || span.end == text.size())
            definitions_.push_back(definitionOf(span, text, meanings));
    for (const Definition& definition : definitions_) {
        const Span core = definition.core;
        const auto known = readerFor(core);
        if ((known && readers_[*known]->core == core) || contentWordsIn(core, text) > mostContentWords ||
            readers_.size() == mostReaders)
            continue;
        const TextRange range = text.range(core);
        if (auto reading = readClue(clue.substr(range.begin, range.end - range.begin), meanings))
            readers_.push_back(std::make_unique<Reader>(core, std::move(*reading), meanings, list));
    }
}

std::optional<std::size_t> DefinitionJudge::readerFor(Span core) const {
    std::optional<std::size_t> best;
    for (std::size_t index = 0; index < readers_.size(); ++index)
        if (const Span read = readers_[index]->core;
            core.with(read) == core && (!best || read.size() > readers_[*best]->core.size()))
            best = index;
    return best;
}

bool DefinitionJudge::isPromising(TermId word) const {
    const TermId stem = meanings_.stem(word);
    return std::ranges::any_of(readers_, [&](const auto& reader) {
        return reader->evidence.isPromising(word) || reader->evidence.isPromising(stem);
    });
}

std::vector<DefinitionFit> DefinitionJudge::fitsOf(const Candidate& word) {
    std::vector<float> ofReaders(readers_.size());
    if (word.id)
        std::ranges::transform(readers_, ofReaders.begin(), [&](const auto& reader) {
            return evidenceIn(reader->measurer.measure(*word.id, word.analysis, list_.score(*word.id)));
        });
    std::vector<DefinitionFit> fits;
    for (const Definition& definition : definitions_) {
        const auto reader = readerFor(definition.core);
        fits.push_back(
            {reader ? ofReaders[*reader] : 0, std::max(synonyms_.closeness(definition.core, word.letters),
                                                       synonyms_.closeness(definition.span, word.letters))});
    }
    return fits;
}

} // namespace cwh::cryptic

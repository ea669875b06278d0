#include "cryptic/synonyms.h"

#include "meanings/analysis.h"

#include <algorithm>
#include <cmath>

namespace cwh::cryptic {
namespace {

constexpr float leastUsableOdds = -10;
/// A word's weaker synonyms are not tried for the phrases that it is in.
constexpr float leastOddsToCompose = -9;
constexpr float strongCosine = 0.3F;
constexpr int longestUsualPiece = 6;

bool sharesRoot(std::string_view first, std::string_view second) {
    constexpr std::size_t rootLength = 4;
    return first.size() >= rootLength && second.starts_with(first.substr(0, rootLength));
}

float lengthCost(std::string_view letters) {
    return static_cast<float>(std::min<std::size_t>(letters.size(), 2 * longestUsualPiece));
}

} // namespace

class Synonyms::Weigher {
public:
    Weigher(Synonyms& found, const ClueText& text, const Meanings& meanings, const Witness& witness)
        : found_(found), text_(text), meanings_(meanings), witness_(witness), promising_(text.size()) {
        for (const Token& token : text.tokens({0, text.size()}))
            probes_.push_back(probeOf(token.term));
    }

    void lookUp(Span span) {
        const std::string phrase = text_.letters(span);
        const TermId id = meanings_.find(phrase);
        const Probe probe = probeOf(id);
        WordLinks links = linksOf(phrase, meanings_);
        const auto rivals = std::ranges::count_if(
            links, [](const auto& link) { return link.second.features[Likeness::AnyTable] > 0; });
        for (auto& [letters, word] : links) {
            Tally<Likeness>& features = word.features;
            measureLink(features, cosine(probe, word.term));
            measureForms(features, meanings_.term(id), meanings_.term(word.term));
            measureLetters(features, letters, meanings_.term(word.term));
            features[Likeness::Rivals] = std::log1p(static_cast<float>(rivals));
            features[Likeness::SharesRoot] = sharesRoot(phrase, letters);
            features[Likeness::StopWord] = span.size() == 1 && text_[span.begin].isStopWord;
            features[Likeness::Phrase] = span.size() > 1;
            const Synonym synonym = weigh(span, letters, features);
            if (span.size() == 1 && synonym.odds > leastOddsToCompose)
                promising_[span.begin].push_back({synonym, word.term});
        }
    }

    /// "Young dog" may be a synonym of either word that the other one suits.
    void compose(Span span) {
        std::vector<int> content;
        for (int token = span.begin; token < span.end; ++token)
            if (!text_[token].isStopWord)
                content.push_back(token);
        for (const int head : content) {
            Tally<Likeness> shape = shapeOf(span, content, head);
            for (const auto& [synonym, term] : promising_[head])
                if (!synonym.isAbbreviation && suits(shape, synonym, term, content))
                    weigh(span, synonym.letters, shape);
        }
    }

private:
    struct Promising {
        Synonym synonym;
        TermId term;
    };

    Probe probeOf(TermId id) const {
        WordVector vector{};
        addVector(vector, meanings_.vectorOrStems(id), 1);
        return Probe(vector);
    }

    float cosine(const Probe& probe, TermId id) const {
        float value = 0;
        if (const std::string_view vector = meanings_.vectorOrStems(id); !vector.empty())
            measureCosines(vector, {&probe, 1}, {&value, 1});
        return value;
    }

    static void measureLink(Tally<Likeness>& features, float cosine) {
        using enum Likeness;
        features[Bias] = 1;
        features[TablePaths] = std::log1p(features[TablePaths]);
        features[Cosine] = cosine;
        features[HighCosine] = std::max(cosine - strongCosine, 0.0F);
        features[TableAndCosine] = features[AnyTable] * cosine;
        features[TableAndDictionary] =
            features[AnyTable] * (features[SameSense] + features[MutualThesaurus] + features[CueSynonym] +
                                  features[TableBackwards] + features[TablePaths]);
    }

    static void measureForms(Tally<Likeness>& features, const Term& phrase, const Term& word) {
        if (features[Likeness::AnyTable] > 0)
            return;
        features[Likeness::OtherEnding] =
            phrase.endings != word.endings && (phrase.endings & word.endings) == 0;
        for (std::size_t part = 0; part < phrase.parts.size(); ++part)
            features[Likeness::PartOfSpeech] +=
                static_cast<float>(std::min(phrase.parts[part], word.parts[part])) / 100;
    }

    static void measureLetters(Tally<Likeness>& features, std::string_view letters, const Term& word) {
        features[Likeness::Length] = lengthCost(letters);
        features[Likeness::OneLetter] = letters.size() == 1;
        features[Likeness::TwoLetters] = letters.size() == 2;
        features[Likeness::Zipf] = word.zipf();
        features[Likeness::Favour] = word.favour;
    }

    Tally<Likeness> shapeOf(Span span, std::span<const int> content, int head) const {
        using enum Likeness;
        Tally<Likeness> features;
        features[Composed] = 1;
        features[LastWordIsBest] = head == content.back();
        features[ContentWords] = static_cast<float>(content.size());
        features[StopWords] = static_cast<float>(span.size() - std::ssize(content));
        features[StartsWithStopWord] = text_[span.begin].isStopWord;
        features[EndsWithStopWord] = text_[span.end - 1].isStopWord;
        features[SpansPunctuation] =
            std::ranges::any_of(text_.tokens(span).subspan(1), &Token::followsPunctuation);
        for (const int token : content) {
            if (token == head)
                continue;
            features[SwallowsIndicator] += text_.isStockIndicator(token);
            features[SwallowsAbbreviation] += std::ranges::any_of(
                promising_[token], [](const Promising& one) { return one.synonym.isAbbreviation; });
        }
        return features;
    }

    /// Measures how the other words suit the synonym. False if one of them suits it better, and so will try
    /// it.
    bool suits(Tally<Likeness>& features, const Synonym& synonym, TermId term,
               std::span<const int> content) const {
        using enum Likeness;
        features[BestWord] = features[WorstWord] = synonym.odds - leastOdds;
        features[BestCosine] = features[WorstCosine] = cosine(probes_[synonym.span.begin], term);
        for (const int token : content) {
            if (token == synonym.span.begin)
                continue;
            const float odds = found_.oddsOf({token, token + 1}, synonym.letters);
            if (odds > synonym.odds)
                return false;
            features[WorstWord] = std::min(features[WorstWord], odds - leastOdds);
            features[WorstCosine] = std::min(features[WorstCosine], cosine(probes_[token], term));
        }
        return true;
    }

    Synonym weigh(Span span, std::string_view letters, const Tally<Likeness>& features) {
        const bool isShort = letters.size() <= 2 || features[Likeness::PieceTable] == 0;
        const Synonym synonym{span, letters, features.weighed(likenessWeights),
                              features[Likeness::AbbreviationTable] > 0 && isShort,
                              features[Likeness::Composed] > 0};
        if (witness_)
            witness_(synonym, features);
        if (synonym.odds > found_.oddsOf(span, letters))
            found_.all_[span.tokens()][letters] = synonym;
        return synonym;
    }

    Synonyms& found_;
    const ClueText& text_;
    const Meanings& meanings_;
    const Witness& witness_;
    /// For each token.
    std::vector<Probe> probes_;
    std::vector<std::vector<Promising>> promising_;
};

Synonyms::Synonyms(const ClueText& text, const Meanings& meanings, const Witness& witness) {
    Weigher weigher(*this, text, meanings, witness);
    for (const Span span : text.spans(longestSpan)) {
        weigher.lookUp(span);
        if (span.size() > 1)
            weigher.compose(span);
    }
    for (const auto& [tokens, ofSpan] : all_)
        for (const auto& [letters, synonym] : ofSpan)
            if (synonym.odds > leastUsableOdds)
                usable_.push_back(synonym);
    std::ranges::sort(usable_, std::greater(), [](const Synonym& one) {
        return std::tuple(one.odds, one.span.tokens(), one.letters);
    });
}

float Synonyms::oddsOf(Span span, std::string_view letters) const {
    const auto ofSpan = all_.find(span.tokens());
    if (ofSpan == all_.end())
        return leastOdds;
    const auto found = ofSpan->second.find(letters);
    return found == ofSpan->second.end() ? leastOdds : found->second.odds;
}

float Synonyms::closeness(Span span, std::string_view letters) const {
    // Long words are rare as pieces, but not as answers.
    const float odds = oddsOf(span, letters);
    return odds > leastOdds
               ? odds - leastOdds -
                     likenessWeights[Likeness::Length] * (lengthCost(letters) - longestUsualPiece)
               : 0;
}

} // namespace cwh::cryptic

#include "words/matcher.h"

#include "words/best_words.h"
#include "words/letter_rows.h"
#include "words/query.h"

#include <algorithm>
#include <map>

namespace cwh {
namespace {

/// A pattern split into its literal letters at fixed positions, and the rest.
class DoubtedLetters {
public:
    DoubtedLetters(Pattern pattern, const Alphabet& alphabet) : rest_(std::move(pattern)) {
        for (auto& [segments] : rest_.sequences) {
            takeLetters(segments.front(), 0, alphabet);
            if (segments.size() > 1)
                takeLetters(segments.back(), -static_cast<int>(segments.back().size()), alphabet);
        }
    }

    const Pattern& rest() const { return rest_; }

    void keepOneOff(WordBitsRef words, const LengthIndex& index) const {
        LetterRows rows(index);
        WordBits faultless(words.begin(), words.end());
        for (const auto& [position, symbols] : byPosition(index.length)) {
            const WordBitsView right = rows.withOneOf(position, symbols);
            intersect(words, right);
            unite(words, faultless);
            intersect(faultless, right);
        }
        subtract(words, faultless);
    }

    int faultIn(std::span<const Symbol> word) const {
        const int length = static_cast<int>(word.size());
        for (const CellTest& letter : letters_)
            if ((letter.symbols >> word[positionOf(letter, length)] & 1) == 0)
                return positionOf(letter, length);
        return 0;
    }

private:
    static int positionOf(const CellTest& letter, int length) {
        return letter.offset < 0 ? length + letter.offset : letter.offset;
    }

    void takeLetters(std::vector<PatternCell>& cells, int offset, const Alphabet& alphabet) {
        for (PatternCell& cell : cells) {
            if (cell.isLiteral()) {
                letters_.push_back({.offset = offset, .symbols = symbolsOf(cell, alphabet)});
                cell = {};
            }
            ++offset;
        }
    }

    /// Two parts may constrain the same position, and a mismatch there still counts once.
    std::map<int, WideSymbolSet> byPosition(int length) const {
        std::map<int, WideSymbolSet> wanted;
        for (const CellTest& letter : letters_)
            wanted.try_emplace(positionOf(letter, length), letter.symbols).first->second &= letter.symbols;
        return wanted;
    }

    Pattern rest_;
    std::vector<CellTest> letters_;
};

} // namespace

Matches match(const WordList& list, const Pattern& pattern, const WordFilter& filter, int limit) {
    Query query(list, pattern);
    BestWords best(limit, list.size());
    int count = 0;
    for (const int length : query.lengths()) {
        const LengthIndex& index = list.ofLength(length);
        WordBits words = index.allowed(filter);
        query.keepMatches(words, index);
        count += countBits(words);
        best.add(index, words);
    }
    return {count, std::move(best).inOrder()};
}

std::vector<MatchesOfLength> matchesByLength(const WordList& list, const Pattern& pattern,
                                             const WordFilter& filter) {
    Query query(list, pattern);
    std::vector<MatchesOfLength> matches;
    for (const int length : query.lengths()) {
        const LengthIndex& index = list.ofLength(length);
        WordBits words = index.allowed(filter);
        query.keepMatches(words, index);
        if (anyBit(words))
            matches.push_back({&index, std::move(words)});
    }
    return matches;
}

bool isAmong(std::span<const MatchesOfLength> matches, WordId word) {
    return std::ranges::any_of(matches, [&](const MatchesOfLength& ofLength) {
        return ofLength.index->length == word.length && hasBit(ofLength.words, word.index);
    });
}

std::vector<NearMiss> nearMisses(const WordList& list, const Pattern& pattern, const WordFilter& filter,
                                 int limit) {
    const DoubtedLetters doubted(pattern, list.alphabet());
    Query query(list, doubted.rest());
    BestWords best(limit, list.size());
    for (const int length : query.lengths()) {
        const LengthIndex& index = list.ofLength(length);
        WordBits words = index.allowed(filter);
        doubted.keepOneOff(words, index);
        query.keepMatches(words, index);
        best.add(index, words);
    }
    std::vector<NearMiss> misses;
    for (const WordId word : std::move(best).inOrder())
        misses.push_back({word, doubted.faultIn(list.ofLength(word.length).word(word.index))});
    return misses;
}

} // namespace cwh

#pragma once

#include "cryptic/assembler.h"
#include "cryptic/definition.h"

namespace cwh::cryptic {

/// One way to read a whole clue for one answer.
struct Account {
    enum class Kind : std::uint8_t {
        DefinitionOnly,
        DoubleDefinition,
        /// The wordplay gives some of the letters.
        SomeLetters,
        /// It gives them all, but leaves words over.
        SpareWords,
        Whole,
    };

    Kind kind = Kind::DefinitionOnly;
    Span definition;
    /// The words that the wordplay or the second definition takes.
    Span rest{};
    const Step* wordplay = nullptr;
    /// For SomeLetters, where in the answer they start.
    std::size_t offset = 0;
    Tally<Merit> merits{};
    float score = 0;
    /// How much higher it scores than the best account with a definition alone.
    float gain = 0;
};

/// Pairs definitions with wordplay. Each thread needs its own, and its arguments must outlive it.
class Accountant {
public:
    Accountant(const ClueText& text, const Pieces& pieces, const DefinitionJudge& judge,
               const Meanings& meanings);

    /// The best account for each of the judge's definitions. Its steps last as long as the accountant.
    std::vector<Account> accountsOf(std::string_view answer, std::span<const DefinitionFit> fits);
    /// The best score among the accounts that have no wordplay. It is much faster.
    float scoreOfDefinitions(std::span<const DefinitionFit> fits) const;

private:
    /// Wordplay for some of an answer's letters.
    struct Fragment {
        const Step* step;
        std::size_t offset;
        bool leavesWord;
    };

    std::vector<Fragment> fragmentsOf(std::string_view answer);
    Account withSecondDefinition(Account account, const Definition& second, DefinitionFit fit) const;
    Account withWordplay(Account account, const Step& step) const;
    Account withFragment(Account account, const Fragment& fragment, std::size_t length) const;

    const ClueText& text_;
    const DefinitionJudge& judge_;
    const Meanings& meanings_;
    Assembler assembler_;
    /// For each definition, its weighed merits.
    std::vector<float> shapeScores_;
};

/// The runs of words that neither the definition nor the wordplay takes, link words aside.
std::vector<Span> spareWordsOf(const Account& account, const ClueText& text);

} // namespace cwh::cryptic

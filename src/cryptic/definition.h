#pragma once

#include "clues/word_measurer.h"
#include "cryptic/synonyms.h"

#include <memory>

namespace cwh::cryptic {

/// A word that might be the answer.
struct Candidate {
    std::string_view letters;
    /// Absent if the list lacks it.
    std::optional<WordId> id;
    Analysis analysis;
};

/// Words at one end of a clue, taken as its definition.
struct Definition {
    Span span;
    /// Without the words such as "a" and "perhaps" at its ends.
    Span core;
    /// Those that do not depend on the answer.
    Tally<Merit> merits;
};

/// How well a definition suits a candidate; 0 for no better than chance.
struct DefinitionFit {
    /// By the model of plain clues.
    float fit = 0;
    /// By that of synonyms.
    float closeness = 0;
};

/// Each way to take a definition from a clue. It caches results, so each thread needs its own. Its arguments
/// must outlive it.
class DefinitionJudge {
public:
    DefinitionJudge(const ClueText& text, std::string_view clue, const Synonyms& synonyms,
                    const WordList& list, const Meanings& meanings);

    const std::vector<Definition>& definitions() const { return definitions_; }
    /// A quick test of whether some definition has a strong tie to the word.
    bool isPromising(TermId word) const;
    /// One for each of definitions().
    std::vector<DefinitionFit> fitsOf(const Candidate& word);

private:
    struct Reader {
        Reader(Span words, ClueReading reading, const Meanings& meanings, const WordList& list)
            : core(words), evidence(std::move(reading), meanings, list, ClueEvidence::Load::FewWords),
              measurer(evidence, list) {}

        Span core;
        ClueEvidence evidence;
        WordMeasurer measurer;
    };

    /// The place in `readers_` of the one for these words, or for the most of them that has one.
    std::optional<std::size_t> readerFor(Span core) const;

    const Synonyms& synonyms_;
    const WordList& list_;
    const Meanings& meanings_;
    std::vector<Definition> definitions_;
    std::vector<std::unique_ptr<Reader>> readers_;
};

} // namespace cwh::cryptic

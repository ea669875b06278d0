#pragma once

#include "meanings/line_table.h"

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cwh {

enum class PartOfSpeech : std::uint8_t { Noun, Verb, Adjective, Adverb };

/// "noun", "verb", "adjective" or "adverb".
std::string_view nameOf(PartOfSpeech part);

struct Sense {
    PartOfSpeech part = PartOfSpeech::Noun;
    /// The word that is defined, as it is written: "ice cream", or "goose" for GEESE.
    std::string lemma;
    std::string text;
    /// May be empty.
    std::string example;
    /// Without the lemma.
    std::vector<std::string> synonyms;
    /// Empty if the word looked up is the lemma; else how it stands to it: "plural of goose".
    std::string form;
};

/// Short facts, senses and phrases that puzzles use to point at an entry.
struct Cues {
    /// As in a Sense.
    std::string lemma;
    std::string form;
    /// In a phrase, "___" stands for the lemma.
    std::vector<std::string> texts;
};

/// The fields of a line of cues.tsv.
enum CueField : std::uint8_t { CueEntry, CueSpelling, CueFavour, CueList, CueFieldCount };

/// A cue as it is shown, with "___" for the "_" that the table has.
std::string withLongGap(std::string_view cue);

/// Compiled, immutable definitions. Copies share the data, and any thread may read it.
class Definitions {
public:
    /// Defines nothing.
    Definitions() = default;
    /// Reads what compileDefinitions() made, in place; `owner` keeps the bytes alive. Throws if they are
    /// cut short or of another format. Damage deeper inside loses senses, and does no other harm.
    Definitions(std::string_view bytes, std::shared_ptr<const void> owner);

    /// The commonest first; a word's own senses come before those of the word that it inflects.
    std::vector<Sense> senses(std::string_view gridForm) const;
    /// A word's own, and then those of each word that it inflects.
    std::vector<Cues> cues(std::string_view gridForm) const;
    /// The grid forms of the words that it inflects.
    std::vector<std::string> bases(std::string_view gridForm) const;

private:
    std::vector<Sense> ownSenses(std::string_view word) const;

    std::shared_ptr<const void> owner_;
    LineTable senses_;
    LineTable lemmas_;
    LineTable cues_;
};

/// Takes the text of senses.tsv, lemmas.tsv and cues.tsv, which docs/dictionary.md describes. A spelling that
/// `isHidden` is still defined, but is never offered as a synonym.
std::string compileDefinitions(std::string_view senses, std::string_view lemmas, std::string_view cues,
                               const std::function<bool(std::string_view spelling)>& isHidden);

} // namespace cwh

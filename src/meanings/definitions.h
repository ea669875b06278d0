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

enum class Inflection : std::uint8_t { Plural, ThirdPerson, Past, Participle, Comparative, Superlative };

/// The part of speech that takes it.
PartOfSpeech partOf(Inflection inflection);

struct Sense {
    PartOfSpeech part = PartOfSpeech::Noun;
    /// The display form of the defined word: "ice cream", or "goose" for GEESE.
    std::string lemma;
    std::string text;
    /// May be empty.
    std::string example;
    /// Without the lemma.
    std::vector<std::string> synonyms;
    /// How the word looked up relates to the lemma: "plural of goose". Empty if it is the lemma.
    std::string form;
};

/// Short facts, senses and phrases that puzzles use to clue an entry.
struct Cues {
    /// As in a Sense.
    std::string lemma;
    std::string form;
    /// In a phrase, "___" stands for the lemma.
    std::vector<std::string> texts;
};

/// The fields of a line of cues.tsv.
enum CueField : std::uint8_t { CueEntry, CueSpelling, CueFavour, CueList, CueFieldCount };

/// A cue for display, with the table's "_" widened to "___".
std::string withLongGap(std::string_view cue);

/// Compiled, immutable definitions. Copies share the data, and any thread may read it.
class Definitions {
public:
    /// A word's base, in grid form, and how the word is inflected from it.
    struct Base {
        std::string word;
        Inflection inflection = Inflection::Plural;
        bool operator==(const Base&) const = default;
    };

    /// Has no definitions.
    Definitions() = default;
    /// Reads the output of compileDefinitions() in place; `owner` keeps the bytes alive. Throws if they are
    /// truncated or in another format. Other corruption only loses senses.
    Definitions(std::string_view bytes, std::shared_ptr<const void> owner);

    /// Commonest first; a word's own senses come before those of its base word.
    std::vector<Sense> senses(std::string_view gridForm) const;
    /// A word's own cues, then those of each of its base words.
    std::vector<Cues> cues(std::string_view gridForm) const;
    /// The grid forms of its base words: GOOSE for GEESE.
    std::vector<std::string> bases(std::string_view gridForm) const;
    /// RUNS has two: it is both a plural and a verb form.
    std::vector<Base> inflectionsOf(std::string_view gridForm) const;

private:
    std::vector<Sense> ownSenses(std::string_view word) const;

    std::shared_ptr<const void> owner_;
    LineTable senses_;
    LineTable lemmas_;
    LineTable cues_;
};

/// Takes the text of senses.tsv, lemmas.tsv and cues.tsv, which docs/dictionary.md describes. A spelling for
/// which `isHidden` is true is still defined, but is never offered as a synonym.
std::string compileDefinitions(std::string_view senses, std::string_view lemmas, std::string_view cues,
                               const std::function<bool(std::string_view spelling)>& isHidden);

} // namespace cwh

#pragma once

#include "clues/line_table.h"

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

private:
    /// The fields of a word's line in lemmas.tsv; all empty if it has none.
    std::vector<std::string_view> lemmaFields(std::string_view word) const;
    std::vector<Sense> ownSenses(std::string_view word) const;

    std::shared_ptr<const void> owner_;
    LineTable senses_;
    LineTable lemmas_;
};

/// Takes the text of senses.tsv and lemmas.tsv, which docs/dictionary.md describes. A spelling that
/// `isHidden` is still defined, but is never offered as a synonym.
std::string compileDefinitions(std::string_view senses, std::string_view lemmas,
                               const std::function<bool(std::string_view spelling)>& isHidden);

} // namespace cwh

#pragma once

#include "meanings/cryptic_compiler.h"
#include "words/word_list.h"

#include <string>

namespace cwh {

/// The contents of the files that docs/dictionary.md describes.
struct MeaningSources {
    std::string senses;
    std::string lemmas;
    std::string cues;
    std::string vocabulary;
    std::string vectors;
    std::string thesaurus;
    std::string relations;
    std::string pairs;
    std::string triples;
    std::vector<CrypticSource> cryptic;
};

/// The bytes that Meanings reads. They work with any word list, but are fastest with `words`.
std::string compileMeanings(const MeaningSources& sources, const WordList& words);

} // namespace cwh

#pragma once

#include "words/word_list.h"

#include <memory>
#include <unordered_map>

struct sb_stemmer;

namespace cwh {

/// Detects entries that share an English word in any inflection: EAT, EATING and EAT UP. Not thread-safe.
class StemFinder {
public:
    /// Sorted hashes of an entry's stems. Stop words such as "the" and "up" are ignored in a phrase.
    using Stems = std::vector<std::size_t>;

    StemFinder();

    /// Takes an entry's display form.
    Stems stemsOf(std::string_view display);
    /// Cached, since a search looks up the same words repeatedly.
    const Stems& stemsOf(const WordList& list, WordId word);

    static bool overlap(const Stems& first, const Stems& second);

private:
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer_;
    std::unordered_map<std::uint32_t, Stems> known_;
};

} // namespace cwh

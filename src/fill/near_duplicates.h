#pragma once

#include "words/word_list.h"

#include <memory>
#include <unordered_map>

struct sb_stemmer;

namespace cwh {

/// Tells entries that share an English word, in any inflection: EAT, EATING and EAT UP. For one thread.
class StemFinder {
public:
    /// Sorted hashes of an entry's stems. Little words such as "the" and "up" do not count in a phrase.
    using Stems = std::vector<std::size_t>;

    StemFinder();

    /// Of an entry as it is displayed.
    Stems stemsOf(std::string_view display);
    /// Remembered, since a search asks about the same words again and again.
    const Stems& stemsOf(const WordList& list, WordId word);

    static bool overlap(const Stems& first, const Stems& second);

private:
    std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer_;
    std::unordered_map<std::uint32_t, Stems> known_;
};

} // namespace cwh

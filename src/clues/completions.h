#pragma once

#include "clues/clue_reading.h"
#include "words/word_list.h"

#include <unordered_map>

namespace cwh {

/// The entries that turn the words around a clue's blank into a phrase of the list: TINPAN for "___ Alley".
class Completions {
public:
    Completions(const ClueReading& clue, const WordList& list);

    /// The fraction of the letters around the blank that the phrase covers; 0 if there is no phrase.
    float of(WordId word) const {
        const auto found = shares_.find(std::bit_cast<std::uint32_t>(word));
        return found == shares_.end() ? 0 : found->second;
    }

private:
    void add(const std::string& before, const std::string& after, float share, const WordList& list);

    std::unordered_map<std::uint32_t, float> shares_;
};

} // namespace cwh

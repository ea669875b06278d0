#include "recall/clue_keys.h"

#include "board/clue_text.h"
#include "board/enumeration.h"
#include "words/compiled_format.h"

#include <algorithm>

namespace cwh {

std::uint64_t wordingKey(std::string_view clue) {
    const std::string key = comparisonKey(splitEnumeration(clue).text);
    return key.empty() ? 0 : checksumOf(key);
}

std::vector<ClueWord> wordsOfClue(std::string_view clue, const Meanings& meanings) {
    constexpr std::size_t mostBytes = 200;
    return splitClue(splitEnumeration(clue).text.substr(0, mostBytes), meanings);
}

ClueKeys keysOf(std::string_view clue, std::span<const ClueWord> words, const Meanings& meanings) {
    ClueKeys keys{wordingKey(clue)};
    for (const ClueWord& word : words) {
        if (word.isBlank() || word.isEmpty())
            continue;
        const std::uint32_t key =
            spellingHash(word.term == noTerm ? word.letters : meanings.spelling(meanings.stem(word.term)));
        if (std::ranges::count(keys.words, key) == 0)
            keys.words.push_back(key);
    }
    return keys;
}

} // namespace cwh

#pragma once

#include "base/random.h"
#include "words/compile.h"
#include "words/matcher.h"

#include <QStringList>

namespace cwh::test {

inline std::string randomWord(Random& random, std::string_view letters, int maxLength) {
    std::string word(random.between(1, maxLength), ' ');
    for (char& letter : word)
        letter = random.pick(letters);
    return word;
}

/// Few letters, so that most patterns match something. Some are phrases, and many are repeats.
inline std::vector<WordEntry> randomEntries(Random& random, int count) {
    std::vector<WordEntry> entries(count);
    for (WordEntry& entry : entries) {
        entry.display = randomWord(random, "aabbeecy2", 7);
        if (random.chance(0.3F))
            entry.display += random.pick(std::string_view(" -'")) + randomWord(random, "abec", 3);
        entry.score = random.between(-2, 6);
        entry.flags = {random.chance(0.1F), random.chance(0.2F)};
    }
    return entries;
}

inline QString matchesOf(const WordList& list, std::string_view pattern) {
    QStringList words;
    for (const WordId word : match(list, parsePattern(pattern)).best)
        words << QString::fromStdString(list.gridForm(word));
    return words.join(' ');
}

} // namespace cwh::test

#include "words/compile.h"

#include "base/error.h"
#include "base/text.h"
#include "words/image_format.h"
#include "words/trie.h"

#include <algorithm>
#include <cstring>

namespace cwh {
namespace {

struct SpeltEntry : TrieWord {
    const WordEntry* entry = nullptr;
    /// The first letters, which settle most comparisons without a look at the spelling.
    std::uint64_t sortKey = 0;
};

/// The entries in grid form. Their spellings point into `symbols`.
struct SpeltList {
    Alphabet alphabet;
    std::vector<Symbol> symbols;
    std::vector<SpeltEntry> words;
};

struct RankedEntry {
    const SpeltEntry* word;
    std::uint32_t rank;
};

using EntriesByLength = std::array<std::vector<RankedEntry>, maxWordLength + 1>;

/// Numbers letters in the order in which they appear, since the alphabet is known only at the end.
class LetterNumbering {
public:
    Symbol numberOf(char32_t letter) {
        Symbol& guess = guesses_[letter % guesses_.size()];
        if (guess < letters_.size() && letters_[guess] == letter)
            return guess;
        if (letters_.find(letter) == std::u32string::npos) {
            letters_ += letter;
            alphabet_ = Alphabet(letters_);
        }
        return guess = static_cast<Symbol>(letters_.find(letter));
    }

    const Alphabet& alphabet() const { return alphabet_; }

    void renumber(std::span<Symbol> numbers) const {
        std::array<Symbol, Alphabet::maxSize> symbols{};
        std::ranges::transform(letters_, symbols.begin(),
                               [&](char32_t letter) { return alphabet_.symbol(letter).value_or(0); });
        for (Symbol& number : numbers)
            number = symbols[number];
    }

private:
    std::u32string letters_;
    std::array<Symbol, 256> guesses_{};
    Alphabet alphabet_;
};

std::uint64_t sortKeyOf(Spelling spelling) {
    constexpr int bitsPerSymbol = 6;
    std::uint64_t key = 0;
    for (std::size_t place = 0; place < 64 / bitsPerSymbol; ++place)
        key = key << bitsPerSymbol | (place < spelling.size() ? spelling[place] : 0);
    return key;
}

SpeltList spellAll(std::span<const WordEntry> entries) {
    SpeltList list;
    LetterNumbering numbering;
    list.words.reserve(entries.size());
    for (const WordEntry& entry : entries) {
        const std::u32string letters = toUtf32(gridForm(entry.display));
        if (letters.empty() || letters.size() > maxWordLength)
            continue;
        for (const char32_t letter : letters)
            list.symbols.push_back(numbering.numberOf(letter));
        list.words.push_back({{{}, wordId(static_cast<int>(letters.size()), 0)}, &entry});
    }
    list.alphabet = numbering.alphabet();
    numbering.renumber(list.symbols);
    Spelling left = list.symbols;
    for (SpeltEntry& word : list.words) {
        word.spelling = left.first(word.id.length);
        word.sortKey = sortKeyOf(word.spelling);
        left = left.subspan(word.id.length);
    }
    return list;
}

void sortAndDropRepeats(std::vector<SpeltEntry>& words) {
    std::ranges::sort(words, [](const SpeltEntry& a, const SpeltEntry& b) {
        if (a.sortKey != b.sortKey)
            return a.sortKey < b.sortKey;
        const auto order = std::lexicographical_compare_three_way(a.spelling.begin(), a.spelling.end(),
                                                                  b.spelling.begin(), b.spelling.end());
        return std::is_eq(order) ? a.entry > b.entry : std::is_lt(order);
    });
    const auto repeats =
        std::unique(words.begin(), words.end(), [](const SpeltEntry& a, const SpeltEntry& b) {
            return a.sortKey == b.sortKey && std::ranges::equal(a.spelling, b.spelling);
        });
    words.erase(repeats, words.end());
}

/// Gives each word of an alphabetical list its id and its rank.
EntriesByLength rankAll(std::vector<SpeltEntry>& words) {
    std::vector<std::pair<int, SpeltEntry*>> byScore;
    byScore.reserve(words.size());
    for (SpeltEntry& word : words)
        byScore.emplace_back(word.entry->score, &word);
    std::ranges::stable_sort(byScore, [](const auto& a, const auto& b) { return a.first > b.first; });

    EntriesByLength byLength;
    std::uint32_t rank = 0;
    for (const auto& [score, word] : byScore) {
        auto& peers = byLength[word->id.length];
        word->id.index = peers.size();
        peers.push_back({word, rank++});
    }
    return byLength;
}

template <typename T>
void putAt(char* array, std::size_t index, T value) {
    std::memcpy(array + index * sizeof value, &value, sizeof value);
}

void raiseBit(char* bitset, std::size_t index) {
    std::uint64_t lane = 0;
    std::memcpy(&lane, bitset + index / laneBits * sizeof lane, sizeof lane);
    putAt(bitset, index / laneBits, lane | std::uint64_t{1} << index % laneBits);
}

void writeWords(char* section, std::span<const RankedEntry> words, const WordSectionLayout& at,
                int alphabetSize) {
    for (std::size_t index = 0; index < words.size(); ++index) {
        const Spelling spelling = words[index].word->spelling;
        const WordEntry& entry = *words[index].word->entry;
        for (std::size_t position = 0; position < spelling.size(); ++position)
            raiseBit(section + (position * alphabetSize + spelling[position]) * at.bitsetSize, index);
        if (entry.flags.offensive)
            raiseBit(section + at.offensive, index);
        if (entry.flags.searchOnly)
            raiseBit(section + at.searchOnly, index);
        putAt<std::int32_t>(section + at.scores, index, entry.score);
        putAt(section + at.ranks, index, words[index].rank);
        std::memcpy(section + at.letters + index * spelling.size(), spelling.data(), spelling.size());
    }
}

std::size_t displaysSize(std::span<const RankedEntry> words) {
    std::size_t size = sizeof(std::uint32_t) * (words.size() + 1);
    for (const RankedEntry& ranked : words)
        size += ranked.word->entry->display.size();
    return size;
}

void writeDisplays(char* section, std::span<const RankedEntry> words) {
    char* text = section + sizeof(std::uint32_t) * (words.size() + 1);
    std::uint32_t end = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& display = words[index].word->entry->display;
        end += display.copy(text + end, display.size());
        putAt(section, index + 1, end);
    }
}

/// A header that lacks only its checksums.
ImageHeader planImage(const Alphabet& alphabet, const EntriesByLength& byLength, std::size_t trieSize,
                      std::size_t noteSize) {
    ImageHeader header{.version = imageVersion, .imageSize = sizeof header + noteSize, .noteSize = noteSize};
    header.alphabetSize = alphabet.letters().copy(header.letters.data(), header.letters.size());
    header.sections[trieSection].size = trieSize;
    for (int length = 1; length <= maxWordLength; ++length) {
        const int count = static_cast<int>(byLength[length].size());
        header.counts[length] = count;
        header.sections[wordSection(length)].size = WordSectionLayout(length, count, alphabet.size()).size;
        header.sections[displaySection(length)].size = count == 0 ? 0 : displaysSize(byLength[length]);
    }
    for (SectionPlace& place : header.sections) {
        place.offset = (header.imageSize + blockBytes - 1) / blockBytes * blockBytes;
        header.imageSize = place.offset + place.size;
    }
    return header;
}

} // namespace

std::string compileImage(std::span<const WordEntry> entries, std::string_view note) {
    SpeltList list = spellAll(entries);
    sortAndDropRepeats(list.words);
    if (list.words.size() > maxListEntries)
        fail("there are more than {} million entries", maxListEntries / 1'000'000);
    const EntriesByLength byLength = rankAll(list.words);
    const auto trie = buildTrie(std::vector<TrieWord>(list.words.begin(), list.words.end()));

    const ImageHeader header = planImage(list.alphabet, byLength, std::span(trie).size_bytes(), note.size());
    std::string image(header.imageSize, '\0');
    const auto start = [&](int section) { return image.data() + header.sections[section].offset; };
    putAt(image.data(), 0, header);
    note.copy(image.data() + sizeof header, note.size());
    std::memcpy(start(trieSection), trie.data(), header.sections[trieSection].size);
    for (int length = 1; length <= maxWordLength; ++length) {
        const WordSectionLayout layout(length, static_cast<int>(byLength[length].size()),
                                       list.alphabet.size());
        writeWords(start(wordSection(length)), byLength[length], layout, list.alphabet.size());
        writeDisplays(start(displaySection(length)), byLength[length]);
    }
    sealImage(image);
    return image;
}

WordList compileList(std::span<const WordEntry> entries) {
    return WordList::fromImage(compileImage(entries));
}

std::vector<WordEntry> entriesOf(const WordList& list) {
    std::vector<WordEntry> entries;
    entries.reserve(list.size());
    for (int length = 1; length <= list.maxLength(); ++length) {
        const LengthIndex& words = list.ofLength(length);
        for (int index = 0; index < words.count; ++index)
            entries.push_back({list.display(wordId(length, index)), words.scores[index], words.flags(index)});
    }
    return entries;
}

} // namespace cwh

#include "words/compile.h"

#include "base/error.h"
#include "base/text.h"
#include "words/image_format.h"
#include "words/trie.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <unordered_map>

// One keyed sort puts the words in alphabetical order. A counting sort by length and score then gives each
// its place in the image, so that every later pass reads memory in order.
namespace cwh {
namespace {

/// The entries in grid form. One that cannot stand in a grid has no letters.
struct SpeltList {
    Alphabet alphabet;
    std::vector<Symbol> symbols;
    /// Where each spelling starts, and the last one ends.
    std::vector<std::size_t> starts{0};

    Spelling spelling(std::size_t entry) const {
        return Spelling(symbols).subspan(starts[entry], starts[entry + 1] - starts[entry]);
    }
};

struct KeyedEntry {
    /// The first letters, which settle most comparisons without a look at the spelling.
    std::uint64_t key;
    std::size_t entry;
};

/// An amount of words and of display text, or the place that follows that amount.
struct Extent {
    std::uint32_t words = 0;
    std::uint32_t text = 0;
};

using ExtentByLength = std::array<Extent, maxWordLength + 1>;

/// The words of one length and score, which lie side by side in the image.
struct ScoreGroup {
    int score = 0;
    int length = 0;
    Extent size{};
    /// Where its next word goes.
    Extent next{};
    /// Shared by the groups of one score.
    std::uint32_t* nextRank = nullptr;
};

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
    list.symbols.reserve(std::transform_reduce(entries.begin(), entries.end(), std::size_t{0}, std::plus{},
                                               [](const WordEntry& entry) { return entry.display.size(); }));
    list.starts.reserve(entries.size() + 1);
    for (const WordEntry& entry : entries) {
        const std::u32string letters = toUtf32(gridForm(entry.display));
        if (letters.size() <= maxWordLength)
            for (const char32_t letter : letters)
                list.symbols.push_back(numbering.numberOf(letter));
        list.starts.push_back(list.symbols.size());
    }
    list.alphabet = numbering.alphabet();
    numbering.renumber(list.symbols);
    return list;
}

/// The entries in alphabetical order. Of those with one spelling, only the last.
std::vector<KeyedEntry> sortWithoutRepeats(const SpeltList& list) {
    std::vector<KeyedEntry> order;
    order.reserve(list.starts.size());
    for (std::size_t entry = 0; entry + 1 < list.starts.size(); ++entry)
        if (!list.spelling(entry).empty())
            order.push_back({sortKeyOf(list.spelling(entry)), entry});
    std::ranges::sort(order, [&](const KeyedEntry& a, const KeyedEntry& b) {
        if (a.key != b.key)
            return a.key < b.key;
        const Spelling first = list.spelling(a.entry);
        const Spelling second = list.spelling(b.entry);
        const auto [left, right] = std::ranges::mismatch(first, second);
        if (right == second.end())
            return left == first.end() && a.entry > b.entry;
        return left == first.end() || *left < *right;
    });
    const auto repeats =
        std::unique(order.begin(), order.end(), [&](const KeyedEntry& a, const KeyedEntry& b) {
            return a.key == b.key && std::ranges::equal(list.spelling(a.entry), list.spelling(b.entry));
        });
    order.erase(repeats, order.end());
    return order;
}

/// A counting sort by falling score. Count every word, call arrange(), then place the words in the same
/// order.
class ScoreGroups {
public:
    ScoreGroup& of(int score, std::size_t length) {
        const std::int64_t key = std::int64_t{score} * (maxWordLength + 1) + static_cast<int>(length);
        return groups_.try_emplace(key, ScoreGroup{score, static_cast<int>(length)}).first->second;
    }

    /// Gives each group its place, and returns the totals.
    ExtentByLength arrange() {
        std::vector<ScoreGroup*> byScore;
        byScore.reserve(groups_.size());
        for (auto& [key, group] : groups_)
            byScore.push_back(&group);
        std::ranges::sort(byScore, std::greater{}, &ScoreGroup::score);
        ExtentByLength totals{};
        std::uint32_t rank = 0;
        for (ScoreGroup* group : byScore) {
            group->nextRank = &nextRanks_.try_emplace(group->score, rank).first->second;
            group->next = totals[group->length];
            totals[group->length] = {group->next.words + group->size.words,
                                     group->next.text + group->size.text};
            rank += group->size.words;
        }
        return totals;
    }

private:
    std::unordered_map<std::int64_t, ScoreGroup> groups_;
    std::unordered_map<int, std::uint32_t> nextRanks_;
};

template <typename T>
void putAt(char* array, std::size_t index, T value) {
    std::memcpy(array + index * sizeof value, &value, sizeof value);
}

void raiseBit(char* bitset, std::size_t index) {
    std::uint64_t lane = 0;
    std::memcpy(&lane, bitset + index / laneBits * sizeof lane, sizeof lane);
    putAt(bitset, index / laneBits, lane | std::uint64_t{1} << index % laneBits);
}

std::size_t displayEndsSize(std::size_t count) {
    return sizeof(std::uint32_t) * (count + 1);
}

/// Writes all of a word but its positional bits, at the next place of its group.
void writeWord(char* image, const ImageHeader& header, const WordSectionLayout& at, Spelling spelling,
               const WordEntry& entry, ScoreGroup& group) {
    const std::size_t index = group.next.words++;
    char* section = image + header.sections[wordSection(group.length)].offset;
    if (entry.flags.offensive)
        raiseBit(section + at.offensive, index);
    if (entry.flags.searchOnly)
        raiseBit(section + at.searchOnly, index);
    putAt<std::int32_t>(section + at.scores, index, entry.score);
    putAt(section + at.ranks, index, (*group.nextRank)++);
    std::memcpy(section + at.letters + index * spelling.size(), spelling.data(), spelling.size());

    char* displays = image + header.sections[displaySection(group.length)].offset;
    char* text = displays + displayEndsSize(header.counts[group.length]);
    group.next.text += entry.display.copy(text + group.next.text, entry.display.size());
    putAt(displays, index + 1, group.next.text);
}

void indexLetters(char* section, const WordSectionLayout& at, int length, std::size_t count,
                  int alphabetSize) {
    const char* letter = section + at.letters;
    for (std::size_t index = 0; index < count; ++index)
        for (int position = 0; position < length; ++position)
            raiseBit(section + (position * alphabetSize + static_cast<Symbol>(*letter++)) * at.bitsetSize,
                     index);
}

/// A header that lacks only its checksums.
ImageHeader planImage(const Alphabet& alphabet, const ExtentByLength& totals, std::size_t trieSize,
                      std::size_t noteSize) {
    ImageHeader header{.version = imageVersion, .imageSize = sizeof header + noteSize, .noteSize = noteSize};
    header.alphabetSize = alphabet.letters().copy(header.letters.data(), header.letters.size());
    header.sections[trieSection].size = trieSize;
    for (int length = 1; length <= maxWordLength; ++length) {
        const int count = static_cast<int>(totals[length].words);
        header.counts[length] = count;
        header.sections[wordSection(length)].size = WordSectionLayout(length, count, alphabet.size()).size;
        header.sections[displaySection(length)].size =
            count == 0 ? 0 : displayEndsSize(count) + totals[length].text;
    }
    for (SectionPlace& place : header.sections) {
        place.offset = (header.imageSize + blockBytes - 1) / blockBytes * blockBytes;
        header.imageSize = place.offset + place.size;
    }
    return header;
}

/// Numbers the words as writeWord() will, and leaves the groups as they were.
std::vector<TrieNode> trieOf(const SpeltList& list, std::span<const KeyedEntry> order,
                             std::span<ScoreGroup* const> groupOf) {
    std::vector<TrieWord> words;
    words.reserve(order.size());
    for (std::size_t word = 0; word < order.size(); ++word) {
        ScoreGroup& group = *groupOf[word];
        words.push_back(
            {list.spelling(order[word].entry), wordId(group.length, static_cast<int>(group.next.words++))});
    }
    for (ScoreGroup* group : groupOf)
        --group->next.words;
    return buildTrie(words);
}

} // namespace

std::string compileImage(std::span<const WordEntry> entries, std::string_view note) {
    const SpeltList list = spellAll(entries);
    const std::vector<KeyedEntry> order = sortWithoutRepeats(list);
    if (order.size() > maxListEntries)
        fail("there are more than {} million entries", maxListEntries / 1'000'000);
    ScoreGroups groups;
    std::vector<ScoreGroup*> groupOf;
    groupOf.reserve(order.size());
    for (const auto& [key, entry] : order) {
        ScoreGroup& group = groups.of(entries[entry].score, list.spelling(entry).size());
        ++group.size.words;
        group.size.text += entries[entry].display.size();
        groupOf.push_back(&group);
    }
    const ExtentByLength totals = groups.arrange();
    const auto trie = trieOf(list, order, groupOf);

    const ImageHeader header = planImage(list.alphabet, totals, std::span(trie).size_bytes(), note.size());
    std::string image(header.imageSize, '\0');
    const auto start = [&](int section) { return image.data() + header.sections[section].offset; };
    putAt(image.data(), 0, header);
    note.copy(image.data() + sizeof header, note.size());
    std::memcpy(start(trieSection), trie.data(), header.sections[trieSection].size);
    std::vector<WordSectionLayout> layouts;
    layouts.reserve(maxWordLength + 1);
    for (int length = 0; length <= maxWordLength; ++length)
        layouts.emplace_back(length, static_cast<int>(totals[length].words), list.alphabet.size());
    for (std::size_t word = 0; word < order.size(); ++word) {
        const std::size_t entry = order[word].entry;
        writeWord(image.data(), header, layouts[groupOf[word]->length], list.spelling(entry), entries[entry],
                  *groupOf[word]);
    }
    for (int length = 1; length <= maxWordLength; ++length)
        indexLetters(start(wordSection(length)), layouts[length], length, totals[length].words,
                     list.alphabet.size());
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

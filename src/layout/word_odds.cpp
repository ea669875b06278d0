#include "layout/word_odds.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace cwh {

WordOdds::WordOdds(const FillWords& words)
    : vocabulary_(words), letterCount_(words.list.alphabet().commonCount()) {}

std::string WordOdds::patternOf(const Grid& grid, Position at, Direction direction) const {
    std::string pattern;
    for (const char32_t letter : toUtf32(grid.folded(grid[at].text(Layer::Answers, direction)))) {
        const auto symbol = vocabulary_.list().alphabet().symbol(letter);
        pattern += symbol && *symbol < letterCount_ ? static_cast<char>(*symbol) : foreign;
    }
    return pattern.empty() ? std::string(1, blank) : pattern;
}

const WordOdds::Outlook& WordOdds::of(const std::string& pattern) {
    const auto [found, isNew] = known_.try_emplace(pattern);
    if (isNew)
        found->second = measure(pattern);
    return found->second;
}

void WordOdds::trim() {
    constexpr std::size_t mostKnown = 30'000;
    if (known_.size() > mostKnown)
        known_.clear();
}

WordOdds::Outlook WordOdds::measure(const std::string& pattern) const {
    const auto length = static_cast<int>(pattern.size());
    if (vocabulary_.list().countOfLength(length) == 0 || pattern.find(foreign) != std::string::npos)
        return {};
    const Shelf& shelf = vocabulary_.shelf(length);
    WordBits fitting = shelf.allowed;
    std::vector<int> blanks;
    for (int position = 0; position < length; ++position) {
        if (pattern[position] == blank)
            blanks.push_back(position);
        else
            intersect(fitting, shelf.index->withLetter(position, pattern[position]).first(fitting.size()));
    }
    Outlook outlook;
    std::vector<int> counts(blanks.size() * letterCount_);
    forEachBit(fitting, [&](int word) {
        ++outlook.words;
        for (std::size_t at = 0; at < blanks.size(); ++at)
            ++counts[at * letterCount_ + shelf.index->word(word)[blanks[at]]];
        return true;
    });
    if (outlook.words == 0 || blanks.empty())
        return outlook;
    const auto words = static_cast<float>(outlook.words);
    outlook.choicePerBlank = std::log(words) / static_cast<float>(blanks.size());
    for (const int count : counts)
        outlook.chances.push_back(static_cast<std::int16_t>(static_cast<float>(count) / words * certain));
    return outlook;
}

} // namespace cwh

#include "layout/criss_cross_board.h"

#include <algorithm>
#include <map>
#include <utility>

namespace cwh {

CrissCrossBoard::CrissCrossBoard(const std::vector<CellTexts>& entries)
    : squares_(std::size_t{period} * period), places_(entries.size()) {
    std::map<std::string, int> letters;
    for (const CellTexts& entry : entries) {
        std::vector<int> word;
        for (const std::string& text : entry) {
            const int letter = letters.try_emplace(text, static_cast<int>(letters.size())).first->second;
            uses_.resize(letters.size());
            uses_[letter].push_back({wordCount(), static_cast<int>(word.size())});
            word.push_back(letter);
        }
        words_.push_back(std::move(word));
    }
}

Extent CrissCrossBoard::extent() const {
    Extent all;
    for (int word = 0; word < wordCount(); ++word)
        if (places_[word])
            all = all.with(*places_[word], length(word));
    return all;
}

int CrissCrossBoard::partnersOf(int word) const {
    std::ptrdiff_t count = 0;
    for (const int letter : words_[word])
        count += std::ssize(uses_[letter]) - std::ranges::count(words_[word], letter);
    return static_cast<int>(count);
}

int CrissCrossBoard::crossingsAt(int word, SlotKey place, int firstCrossing) const {
    const auto [along, start] = place;
    if (!square(start.moved(along, -1)).isEmpty() || !square(start.moved(along, length(word))).isEmpty())
        return 0;
    int crossed = 0;
    for (int offset = 0; offset < length(word); ++offset) {
        const Position at = start.moved(along, offset);
        const Square& here = square(at);
        if (here.isEmpty()) {
            if (!square(at.moved(turned(along), -1)).isEmpty() || !square(at.moved(turned(along))).isEmpty())
                return 0;
        } else if (offset < firstCrossing || here.letter != words_[word][offset] ||
                   here.word(along) != none) {
            return 0;
        } else {
            ++crossed;
        }
    }
    return crossed;
}

int CrissCrossBoard::crosser(int word, int offset) const {
    const auto [along, start] = *places_[word];
    return square(start.moved(along, offset)).word(turned(along));
}

void CrissCrossBoard::lay(int word, SlotKey place) {
    for (int offset = 0; offset < length(word); ++offset) {
        Square& here = squares_[indexOf(place.start.moved(place.direction, offset))];
        crossings_ += here.isEmpty() ? 0 : 1;
        here.letter = words_[word][offset];
        here.words[static_cast<int>(place.direction)] = static_cast<std::int16_t>(word);
    }
    places_[word] = place;
    ++laidCount_;
}

void CrissCrossBoard::erase(int word) {
    const auto [along, start] = *places_[word];
    for (int offset = 0; offset < length(word); ++offset) {
        Square& here = squares_[indexOf(start.moved(along, offset))];
        here.words[static_cast<int>(along)] = none;
        if (here.word(turned(along)) == none)
            here.letter = none;
        else
            --crossings_;
    }
    places_[word].reset();
    --laidCount_;
}

void CrissCrossBoard::lift(int word) {
    const auto [along, start] = *places_[word];
    erase(word);
    for (int offset = 1; offset < length(word); ++offset) {
        const Square& here = square(start.moved(along, offset));
        if (!here.isEmpty() && !square(start.moved(along, offset - 1)).isEmpty())
            lift(here.word(turned(along)));
    }
}

std::vector<int> CrissCrossBoard::strays() const {
    // The groups follow one another in `order`, which is also the queue of the search.
    std::vector<int> order;
    order.reserve(laidCount_);
    std::vector<char> isSeen(words_.size());
    const auto reach = [&](int word) {
        if (word != none && !std::exchange(isSeen[word], true))
            order.push_back(word);
    };
    std::ptrdiff_t largestStart = 0;
    std::ptrdiff_t largestSize = 0;
    for (int first = 0; first < wordCount(); ++first) {
        if (!places_[first])
            continue;
        const std::ptrdiff_t start = std::ssize(order);
        reach(first);
        for (std::ptrdiff_t next = start; next < std::ssize(order); ++next)
            for (int offset = 0; offset < length(order[next]); ++offset)
                reach(crosser(order[next], offset));
        if (std::ssize(order) - start > largestSize) {
            largestStart = start;
            largestSize = std::ssize(order) - start;
        }
    }
    order.erase(order.begin() + largestStart, order.begin() + largestStart + largestSize);
    return order;
}

void CrissCrossBoard::restore(const Places& places) {
    for (int word = 0; word < wordCount(); ++word)
        if (places_[word] && places_[word] != places[word])
            erase(word);
    for (int word = 0; word < wordCount(); ++word)
        if (places[word] && !places_[word])
            lay(word, *places[word]);
}

} // namespace cwh

#include "fill/swap_search.h"

#include "fill/review.h"

#include <algorithm>
#include <set>

namespace cwh {
namespace {

/// The one symbol that a cell holds; none if it is empty, a rebus, or not a letter that a fill writes.
std::optional<Symbol> soleSymbol(const Grid& grid, Position at, const Alphabet& alphabet) {
    const auto symbols = alphabet.encode(grid.folded(grid[at].answer));
    if (!symbols || symbols->size() != 1 || symbols->front() >= Alphabet::maxCommon)
        return std::nullopt;
    return symbols->front();
}

Grid withoutLooseLetters(Grid grid, const Alphabet& alphabet) {
    for (const Position at : grid.positions())
        if (isPlainLetter(grid, at) && soleSymbol(grid, at, alphabet))
            grid[at].answer.clear();
    return grid;
}

FillWords withoutWordsOf(const Grid& grid, FillWords words) {
    for (const RatedEntry& entry : ratedEntries(grid, words))
        words.banned.push_back(entry.word);
    return words;
}

} // namespace

SwapSearch::SwapSearch(const Grid& grid, const Slot& slot, const FillWords& words, const Deadline& deadline)
    : grid_(grid), deadline_(deadline), words_(withoutWordsOf(grid, words)),
      problem_(problemOf(withoutLooseLetters(grid, words.list.alphabet()), words.list)),
      vocabulary_(words_, problem_.lengths()), squares_(problem_.squares.size()),
      chosen_(problem_.entries.size(), none) {
    for (int entry = 0; entry < problem_.entryCount(); ++entry) {
        const Problem::Entry& spec = problem_.entries[entry];
        isFinished_.push_back(isFull(grid, spec.slot, Layer::Answers));
        for (const int square : spec.squares)
            squares_[square].entries[static_cast<int>(spec.slot.direction)] = entry;
        if (spec.slot == slot)
            target_ = entry;
    }
    broken_ = {target_};
    readSquares();
    if (words.avoidNearDuplicates)
        readStems();
}

WordBits SwapSearch::candidates(int changes) const {
    return target_ == none ? WordBits() : optionsFor(target_, changes);
}

std::optional<Alternative> SwapSearch::bestWith(int word, int changes) {
    place(target_, word, changes, INT_MAX);
    return std::exchange(best_, std::nullopt);
}

void SwapSearch::readSquares() {
    for (std::size_t index = 0; index < squares_.size(); ++index) {
        const auto [letters, at] = problem_.squares[index];
        Square& square = squares_[index];
        if (const auto symbol = soleSymbol(grid_, at, words_.list.alphabet());
            symbol && isPlainLetter(grid_, at)) {
            square.before = *symbol;
            square.isLoose = true;
        } else if (grid_[at].answer.empty()) {
            square.isLoose = true;
        } else if (letters != 0) {
            square.before = std::countr_zero(letters);
        }
        square.letter = square.before;
    }
}

void SwapSearch::readStems() {
    for (const RatedEntry& entry : ratedEntries(grid_, words_)) {
        const auto id = words_.list.find(entry.word);
        standing_.push_back({entry.slot, stems_.stemsOf(id ? words_.list.display(*id) : entry.word)});
    }
}

int SwapSearch::crossingAt(int square, int entry) const {
    const auto [across, down] = squares_[square].entries;
    return across == entry ? down : across;
}

bool SwapSearch::isBroken(int entry) const {
    return std::ranges::find(broken_, entry) != broken_.end();
}

WordId SwapSearch::idOf(int entry) const {
    return wordId(problem_.entries[entry].length(), chosen_[entry]);
}

/// The words that keep the entry's settled letters, and break at most `spare` sound crossings. An unfinished
/// entry is only tested, so all its letters count as settled.
WordBits SwapSearch::optionsFor(int entry, int spare) const {
    const std::vector<int>& squares = problem_.entries[entry].squares;
    const Shelf& shelf = vocabulary_.shelf(problem_.entries[entry].length());
    if (shelf.count == 0)
        return {};
    std::vector<const BitBlock*> settled;
    std::vector<const BitBlock*> costly;
    for (int position = 0; position < std::ssize(squares); ++position) {
        const Square& square = squares_[squares[position]];
        if (square.letter == none && !square.isLoose)
            return {};
        if (square.letter == none)
            continue;
        const BitBlock* same = shelf.index->withLetter(position, static_cast<Symbol>(square.letter)).data();
        const int crossing = crossingAt(squares[position], entry);
        if (!square.isLoose || !isFinished_[entry] || (crossing != none && chosen_[crossing] != none))
            settled.push_back(same);
        else if (crossing != none && isFinished_[crossing] && !isBroken(crossing))
            costly.push_back(same);
    }
    WordBits words = shelf.allowed;
    intersectRows(words, settled);
    if (spare >= std::ssize(costly))
        return words;
    // within[n] holds the words that differ in at most n of the costly positions so far.
    std::vector<WordBits> within(spare + 1, words);
    for (const BitBlock* same : costly)
        for (int most = spare; most >= 0; --most)
            intersectRows(within[most], {&same, 1},
                          most > 0 ? WordBitsView(within[most - 1]) : WordBitsView());
    return std::move(within.back());
}

void SwapSearch::place(int entry, int word, int spare, int weakest) {
    const Problem::Entry& spec = problem_.entries[entry];
    const auto letters = vocabulary_.shelf(spec.length()).index->word(word);
    const std::size_t wereBroken = broken_.size();
    std::vector<int> rewritten;
    for (int position = 0; position < spec.length(); ++position) {
        const int square = spec.squares[position];
        if (std::exchange(squares_[square].letter, letters[position]) == letters[position])
            continue;
        rewritten.push_back(square);
        if (const int crossing = crossingAt(square, entry);
            crossing != none && isFinished_[crossing] && !isBroken(crossing))
            broken_.push_back(crossing);
    }
    chosen_[entry] = word;
    mend(spare - static_cast<int>(broken_.size() - wereBroken),
         std::min(weakest, vocabulary_.score(spec.length(), word)));
    chosen_[entry] = none;
    broken_.resize(wereBroken);
    for (const int square : rewritten)
        squares_[square].letter = squares_[square].before;
}

/// Takes the broken entry with the fewest options first, so that a hopeless word fails early.
void SwapSearch::mend(int spare, int weakest) {
    int next = none;
    int fewest = INT_MAX;
    WordBits options;
    for (const int entry : broken_) {
        if (chosen_[entry] != none)
            continue;
        WordBits words = optionsFor(entry, spare);
        const int count = countBits(words);
        if (count == 0)
            return;
        if (count < fewest) {
            next = entry;
            fewest = count;
            options = std::move(words);
        }
    }
    if (next == none) {
        if (unfinishedStillMatch() && repeatsNothing()) {
            best_ = current();
            bestWeakest_ = weakest;
        }
        return;
    }
    forEachBit(options, [&](int word) {
        const int score = vocabulary_.score(problem_.entries[next].length(), word);
        // The words come by falling score, so none after this one can do better.
        if (deadline_.passed() || (best_ && std::min(weakest, score) <= bestWeakest_))
            return false;
        place(next, word, spare, weakest);
        return true;
    });
}

bool SwapSearch::unfinishedStillMatch() const {
    for (const int entry : broken_) {
        for (const int square : problem_.entries[entry].squares) {
            const int crossing = crossingAt(square, entry);
            const bool isRewritten = squares_[square].letter != squares_[square].before;
            if (isRewritten && crossing != none && !isFinished_[crossing] && !anyBit(optionsFor(crossing, 0)))
                return false;
        }
    }
    return true;
}

bool SwapSearch::repeatsNothing() {
    const auto sharesStem = [&](int entry, const StemFinder::Stems& stems) {
        return StemFinder::overlap(stems_.stemsOf(words_.list, idOf(entry)), stems);
    };
    for (const int entry : broken_)
        for (const int other : broken_)
            if (other < entry &&
                (idOf(other) == idOf(entry) ||
                 (words_.avoidNearDuplicates && sharesStem(entry, stems_.stemsOf(words_.list, idOf(other))))))
                return false;
    return std::ranges::none_of(standing_, [&](const Standing& old) {
        const auto replaces = [&](int entry) { return problem_.entries[entry].slot == old.slot; };
        return std::ranges::any_of(broken_, [&](int entry) { return sharesStem(entry, old.stems); }) &&
               std::ranges::none_of(broken_, replaces);
    });
}

Alternative SwapSearch::current() const {
    Alternative alternative;
    for (const int entry : std::set(broken_.begin(), broken_.end())) {
        const Problem::Entry& spec = problem_.entries[entry];
        ScoredEntry scored{spec.slot, words_.list.gridForm(idOf(entry)), words_.list.score(idOf(entry))};
        if (entry == target_)
            alternative.entry = std::move(scored);
        else
            alternative.changes.push_back({spell(grid_, spec.slot, Layer::Answers), std::move(scored)});
        for (const int square : spec.squares)
            if (const auto letter = static_cast<Symbol>(squares_[square].letter);
                letter != squares_[square].before)
                alternative.letters[problem_.squares[square].cell] =
                    words_.list.alphabet().decode({&letter, 1});
    }
    return alternative;
}

} // namespace cwh

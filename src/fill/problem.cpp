#include "fill/problem.h"

#include "base/text.h"

#include <algorithm>
#include <set>

namespace cwh {

std::vector<int> Problem::lengths() const {
    std::vector<int> all;
    all.reserve(entries.size());
    for (const Entry& entry : entries)
        all.push_back(entry.length());
    return all;
}

Problem problemOf(const Grid& grid, const WordList& list, const std::vector<Position>& region) {
    using SquareRange = std::pair<int, int>;
    Problem problem;
    const auto addSquares = [&](Position at, const std::string& text) {
        const int first = static_cast<int>(problem.squares.size());
        if (grid.isOpen(at) && text.empty())
            problem.squares.push_back({list.alphabet().common(), at});
        for (const char32_t letter : toUtf32(grid.folded(text))) {
            const auto symbol = list.alphabet().symbol(letter);
            problem.squares.push_back(
                {symbol && *symbol < Alphabet::maxCommon ? SymbolSet{1} << *symbol : 0, at});
        }
        return SquareRange{first, static_cast<int>(problem.squares.size())};
    };
    // By cell and direction. The two are the same unless the cell reads differently down.
    std::vector<std::array<SquareRange, 2>> squaresOf;
    for (const Position at : grid.positions()) {
        const SquareRange across = addSquares(at, grid[at].answer);
        squaresOf.push_back(
            {across, grid[at].downAnswer.empty() ? across : addSquares(at, grid[at].downAnswer)});
    }

    const std::set<Position> chosen(region.begin(), region.end());
    const auto wanted = [&](Position at) {
        return grid[at].answer.empty() && (chosen.empty() || chosen.contains(at));
    };
    std::vector<std::string> complete;
    const SlotMap map(grid);
    for (const Slot& slot : map.all()) {
        if (isFull(grid, slot, Layer::Answers)) {
            complete.push_back(spell(grid, slot, Layer::Answers));
        } else if (std::ranges::any_of(slot.cells(), wanted)) {
            Problem::Entry& entry = problem.entries.emplace_back(Problem::Entry{slot});
            for (const Position at : slot.cells()) {
                const auto [first, end] = squaresOf[grid.indexOf(at)][static_cast<int>(slot.direction)];
                for (int square = first; square < end; ++square)
                    entry.squares.push_back(square);
            }
        }
    }

    // Uses the letter index, which the search reads anyway, so that a fill never pages in the trie.
    const std::vector<int> lengths = problem.lengths();
    for (const std::string& word : complete) {
        const auto symbols = list.alphabet().encode(word);
        if (!symbols || std::ranges::find(lengths, std::ssize(*symbols)) == lengths.end())
            continue;
        const LengthIndex& index = list.ofLength(static_cast<int>(symbols->size()));
        WordBits same = firstBits(index.count, index.blocks);
        for (int position = 0; index.count > 0 && position < index.length; ++position)
            intersect(same, index.withLetter(position, (*symbols)[position]));
        forEachBit(same, [&](int found) {
            problem.taken.push_back(wordId(index.length, found));
            return false;
        });
    }
    return problem;
}

Problem withEntries(const Problem& problem, const std::vector<int>& entries) {
    Problem part{problem.squares, {}, problem.taken};
    for (const int entry : entries)
        part.entries.push_back(problem.entries[entry]);
    return part;
}

std::vector<Symbol> lettersOf(const Problem& problem, const Solution& solution, const WordList& list) {
    std::vector<Symbol> letters(problem.squares.size());
    for (int index = 0; index < problem.entryCount(); ++index) {
        const Problem::Entry& entry = problem.entries[index];
        const auto word = list.ofLength(entry.length()).word(solution[index]);
        for (int position = 0; position < entry.length(); ++position)
            letters[entry.squares[position]] = word[position];
    }
    return letters;
}

Filled filledFrom(const Solution& solution, const Problem& problem, const Grid& grid, const WordList& list,
                  const std::vector<Position>& region) {
    Filled filled{grid};
    const std::vector<Symbol> letters = lettersOf(problem, solution, list);
    const auto write = [&](Position at, Symbol letter) {
        const bool wanted = region.empty() || std::ranges::find(region, at) != region.end();
        if (wanted && filled.grid.isOpen(at) && filled.grid[at].answer.empty())
            filled.grid[at].answer = list.alphabet().decode({&letter, 1});
    };
    for (int index = 0; index < problem.entryCount(); ++index) {
        const Problem::Entry& entry = problem.entries[index];
        for (const int square : entry.squares)
            write(problem.squares[square].cell, letters[square]);
        const int score = list.score(wordId(entry.length(), solution[index]));
        filled.meanScore += score;
        filled.minScore = index == 0 ? score : std::min(filled.minScore, score);
    }
    filled.meanScore /= std::max(1, problem.entryCount());
    // A cell that is in no slot may hold any letter.
    for (const Position at : filled.grid.positions())
        write(at, list.alphabet().symbol('A').value_or(0));
    return filled;
}

} // namespace cwh

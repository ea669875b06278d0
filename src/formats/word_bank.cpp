#include "formats/word_bank.h"

#include "base/spelling.h"
#include "board/enumeration.h"
#include "board/links.h"

#include <QCollator>

#include <algorithm>
#include <numeric>

namespace cwh {

QString answerAsWords(const Grid& grid, std::span<const Step> steps, const Clue& clue) {
    std::vector<std::string> units;
    std::string joined;
    for (const auto& [at, direction] : steps) {
        const std::string& text = grid[at].text(Layer::Answers, direction);
        joined += units.emplace_back(text.empty() ? "_" : text);
    }
    const std::string enumerated = withEnumeration(clue, static_cast<int>(steps.size()));
    const EnumeratedClue words = splitEnumeration(enumerated);
    const int total = std::reduce(words.wordLengths.begin(), words.wordLengths.end());
    // With a rebus, an enumeration may count the cells or the letters.
    if (total != std::ssize(units))
        units = clustersOf(joined);
    if (total != std::ssize(units))
        return QString::fromStdString(joined);

    std::string written;
    auto unit = units.begin();
    for (std::size_t word = 0; word < words.wordLengths.size(); ++word) {
        if (word > 0)
            written += words.hyphens[word - 1] ? '-' : ' ';
        for (int count = 0; count < words.wordLengths[word]; ++count)
            written += *unit++;
    }
    return QString::fromStdString(written);
}

QStringList wordBank(const Puzzle& puzzle) {
    QStringList words;
    for (const Answer& answer : allAnswers(puzzle, SlotMap(puzzle.grid))) {
        if (isFull(puzzle.grid, answer, Layer::Answers))
            words << answerAsWords(puzzle.grid, answer.steps(), puzzle.clue(answer.head()));
    }
    const std::string& code = puzzle.grid.language().code();
    QCollator collator(QLocale(code.empty() ? "en" : QString::fromStdString(code)));
    collator.setIgnorePunctuation(true);
    std::ranges::stable_sort(words, collator);
    return words;
}

bool hasAnyAnswer(const Grid& grid) {
    return std::ranges::any_of(grid, [](const Cell& cell) { return !cell.answer.empty(); });
}

bool hasAnyClue(const Puzzle& puzzle) {
    return !puzzle.otherClues.empty() ||
           std::ranges::any_of(SlotMap(puzzle.grid).all(),
                               [&](const Slot& slot) { return !puzzle.clue(slot).text.empty(); });
}

} // namespace cwh

#include "solving/enumerating.h"

#include "base/spelling.h"
#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/tradition.h"

#include <algorithm>
#include <numeric>

namespace cwh {
namespace {

/// The list has one spelling for letters that may be read in two ways, and a plain word is the likelier.
std::string usualSpelling(std::string listed, const Definitions& definitions) {
    if (listed.find(' ') == std::string::npos)
        return listed;
    const std::string letters = gridForm(listed);
    if (const std::vector<Cues> cues = definitions.cues(letters); !cues.empty() && cues.front().form.empty())
        return cues.front().lemma;
    const std::vector<Sense> senses = definitions.senses(letters);
    const auto isPlainWord = [](const Sense& sense) {
        return sense.lemma.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    };
    return !senses.empty() && std::ranges::all_of(senses, isPlainWord) ? letters : listed;
}

std::string listedSpelling(const Grid& grid, const Answer& answer, const Knowledge& knowledge) {
    std::string letters = spell(grid, answer, Layer::Answers);
    if (const auto id = knowledge.words.find(letters))
        return isEnglish(grid.language()) ? usualSpelling(knowledge.words.display(*id), knowledge.definitions)
                                          : knowledge.words.display(*id);
    if (!answer.isLinked())
        return letters;
    std::string words;
    for (const Slot& part : answer.parts())
        words += (words.empty() ? "" : " ") + listedSpelling(grid, part, knowledge);
    return words;
}

std::string listedEnumeration(const Grid& grid, const Answer& answer, const Knowledge& knowledge) {
    const std::string lengths = enumerationOf(listedSpelling(grid, answer, knowledge), grid.language());
    const std::vector<int> words = splitEnumeration('(' + lengths + ')').wordLengths;
    // A cell that holds a symbol has no letter to count.
    return std::reduce(words.begin(), words.end()) < answer.length() ? std::to_string(answer.length())
                                                                     : lengths;
}

} // namespace

bool wantsEnumerations(const Puzzle& puzzle) {
    if (puzzle.enumerated)
        return *puzzle.enumerated;
    int with = 0;
    int without = 0;
    for (const Answer& answer : allAnswers(puzzle, SlotMap(puzzle.grid))) {
        const Clue& clue = puzzle.clue(answer.head());
        if (hasEnumeration(clue))
            ++with;
        else if (!isMissing(clue))
            ++without;
    }
    return with + without > 0 ? with >= without : traditionOf(puzzle) != Tradition::American;
}

std::string spellingOf(const Puzzle& puzzle, const Answer& answer, const Knowledge& knowledge) {
    const Grid& grid = puzzle.grid;
    if (!isFull(grid, answer, Layer::Answers))
        return spell(grid, answer, Layer::Answers);
    const std::string given = givenEnumeration(puzzle.clue(answer.head()));
    const std::string bracketed = '(' + given + ')';
    const EnumeratedClue words = splitEnumeration(bracketed);
    const std::vector<std::string> letters = clustersOf(spell(grid, answer, Layer::Answers));
    if (std::reduce(words.wordLengths.begin(), words.wordLengths.end()) != std::ssize(letters) ||
        given == listedEnumeration(grid, answer, knowledge))
        return listedSpelling(grid, answer, knowledge);
    std::string spelling;
    auto next = letters.begin();
    for (std::size_t word = 0; word < words.wordLengths.size(); ++word) {
        if (word > 0)
            spelling += words.hyphens[word - 1] ? '-' : ' ';
        for (int count = 0; count < words.wordLengths[word]; ++count)
            spelling += *next++;
    }
    return spelling;
}

void addEnumeration(Puzzle& puzzle, const Answer& answer, const Knowledge& knowledge) {
    if (isFull(puzzle.grid, answer, Layer::Answers) && !hasEnumeration(puzzle.clue(answer.head())))
        puzzle.clues[answer.head().key()].enumeration = listedEnumeration(puzzle.grid, answer, knowledge);
}

void setEnumerated(Puzzle& puzzle, bool wanted, const Knowledge& knowledge) {
    puzzle.enumerated = wanted;
    for (const Answer& answer : allAnswers(puzzle, SlotMap(puzzle.grid))) {
        const Clue& clue = puzzle.clue(answer.head());
        if (wanted && !isMissing(clue))
            addEnumeration(puzzle, answer, knowledge);
        else if (!wanted && clue.enumeration == listedEnumeration(puzzle.grid, answer, knowledge))
            writeEnumeration(puzzle, answer.head().key(), "");
    }
}

} // namespace cwh

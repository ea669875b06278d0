#include "solving/lint.h"

#include "base/spelling.h"
#include "board/clue_text.h"
#include "board/enumeration.h"
#include "board/links.h"
#include "board/references.h"
#include "board/statistics.h"
#include "board/tradition.h"
#include "fill/fill_plan.h"
#include "fill/near_duplicates.h"
#include "solving/enumerating.h"
#include "solving/give_away.h"

#include <algorithm>
#include <numeric>

namespace cwh {
namespace {

class Linter {
public:
    Linter(const Puzzle& puzzle, const ActiveWords& words, const Definitions& definitions)
        : puzzle_(puzzle), grid_(puzzle.grid), knowledge_{words.list, words.filter, definitions},
          hasEnglishWords_(words.hasShipped), map_(grid_), answers_(allAnswers(puzzle, map_)),
          hasClues_(std::ranges::any_of(answers_,
                                        [&](const Answer& answer) { return !isMissing(clueOf(answer)); })) {}

    std::vector<Flaw> run(Layer layer) && {
        // In an acrostic or a spiral, the rows and columns are not the entries.
        const bool isVariety = !hasClues_ && !puzzle_.otherClues.empty();
        if (!isVariety) {
            checkLayout();
            checkRepeats();
        }
        if (layer == Layer::Answers)
            checkEmptyCells();
        if (layer == Layer::Answers && !isVariety)
            for (const Answer& answer : answers_)
                checkClue(answer);
        std::ranges::stable_sort(flaws_, {}, &Flaw::kind);
        return std::move(flaws_);
    }

private:
    using enum Flaw::Kind;

    const Clue& clueOf(const Answer& answer) const { return puzzle_.clue(answer.head()); }
    bool isFinished(const Answer& answer) const { return isFull(grid_, answer, Layer::Answers); }
    Flaw::Entry entryOf(const Answer& answer) const { return {answer, spell(grid_, answer, Layer::Answers)}; }

    Flaw& add(Flaw::Kind kind, const Answer& answer, std::string quote = {}) {
        flaws_.push_back({kind, answer.cells(), entryOf(answer), std::nullopt, std::move(quote)});
        return flaws_.back();
    }

    Flaw& addPair(Flaw::Kind kind, const Answer& answer, const Answer& earlier) {
        Flaw& flaw = add(kind, answer);
        flaw.earlier = entryOf(earlier);
        std::ranges::copy(earlier.cells(), std::back_inserter(flaw.cells));
        return flaw;
    }

    void checkLayout() {
        const Tradition tradition = traditionOf(puzzle_);
        for (const GridWarning& warning : lintGrid(grid_)) {
            if (warning.kind == GridWarning::Kind::Disconnected)
                flaws_.push_back({Disconnected, warning.cells});
            else if (warning.kind == GridWarning::Kind::ShortEntry && tradition != Tradition::Free)
                add(ShortEntry, *warning.slot);
            else if (warning.kind == GridWarning::Kind::Unchecked && tradition == Tradition::American)
                flaws_.push_back({Unchecked, warning.cells});
        }
    }

    void checkEmptyCells() {
        std::vector<Position> cells = grid_.positions();
        std::erase_if(cells, [&](Position at) { return !grid_.isOpen(at) || !grid_[at].answer.empty(); });
        if (!cells.empty() && !puzzle_.lock)
            flaws_.push_back({EmptyCells, cells});
    }

    void checkRepeats() {
        StemFinder finder;
        std::map<std::string, const Answer*> byLetters;
        std::map<StemFinder::Stems, const Answer*> byStems;
        std::map<std::size_t, const Answer*> byStem;
        for (const Answer& answer : answers_) {
            if (!isFinished(answer))
                continue;
            const auto [first, isNew] = byLetters.try_emplace(spell(grid_, answer, Layer::Answers), &answer);
            if (!isNew)
                addPair(RepeatedEntry, answer, *first->second);
            if (!isNew || !hasEnglishWords_)
                continue;
            const StemFinder::Stems stems = finder.stemsOf(spellingOf(puzzle_, answer, knowledge_));
            const Answer* sharer = nullptr;
            for (const std::size_t stem : stems)
                if (const Answer* user = byStem.try_emplace(stem, &answer).first->second; user != &answer)
                    sharer = user;
            // EAT and EATING are one word twice; EAT UP and EAT CROW only have one in common.
            const Answer* twin = byStems.try_emplace(stems, &answer).first->second;
            const bool isTwin = twin != &answer && areInflections(*twin, answer);
            if (sharer)
                addPair(SharedWord, answer, isTwin ? *twin : *sharer).isMinor = !isTwin;
        }
    }

    bool areInflections(const Answer& one, const Answer& other) const {
        const auto found =
            findGiveAway(spell(grid_, one, Layer::Answers), spell(grid_, other, Layer::Answers),
                         grid_.language(), knowledge_.definitions);
        return found && !found->isPartial;
    }

    void checkClue(const Answer& answer) {
        const Clue& clue = clueOf(answer);
        checkEnumeration(answer);
        if (isMissing(clue)) {
            // Nobody clues a grid before filling it.
            if (hasClues_ || isFinished(answer))
                add(MissingClue, answer);
            return;
        }
        if (clue.isDraft)
            add(Draft, answer);
        for (std::string& reference : deadReferences(clue.text, map_))
            add(DeadReference, answer, std::move(reference));
        if (isPointer(clue.text))
            return;
        const std::string wording = wordingOf(clue);
        if (const std::string key = comparisonKey(wording); !key.empty())
            if (const auto [first, isNew] = byClue_.try_emplace(key, &answer); !isNew)
                addPair(RepeatedClue, answer, *first->second).quote = wording;
        if (!isFinished(answer))
            return;
        if (const auto found = findGiveAway(wording, spellingOf(puzzle_, answer, knowledge_),
                                            grid_.language(), knowledge_.definitions))
            add(ClueHoldsAnswer, answer, found->words).isMinor = found->isPartial;
    }

    void checkEnumeration(const Answer& answer) {
        const std::string given = givenEnumeration(clueOf(answer));
        const std::vector<int> lengths = splitEnumeration('(' + given + ')').wordLengths;
        const int total = std::reduce(lengths.begin(), lengths.end());
        // With a rebus, setters count either the cells or the letters.
        if (!lengths.empty() && total != answer.length() &&
            total != std::ssize(clustersOf(spell(grid_, answer, Layer::Answers))))
            add(WrongEnumeration, answer, given);
    }

    const Puzzle& puzzle_;
    const Grid& grid_;
    const Knowledge knowledge_;
    const bool hasEnglishWords_;
    const SlotMap map_;
    const std::vector<Answer> answers_;
    const bool hasClues_;
    std::map<std::string, const Answer*> byClue_;
    std::vector<Flaw> flaws_;
};

} // namespace

std::vector<Flaw> lintPuzzle(const Puzzle& puzzle, Layer layer, const ActiveWords& words,
                             const Definitions& definitions, Strictness strictness) {
    Puzzle shown = puzzle;
    shown.grid = asAnswers(puzzle.grid, layer);
    std::vector<Flaw> flaws = Linter(shown, words, definitions).run(layer);
    if (strictness == Strictness::Usual)
        std::erase_if(flaws, [](const Flaw& flaw) { return flaw.isMinor; });
    return flaws;
}

} // namespace cwh

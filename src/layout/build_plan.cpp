#include "layout/build_plan.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "board/statistics.h"
#include "layout/criss_cross.h"
#include "layout/entry_cells.h"
#include "layout/themed_grid.h"

#include <algorithm>
#include <map>

namespace cwh {
namespace {

class BuildPlanner {
    using enum EntryProblem::Kind;
    using Effect = EntryProblem::Effect;

public:
    explicit BuildPlanner(BuildRequest request) : plan_{std::move(request)} {}

    BuildPlan plan(const AnswerList& list) && {
        for (const ListRemark& remark : list.remarks)
            plan_.problems.push_back({.kind = Remark, .entry = {.line = remark.line}, .text = remark.text});
        for (const ListedAnswer& answer : list.answers)
            vet(answer);
        if (style() == BuildStyle::American)
            vetTheme();
        else if (style() == BuildStyle::CrissCross)
            vetCrissCross();
        std::ranges::stable_sort(plan_.problems, {},
                                 [](const EntryProblem& found) { return found.entry.line; });
        return std::move(plan_);
    }

private:
    BuildStyle style() const { return plan_.request.style; }
    int entryCount() const { return static_cast<int>(plan_.answers.size()); }
    int shortest() const { return style() == BuildStyle::CrissCross ? 2 : shortestGoodEntry; }

    int longest() const {
        if (style() == BuildStyle::CrissCross && !plan_.request.size)
            return Grid::maxSide;
        const GridSize size = plan_.request.size.value_or(GridSize());
        return style() == BuildStyle::American ? size.width : std::max(size.width, size.height);
    }

    /// Empty if there is none, or if the words are not open yet.
    std::string foreignLetterIn(std::string_view letters) const {
        const Alphabet& alphabet = plan_.request.words.list.alphabet();
        for (const char32_t letter : toUtf32(letters))
            if (alphabet.size() > 0 && !alphabet.symbol(letter))
                return toUtf8(letter);
        return {};
    }

    void vet(const ListedAnswer& answer) {
        const std::optional<CellTexts> cells = cellsOfEntry(answer.spelling, plan_.request.language);
        const int length = cells ? static_cast<int>(cells->size()) : 0;
        const auto note = [&](EntryProblem::Kind kind, Effect effect, int number = 0, std::string text = {}) {
            plan_.problems.push_back({kind, effect, answer, length, number, std::move(text)});
        };
        const Effect misfit = style() == BuildStyle::American ? Effect::Refusal : Effect::LeftOut;
        if (!cells)
            return note(BadBrackets, Effect::Refusal);
        if (length == 0)
            return note(NoLetters, answer.clue.empty() ? Effect::Warning : Effect::LeftOut);
        if (length < shortest())
            return note(TooShort, misfit, shortest());
        if (length > longest())
            return note(TooLong, misfit, longest());
        const std::string letters = gridForm(answer.spelling, plan_.request.language);
        if (const std::string letter = foreignLetterIn(letters);
            style() == BuildStyle::American && !letter.empty())
            return note(ForeignLetter, misfit, 0, letter);
        if (const auto [first, isNew] = indexOf_.try_emplace(letters, entryCount()); !isNew) {
            ListedAnswer& kept = plan_.answers[first->second];
            if (kept.clue.empty())
                kept.clue = answer.clue;
            return note(Repeated, Effect::Warning, kept.line);
        }
        // A sign that comes first is only a bullet.
        if (const std::size_t symbol = answer.spelling.find_first_of("&+=%@$|", 1);
            symbol != std::string::npos)
            note(DroppedSymbol, Effect::Warning, 0, answer.spelling.substr(symbol, 1));
        plan_.request.entries.push_back(*cells);
        plan_.answers.push_back(answer);
    }

    void refuseList(EntryProblem::Kind kind) {
        plan_.problems.push_back({.kind = kind, .effect = Effect::Refusal, .number = entryCount()});
    }

    void vetTheme() {
        if (!hasRowsForTheme(plan_.request))
            return refuseList(TooFewRows);
        // The partner of an entry may be among those refused.
        if (plan_.isRefused())
            return;
        for (const int entry : unpairedEntries(plan_.request))
            plan_.problems.push_back({.kind = Unpaired,
                                      .entry = plan_.answers[entry],
                                      .length = static_cast<int>(plan_.request.entries[entry].size())});
    }

    void vetCrissCross() {
        if (entryCount() == 0)
            refuseList(NoWords);
        else if (entryCount() > mostCrissCrossWords)
            refuseList(TooManyWords);
    }

    BuildPlan plan_;
    /// By letters, since a rebus does not make another word.
    std::map<std::string, int> indexOf_;
};

} // namespace

bool BuildPlan::isRefused() const {
    return std::ranges::count(problems, EntryProblem::Effect::Refusal, &EntryProblem::effect) > 0;
}

BuildPlan planBuild(const AnswerList& list, BuildRequest request) {
    if (const auto size = request.size; size && request.style != BuildStyle::CrissCross &&
                                        std::min(size->width, size->height) < shortestGoodEntry)
        fail("a grid of {}x{} is too small: each side needs {} cells or more", size->width, size->height,
             shortestGoodEntry);
    return BuildPlanner(std::move(request)).plan(list);
}

std::string shortSpelling(const ListedAnswer& entry) {
    constexpr std::size_t mostSymbols = 40;
    const std::u32string symbols = toUtf32(entry.spelling);
    return symbols.size() <= mostSymbols ? entry.spelling : toUtf8(symbols.substr(0, mostSymbols)) + "…";
}

} // namespace cwh

#include "cli/game_hints.h"

#include "base/error.h"
#include "board/links.h"
#include "cli/moves.h"
#include "solving/entry_choice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace cwh::cli {
namespace {

/// In the order of HintStep.
constexpr std::array hintStepNames{"next",      "mistakes", "kind",   "definition", "wordplay",
                                   "indicator", "pieces",   "letter", "word"};

/// Removes the step's name from the front of the words, if they start with one.
std::optional<HintStep> takeHintStep(QStringList& words, ClueStyle style) {
    if (words.isEmpty() || !words.first().front().isLetter())
        return std::nullopt;
    const std::string name = words.takeFirst().toLower().toStdString();
    std::vector<std::string_view> offered;
    for (std::size_t index = 0; index < hintStepNames.size(); ++index) {
        const auto step = static_cast<HintStep>(index);
        if (style == ClueStyle::Plain && isAboutWordplay(step))
            continue;
        if (name == hintStepNames[index])
            return step;
        offered.emplace_back(hintStepNames[index]);
    }
    fail("there is no hint '{}'; choose from {}", name, fmt::join(offered, ", "));
}

} // namespace

GameHints::GameHints(const Dictionary& dictionary, const Puzzle& puzzle, std::optional<ClueStyle> style)
    : knowledge_(openKnowledge(dictionary)) {
    knowledge_.style = style.value_or(recogniseStyle(puzzle, knowledge_.meanings));
}

const char* GameHints::stepHelp() const {
    return knowledge_.style == ClueStyle::Cryptic
               ? "STEP is next (which entry to try), mistakes, kind, definition, wordplay, indicator, "
                 "pieces,\n"
                 "letter or word. Without STEP, each hint tells a little more than the last."
               : "STEP is next (which entry to try), mistakes, kind, definition, letter or word.\n"
                 "Without STEP, each hint tells a little more than the last.";
}

Hint GameHints::answer(const Puzzle& puzzle, QStringList words) {
    const Grid& grid = puzzle.grid;
    const ClueStyle style = knowledge_.style;
    words.removeAll(QString());
    const std::optional<HintStep> asked = takeHintStep(words, style);
    const bool isNamed = !words.isEmpty();
    if (isNamed)
        current_ = answerAt(puzzle, SlotMap(grid), parseSlot(grid, words));
    else if (current_ && asked != HintStep::Mistakes && !needsLetters(grid, *current_))
        current_.reset();

    const HintStep step = asked.value_or(isNamed ? ladder_.stepFor(grid, *current_, style)
                                                 : ladder_.stepAt(grid, current_, style));
    Hint hint = giveHint(puzzle, current_, step, knowledge_, {},
                         asked ? IfNotParsed::SaySo : IfNotParsed::GivePlainStep)
                    .value();
    ladder_.record(step, hint);
    current_ = hint.answer;
    return hint;
}

} // namespace cwh::cli

#include "base/error.h"
#include "cli/batch.h"
#include "cli/clue_question.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/library_knowledge.h"
#include "solving/clue_answers.h"

namespace cwh::cli {
namespace {

constexpr int defaultAnswerLimit = 20;

Exit answerClue(const Arguments& arguments, int limit) {
    const auto [clue, pattern] = questionIn(arguments);
    const Knowledge knowledge = knowledgeForClues(arguments, ClueStyle::Plain);
    const ClueAnswers answers(knowledge, clue, pattern, std::max(limit, 1));
    if (!answers.isUnderstood())
        warn("the clue is empty, very long or not English, so the answers go by score");
    for (const auto& [word, probability] :
         std::span(answers.best()).first(limit == 0 ? 0 : answers.best().size())) {
        const std::string letters = knowledge.words.gridForm(word);
        printLine(arguments.has("explain")
                      ? fmt::format("{}\t{:.1f}%\t{}", letters, 100 * probability, answers.reasonFor(word))
                      : letters);
    }
    return doneIf(!answers.best().empty());
}

std::string answersToLine(std::string_view line, const Language& language, const Knowledge& knowledge,
                          int limit) {
    const auto [clue, pattern] = questionOnLine(line, language);
    const ClueAnswers answers(knowledge, clue, pattern, limit);
    std::string words;
    for (const RankedWord& answer : answers.best())
        words += (words.empty() ? "" : " ") + knowledge.words.gridForm(answer.word);
    return words;
}

/// A bad line is reported and gets an empty line, so that the answers stay in step with the clues.
Exit answerBatch(const Arguments& arguments, int limit) {
    arguments.forbidTogether("batch", "pattern");
    arguments.forbidTogether("batch", "explain");
    const Knowledge knowledge = knowledgeForClues(arguments, ClueStyle::Plain);
    const Language language = chosenLanguage(arguments);
    return answerEachLine(arguments.value("batch"), [&](std::string_view line) {
        try {
            printLine(answersToLine(line, language, knowledge, limit));
        } catch (const Error&) {
            printLine("");
            throw;
        }
    });
}

Exit runClue(const Arguments& arguments) {
    const bool batch = arguments.has("batch");
    if (batch != arguments.operands().isEmpty())
        arguments.failUsage("give either a clue or --batch");
    const int limit = arguments.integer("limit", 0).value_or(defaultAnswerLimit);
    return batch ? answerBatch(arguments, limit) : answerClue(arguments, limit);
}

} // namespace

Command clueCommand() {
    return {
        .name = "clue",
        .summary = "List the likely answers to a clue, best first",
        .usages = {"TEXT [--pattern P] [--limit N] [--explain]", "--batch FILE [--limit N]"},
        .maxOperands = 1,
        .details = "Put the clue in quotes, and write a blank as ___. Patterns are those of `cwh match`.",
        .options = {{"pattern", "P", "Keep to the words that fit this pattern"},
                    {"limit", "N", "Print at most N answers (20 by default)"},
                    {"explain", nullptr, "Add each answer's probability, and what ties it to the clue"},
                    {"batch", "FILE", "Answer a clue, a tab and a pattern a line; - is standard input"},
                    libraryOption,
                    wordsOption,
                    personalOption,
                    languageOption,
                    minScoreOption,
                    offensiveOption},
        .examples = {"cwh clue 'Feline pet' --pattern '?a?'", "cwh clue 'Ice ___' --limit 5 --explain"},
        .run = runClue,
    };
}

} // namespace cwh::cli

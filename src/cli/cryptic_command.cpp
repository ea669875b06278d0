#include "base/error.h"
#include "cli/batch.h"
#include "cli/clue_question.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/cryptic_answers.h"
#include "cli/library_knowledge.h"
#include "formats/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace cwh::cli {
namespace {

constexpr int defaultCrypticLimit = 10;

std::string explanationText(const Parse& parse) {
    const std::string wordplay = describeWordplay(parse);
    if (parse.definition.empty())
        return wordplay.empty() ? "no parse" : "partial: no definition found; " + wordplay;
    return fmt::format("{}defined as '{}'; {}",
                       parse.isComplete ? "" : "partial: ", parse.text(parse.definition),
                       wordplay.empty() ? "no wordplay found" : wordplay);
}

void printExplained(const CrypticAnswers& answers) {
    for (const auto& [word, probability, parse] : answers.best)
        printLine(fmt::format("{}\t{}\t{}", word,
                              probability ? fmt::format("{:.1f}%", 100 * *probability) : "given",
                              explanationText(parse)));
}

QJsonObject explainedJson(const ExplainedAnswer& answer) {
    constexpr double millionths = 1e6;
    const Parse& parse = answer.parse;
    return {{"word", QString::fromStdString(answer.word)},
            {"probability", std::round(answer.probability.value_or(1) * millionths) / millionths},
            {"definition", QString::fromStdString(std::string(parse.text(parse.definition)))},
            {"wordplay", QString::fromStdString(describeWordplay(parse))},
            {"complete", parse.isComplete}};
}

void printCompactJson(const QJsonObject& object) {
    printLine(viewOf(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void printExplainedJson(const CrypticAnswers& answers) {
    QJsonArray explained;
    for (const ExplainedAnswer& answer : answers.best)
        explained << explainedJson(answer);
    QJsonArray warnings;
    for (const std::string& warning : answers.warnings)
        warnings << QString::fromStdString(warning);
    printCompactJson({{"answers", explained}, {"warnings", warnings}});
}

Exit answerCrypticClue(const Arguments& arguments, int limit) {
    const auto [clue, pattern] = questionIn(arguments);
    const CrypticAnswers answers =
        answerCryptic(clue, pattern, knowledgeForClues(arguments, ClueStyle::Cryptic), limit);
    for (const std::string& warning : answers.warnings)
        warn(warning);
    const auto report = arguments.has("json") ? printExplainedJson : printExplained;
    report(answers);
    return doneIf(answers.anyFits);
}

/// A bad line gets a line of JSON too, so that the answers stay in step with the clues.
Exit answerCrypticBatch(const Arguments& arguments, int limit) {
    arguments.forbidTogether("batch", "pattern");
    const Knowledge knowledge = knowledgeForClues(arguments, ClueStyle::Cryptic);
    const Language language = chosenLanguage(arguments);
    return answerEachLine(arguments.value("batch"), [&](std::string_view line, const LineWarner& warnOfLine) {
        try {
            const auto [clue, pattern] = questionOnLine(line, language);
            const CrypticAnswers answers = answerCryptic(clue, pattern, knowledge, limit);
            for (const std::string& warning : answers.warnings)
                warnOfLine(warning);
            printExplainedJson(answers);
        } catch (const Error& error) {
            printCompactJson({{"answers", QJsonArray()}, {"error", error.what()}});
            throw;
        }
    });
}

Exit runCryptic(const Arguments& arguments) {
    const bool batch = arguments.has("batch");
    if (batch != arguments.operands().isEmpty())
        arguments.failUsage("give either a clue or --batch");
    const int limit = arguments.integer("limit", 0).value_or(defaultCrypticLimit);
    return batch ? answerCrypticBatch(arguments, limit) : answerCrypticClue(arguments, limit);
}

} // namespace

Command crypticCommand() {
    return {
        .name = "cryptic",
        .summary = "Answer a cryptic clue, and say why",
        .usages = {"TEXT [--pattern P] [--limit N] [--json]", "--batch FILE --json [--limit N]"},
        .maxOperands = 1,
        .details =
            "Put the clue in quotes, with its enumeration. Patterns are those of `cwh match`; one with no\n"
            "blank asks why that word is the answer. A parse that leaves letters or words unexplained\n"
            "is marked as partial.",
        .options = {{"pattern", "P", "Keep to the words that fit this pattern, or explain this word"},
                    {"limit", "N", "Print at most N answers (10 by default)"},
                    {"json", nullptr, "Print JSON"},
                    {"batch", "FILE",
                     "Answer a clue, a tab and a pattern a line, in JSON; - is standard input"},
                    libraryOption,
                    wordsOption,
                    personalOption,
                    languageOption,
                    minScoreOption,
                    offensiveOption},
        .examples = {"cwh cryptic 'Beer returned fit for a king (5)'",
                     "cwh cryptic 'Beer returned fit for a king' --pattern regal"},
        .run = runCryptic,
    };
}

} // namespace cwh::cli

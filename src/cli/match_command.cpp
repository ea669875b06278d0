#include "base/error.h"
#include "base/text.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/dictionary.h"
#include "solving/word_search.h"
#include "storage/word_sources.h"
#include "words/lookup.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace cwh::cli {
namespace {

constexpr int defaultBatchLimit = 10;

std::string jsonString(const std::string& text) {
    // Qt writes only whole documents.
    const QByteArray array =
        QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return array.sliced(1).chopped(1).toStdString();
}

/// Streamed, since a QJsonDocument of every word would take hundreds of megabytes.
void printMatchesAsJson(const Dictionary& dictionary, const Matches& matches) {
    const WordList& list = dictionary.list;
    print(fmt::format(R"({{"count": {}, "matches": [)", matches.count));
    const char* separator = "";
    for (const WordId id : matches.best) {
        const std::string word = list.gridForm(id);
        const char* ban = std::ranges::binary_search(dictionary.banned, word) ? R"(, "banned": true)" : "";
        print(fmt::format(R"({}{{"word": {}, "display": {}, "score": {}{}}})", std::exchange(separator, ", "),
                          jsonString(word), jsonString(list.display(id)), list.score(id), ban));
    }
    printLine("]}");
}

/// A pattern's matches or, if a meaning follows it, the likeliest of them.
Matches lookUp(const Dictionary& dictionary, std::string_view text, int limit) {
    const auto [pattern, meaning] = splitLookup(text);
    if (!meaning || meaning->empty())
        return dictionary.find(pattern, limit);
    const SearchResult found = searchWords(
        {.knowledge = {.words = dictionary.list, .filter = dictionary.filter, .meanings = openMeanings()},
         .pattern = patternFrom(pattern, dictionary.language),
         .clue = std::string(*meaning),
         .unfolded = true,
         .onlyAnswers = true});
    Matches matches{.count = found.fitting()};
    for (const Candidate& answer : std::span(found.candidates).first(std::min(limit, matches.count)))
        matches.best.push_back(answer.word);
    return matches;
}

Exit matchOne(const Arguments& arguments) {
    const int limit = arguments.integer("limit", 0).value_or(allMatches);
    const Dictionary dictionary = openDictionary(arguments);
    const Matches matches =
        lookUp(dictionary, arguments.operands().first().toStdString(), arguments.has("count") ? 0 : limit);
    if (arguments.has("json"))
        printMatchesAsJson(dictionary, matches);
    else if (arguments.has("count"))
        printLine(std::to_string(matches.count));
    else
        for (const WordId id : matches.best)
            printLine(dictionary.list.gridForm(id));
    return doneIf(matches.count > 0);
}

/// A bad line is reported, and the others are still answered.
Exit matchBatch(const Arguments& arguments) {
    arguments.forbidTogether("batch", "json");
    arguments.forbidTogether("batch", "count");
    const int limit = arguments.integer("limit", 0).value_or(defaultBatchLimit);
    const Dictionary dictionary = openDictionary(arguments);
    return answerEachLine(arguments.value("batch"), [&](std::string_view line) {
        const std::string_view pattern = trimmed(line);
        const Matches matches = lookUp(dictionary, pattern, limit);
        printLine(fmt::format("{}\t{}\t{}", pattern, matches.count, dictionary.joined(matches)));
    });
}

Exit runMatch(const Arguments& arguments) {
    const bool batch = arguments.has("batch");
    if (batch != arguments.operands().isEmpty())
        arguments.failUsage("give either a pattern or --batch");
    return batch ? matchBatch(arguments) : matchOne(arguments);
}

} // namespace

Command matchCommand() {
    return {
        .name = "match",
        .summary = "List the words that fit a pattern, best first",
        .usages = {"PATTERN [--limit N] [--count] [--json]", "--batch FILE [--limit N]"},
        .maxOperands = 1,
        .details = "Put the pattern in quotes, or the shell takes * and ? for file names.\n"
                   "  ?  one letter      *  any letters     +  one or more     @  vowel     #  consonant\n"
                   "  [abc] [^abc]  one of, none of         1221  equal digits are equal letters\n"
                   "  /listen  anagram   /qz*  has these    */retains  uses only these\n"
                   "  7:*ing  length     A & B  both        i*m (3,5)  word lengths of a phrase\n"
                   "  ?????:bird  the likeliest words for a meaning            :bird  of any length",
        .options = {{"limit", "N", "Print at most N words (with --batch, 10 by default)"},
                    {"count", nullptr, "Print only the number of matches"},
                    {"json", nullptr, "Print the count, and each word with its display form and score"},
                    {"batch", "FILE", "Match a pattern a line; - is standard input"},
                    wordsOption,
                    personalOption,
                    languageOption,
                    minScoreOption,
                    offensiveOption},
        .examples = {"cwh match '?ello'", "cwh match '7:*ing & /qz*' --limit 5"},
        .run = runMatch,
    };
}

} // namespace cwh::cli

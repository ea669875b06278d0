#include "cli/clue_question.h"

#include "base/error.h"
#include "base/text.h"
#include "cli/library_knowledge.h"
#include "storage/word_sources.h"

namespace cwh::cli {
namespace {

Pattern patternOrAnything(std::string_view text, const Language& language) {
    return patternFrom(trimmed(text).empty() ? "*" : trimmed(text), language);
}

} // namespace

ClueQuestion questionIn(const Arguments& arguments) {
    Pattern pattern = patternOrAnything(arguments.value("pattern").toStdString(), chosenLanguage(arguments));
    return {arguments.operands().first().toStdString(), std::move(pattern)};
}

ClueQuestion questionOnLine(std::string_view line, const Language& language) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != 2)
        fail("expected a clue, a tab and a pattern");
    Pattern pattern = patternOrAnything(fields[1], language);
    return {std::string(fields[0]), std::move(pattern)};
}

Knowledge knowledgeForClues(const Arguments& arguments, ClueStyle style) {
    const Dictionary dictionary = openDictionary(arguments);
    return withLibrary(
        {.words = dictionary.list, .filter = dictionary.filter, .meanings = openMeanings(), .style = style},
        arguments, dictionary);
}

} // namespace cwh::cli

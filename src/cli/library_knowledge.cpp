#include "cli/library_knowledge.h"

#include "cli/library_access.h"
#include "solving/puzzle_recall.h"

namespace cwh::cli {

LibraryClues openLibrary(const Meanings& meanings) {
    if (!Library::exists())
        return {};
    Library library;
    const auto open = [&] {
        repairIfNeeded(library);
        return withLibraryProgress("Indexing the clues", [&](const auto& progress) {
            return openLibraryClues(library, meanings, {}, progress).value();
        });
    };
    LibraryClues clues = open();
    // Reading the clues is also what finds damage in them.
    return library.needsRepair() ? open() : clues;
}

Knowledge withLibrary(Knowledge knowledge, const Arguments& arguments, const Dictionary& dictionary,
                      const Puzzle* puzzle) {
    if (!arguments.has(libraryOption.name))
        return knowledge;
    const LibraryClues library = openLibrary(knowledge.meanings);
    if (library.clues.empty())
        warn("the library has no clues; add some with `cwh library add`");
    knowledge.words = withLibraryAnswers(dictionary.list, dictionary.sources, library, AnswerUse::Searches);
    knowledge.pastClues = library.clues;
    if (puzzle) {
        const PuzzleRecall recall = recallFor(*puzzle, library.clues, knowledge.words, dictionary.list);
        knowledge.pastClues = recall.clues;
        knowledge.filter.withheld = recall.withheld;
    }
    return knowledge;
}

} // namespace cwh::cli

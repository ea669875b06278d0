// Run by fit_weights.py --library. Each line `clue<TAB>ANSWER` of standard input is asked as in
// sample_features.cpp, of a whole collection and of a small part of it. The rows are as there too, with the
// answer's first. The dictionary's probability stands in for the inverse of a sampling probability.
#include "base/error.h"
#include "base/mapped_file.h"
#include "base/text.h"
#include "recall/past_answers.h"
#include "recall/recall_ranker.h"
#include "words/compile.h"

#include <cmath>
#include <fstream>
#include <iostream>

namespace cwh {
namespace {

struct Collection {
    PastClues clues;
    WordList words;
};

/// The last of the clues, which are one in `parts` of them.
Collection partOf(const std::vector<PastClue>& clues, int parts, const WordList& list,
                  const Meanings& meanings) {
    const PastClues past({ClueShelf::fromBytes(
        compileShelf({clues.end() - std::ssize(clues) / parts, clues.end()}, meanings))});
    return {past, compileList(withPastAnswers(list, past, AnswerUse::Searches))};
}

void ask(int question, std::string_view clue, WordId answer, const std::string& pattern,
         const Collection& collection, const Meanings& meanings) {
    const RecallRanker::Measured measured = RecallRanker(collection.words, meanings, collection.clues, clue)
                                                .measure(parsePattern(pattern), {}, 1);
    const std::size_t rest = measured.features.size();
    const auto write = [&](std::size_t row) {
        const double probability = row == rest ? measured.restProbability : measured.words[row].probability;
        const double floored = std::max(probability, row == rest ? 1e-6 : 1e-30);
        std::cout << packedBytes(
                         std::array{static_cast<float>(question), static_cast<float>(-std::log(floored))})
                  << packedBytes((row == rest ? measured.rest : measured.features[row]).values);
    };
    const std::size_t right = std::min<std::size_t>(
        std::ranges::find(measured.words, answer, &RankedWord::word) - measured.words.begin(), rest);
    write(right);
    for (std::size_t row = 0; row <= rest; ++row)
        if (row != right)
            write(row);
}

void askAll(const std::filesystem::path& data, const std::filesystem::path& archive) {
    const WordList list = WordList::fromFile(data / "words.bin");
    const auto file = std::make_shared<const MappedFile>(data / "meanings.bin");
    const Meanings meanings(file->bytes(), file);
    std::vector<PastClue> clues;
    std::ifstream lines(archive);
    for (std::string line; std::getline(lines, line);)
        if (const auto fields = split(line, '\t'); fields.size() > 1)
            clues.push_back({std::string(fields[1]), std::string(fields[0])});
    std::vector<Collection> collections;
    for (const int parts : {1, 8, 60, 500})
        collections.push_back(partOf(clues, parts, list, meanings));

    int question = 0;
    std::size_t number = 0;
    for (std::string line; std::getline(std::cin, line); ++number) {
        const std::vector<std::string_view> fields = split(line, '\t');
        std::string everySecond(fields.back());
        for (std::size_t place = 1; place < everySecond.size(); place += 2)
            everySecond[place] = '?';
        for (const std::size_t size : {std::size_t{0}, 1 + number % (collections.size() - 1)})
            if (const auto answer = collections[size].words.find(fields.back()))
                for (const std::string& pattern : {std::string(everySecond.size(), '?'), everySecond})
                    ask(question++, fields.front(), *answer, pattern, collections[size], meanings);
    }
}

} // namespace
} // namespace cwh

int main(int argc, char** argv) {
    try {
        if (argc != 3)
            cwh::fail("usage: sample_recall DATA_FOLDER COLLECTION, whose lines start with clue<TAB>ANSWER");
        cwh::askAll(argv[1], argv[2]);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "sample_recall: {}\n", error.what());
        return 1;
    }
}

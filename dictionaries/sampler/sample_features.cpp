// Run by fit_weights.py. Each line `clue<TAB>ANSWER` of standard input gives two questions: one with the
// answer's length, and one with every second letter. For each, it writes the answer and then a sample of the
// other candidates, as rows of floats: the question's number, the log of the word's sampling probability, and
// its Features.
#include "base/error.h"
#include "base/mapped_file.h"
#include "base/random.h"
#include "base/text.h"
#include "clues/word_measurer.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace cwh {
namespace {

/// Roughly how many words are sampled by their odds under the current weights, and how many uniformly.
constexpr float likelySamples = 200;
constexpr float evenSamples = 40;
/// Beyond this many best-scored words, only promising words and a random few are measured.
constexpr int alwaysMeasured = 6000;
constexpr float chanceOfObscure = 0.06F;

void writeRow(int question, float chance, const Features& features) {
    std::cout << packedBytes(std::array{static_cast<float>(question), std::log(chance)})
              << packedBytes(features.values);
}

void sample(int question, WordId answer, const ClueEvidence& evidence, const WordList& list,
            const Features& weights) {
    const LengthIndex& index = list.ofLength(answer.length);
    const Analyses analyses(list, index.length, evidence.meanings());
    WordMeasurer measurer(evidence, list);
    const auto measure = [&](int place) {
        return measurer.measure(wordId(index.length, place), analyses[place], index.scores[place]);
    };
    struct Drawn {
        int place;
        float chance;
        double odds;
    };
    std::vector<Drawn> drawn;
    Random random(question);
    double total = 0;
    for (int place = 0; place < index.count; ++place) {
        const float chance =
            place < alwaysMeasured || evidence.isPromising(analyses.termOf(place)) ? 1 : chanceOfObscure;
        if (place == answer.index || !random.chance(chance))
            continue;
        drawn.push_back(
            {place, chance, std::exp(static_cast<double>(weighed(measure(place), weights))) / chance});
        total += drawn.back().odds;
    }

    writeRow(question, 1, measure(answer.index));
    for (const Drawn& word : drawn) {
        const auto chance =
            static_cast<float>(likelySamples * word.odds / total + evenSamples / std::ssize(drawn));
        if (random.chance(chance))
            writeRow(question, word.chance * std::min(chance, 1.0F), measure(word.place));
    }
}

/// With every second letter known, few words match, so all of them are written.
void sampleWithLetters(int question, WordId answer, const ClueEvidence& evidence, const WordList& list) {
    const LengthIndex& index = list.ofLength(answer.length);
    const Analyses analyses(list, index.length, evidence.meanings());
    WordMeasurer measurer(evidence, list);
    const auto write = [&](int place) {
        writeRow(question, 1,
                 measurer.measure(wordId(index.length, place), analyses[place], index.scores[place]));
        return true;
    };
    WordBits words = firstBits(index.count, index.blocks);
    for (int position = 0; position < index.length; position += 2)
        intersect(words, index.withLetter(position, index.word(answer.index)[position]));
    write(answer.index);
    forEachBit(words, [&](int place) { return place == answer.index || write(place); });
}

void sampleAll(const std::filesystem::path& data, const Features& weights) {
    const WordList list = WordList::fromFile(data / "words.bin");
    const auto file = std::make_shared<const MappedFile>(data / "meanings.bin");
    const Meanings meanings(file->bytes(), file);
    int number = 0;
    for (std::string line; std::getline(std::cin, line); ++number) {
        const std::vector<std::string_view> fields = split(line, '\t');
        const auto answer = list.find(fields.back());
        if (auto reading = readClue(fields.front(), meanings); reading && answer) {
            const ClueEvidence evidence(std::move(*reading), meanings, list);
            sample(2 * number, *answer, evidence, list, weights);
            sampleWithLetters(2 * number + 1, *answer, evidence, list);
        }
    }
}

} // namespace
} // namespace cwh

int main(int argc, char** argv) {
    try {
        cwh::Features weights;
        if (argc != 2 + std::ssize(weights.values))
            cwh::fail("usage: sample_features DATA_FOLDER WEIGHT..., with {} weights", weights.values.size());
        std::transform(argv + 2, argv + argc, weights.values.begin(),
                       [](const char* text) { return std::stof(text); });
        cwh::sampleAll(argv[1], weights);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "sample_features: {}\n", error.what());
        return 1;
    }
}

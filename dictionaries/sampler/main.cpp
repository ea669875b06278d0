// Run by fit_weights.py. For each line `clue<TAB>ANSWER` of standard input it writes, as rows of floats, the
// answer and a sample of the other words of its length: the line's number, the logarithm of the chance with
// which the word was sampled, and its Features. The answer comes first.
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

/// About how many words are drawn for their odds under the weights so far, and how many evenly.
constexpr float likelySamples = 200;
constexpr float evenSamples = 40;
/// Past so many of the best-scored, few words are even measured.
constexpr int alwaysMeasured = 6000;
constexpr float chanceOfObscure = 0.06F;

void writeRow(int line, float chance, const Features& features) {
    std::cout << packedBytes(std::array{static_cast<float>(line), std::log(chance)})
              << packedBytes(features.values);
}

void sample(int line, WordId answer, const ClueEvidence& evidence, const WordList& list,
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
    Random random(line);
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

    writeRow(line, 1, measure(answer.index));
    for (const Drawn& word : drawn) {
        const auto chance =
            static_cast<float>(likelySamples * word.odds / total + evenSamples / std::ssize(drawn));
        if (random.chance(chance))
            writeRow(line, word.chance * std::min(chance, 1.0F), measure(word.place));
    }
}

void sampleAll(const std::filesystem::path& data, const Features& weights) {
    const WordList list = WordList::fromFile(data / "words.bin");
    const auto file = std::make_shared<const MappedFile>(data / "meanings.bin");
    const Meanings meanings(file->bytes(), file);
    int number = 0;
    for (std::string line; std::getline(std::cin, line); ++number) {
        const std::vector<std::string_view> fields = split(line, '\t');
        const auto answer = list.find(fields.back());
        if (auto reading = readClue(fields.front(), meanings); reading && answer)
            sample(number, *answer, ClueEvidence(std::move(*reading), meanings), list, weights);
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

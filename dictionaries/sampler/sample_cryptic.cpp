// Run by fit_cryptic.py. Each line of standard input is a clue, its answer, and what is known to be right,
// with tabs between them. It writes rows of floats: a label, the log of the row's sampling probability, and
// features.
//
// For `synonyms`, the third field lists pairs as |WORDS=LETTERS|, and the label is 1 for those and otherwise
// 0. For `parses`, it lists definitions as |WORDS|, and the label numbers a question whose first row is
// right.
#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "board/enumeration.h"
#include "cryptic/reading.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace cwh::cryptic {
namespace {

struct Solved {
    std::string clue;
    std::string answer;
    std::string facts;

    bool has(const std::string& fact) const { return facts.find('|' + fact + '|') != std::string::npos; }
};

template <typename Name>
void writeRow(int label, float chance, const Tally<Name>& features) {
    std::cout << packedBytes(std::array{static_cast<float>(label), std::log(chance)})
              << packedBytes(features.values);
}

void sampleSynonyms(const Solved& solved, const Meanings& meanings, Random& random) {
    constexpr float leastChance = 0.004F;
    constexpr float chancePerOdds = 25;
    const ClueText text(splitEnumeration(solved.clue).text, meanings);
    const Synonyms synonyms(text, meanings, [&](const Synonym& synonym, const Tally<Likeness>& features) {
        const bool isMeant = solved.has(text.letters(synonym.span) + '=' + std::string(synonym.letters));
        const float chance =
            isMeant ? 1 : std::clamp(chancePerOdds * std::exp(synonym.odds), leastChance, 1.0F);
        if (random.chance(chance))
            writeRow(isMeant, chance, features);
    });
}

class ParseSampler {
public:
    ParseSampler(const Solved& solved, const WordList& list, const Meanings& meanings, Random& random)
        : solved_(solved), list_(list), reading_(solved.clue, list, meanings), random_(random) {}

    /// The answer with the setter's definition, against its other definitions and the pattern's other
    /// matches.
    void ask(int question, const std::string& pattern) {
        const std::vector<Contender> contenders =
            reading_.weigh(matchesByLength(list_, parsePattern(pattern), {}));
        std::vector<Account> own = reading_.accountsOf(solved_.answer);
        std::ranges::sort(own, std::greater(), &Account::score);
        const auto isRight = [&](const Account& account) {
            return solved_.has(reading_.text().letters(account.definition));
        };
        const auto right = std::ranges::find_if(own, isRight);
        if (right == own.end() || contenders.empty())
            return;
        writeRow(question, 1, right->merits);
        for (const Account& account : own)
            if (!isRight(account))
                writeRow(question, 1, account.merits);
        writeRivals(question, contenders);
    }

private:
    void writeRivals(int question, std::span<const Contender> contenders) {
        constexpr float likelyRows = 250;
        constexpr float leastChanceIfParsed = 0.03F;
        const float best = std::ranges::max(contenders, {}, &Contender::odds).odds;
        const float chanceIfUnparsed = std::min(20 / static_cast<float>(contenders.size()), 1.0F);
        for (const Contender& rival : contenders) {
            const float ofWord = rival.isParsed ? 1 : chanceIfUnparsed;
            const std::string letters = random_.chance(ofWord) ? list_.gridForm(rival.word) : solved_.answer;
            if (letters == solved_.answer)
                continue;
            for (const Account& account : reading_.accountsOf(letters)) {
                const float chance = std::clamp(likelyRows * std::exp(account.score - best) / ofWord,
                                                leastChanceIfParsed, 1.0F);
                if (random_.chance(chance))
                    writeRow(question, ofWord * chance, account.merits);
            }
        }
    }

    const Solved& solved_;
    const WordList& list_;
    Reading reading_;
    Random& random_;
};

void sampleParses(const Solved& solved, const WordList& list, const Meanings& meanings, Random& random,
                  int& question) {
    if (!list.find(solved.answer) || !readClue(solved.clue, meanings))
        return;
    std::string halfKnown = solved.answer;
    for (std::size_t at = 1; at < halfKnown.size(); at += 2)
        halfKnown[at] = '?';
    ParseSampler sampler(solved, list, meanings, random);
    for (const std::string& pattern : {std::string(solved.answer.size(), '?'), halfKnown})
        sampler.ask(question++, pattern);
}

void sampleAll(std::string_view model, const std::filesystem::path& data) {
    const WordList list = WordList::fromFile(data / "words.bin");
    const auto file = std::make_shared<const MappedFile>(data / "meanings.bin");
    const Meanings meanings(file->bytes(), file);
    Random random(1);
    int question = 0;
    for (std::string line; std::getline(std::cin, line);) {
        const std::vector<std::string_view> fields = split(line, '\t');
        const Solved solved{std::string(fields.at(0)), std::string(fields.at(1)), std::string(fields.at(2))};
        if (model == "synonyms")
            sampleSynonyms(solved, meanings, random);
        else
            sampleParses(solved, list, meanings, random, question);
    }
}

} // namespace
} // namespace cwh::cryptic

int main(int argc, char** argv) {
    try {
        if (argc != 3)
            cwh::fail("usage: sample_cryptic synonyms|parses DATA_FOLDER");
        cwh::cryptic::sampleAll(argv[1], argv[2]);
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "sample_cryptic: {}\n", error.what());
        return 1;
    }
}

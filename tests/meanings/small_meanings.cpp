#include "small_meanings.h"

#include "base/random.h"
#include "base/text.h"
#include "meanings/meaning_compiler.h"
#include "words/compile.h"

#include <fmt/format.h>

#include <algorithm>

namespace cwh::test {
namespace {

/// Terms are numbered by frequency and the commonest have almost no weight, so unused terms come first.
constexpr int unusedTerms = 3000;
constexpr std::string_view smallVocabulary =
    "GREETING HELLO HELLOS CREAM ICE CAT DOG PET FELINE CHEER GREETINGS SALUTE TIGER STRIPED HOT COLD NOT A";

int numberOf(std::string_view word) {
    const auto words = split(smallVocabulary, ' ');
    return unusedTerms + static_cast<int>(std::ranges::find(words, word) - words.begin());
}

std::string randomLevels(int seed) {
    Random random(seed);
    std::string levels;
    while (levels.size() < vectorLevelBytes)
        levels += static_cast<char>(random.between(5, 11) | random.between(5, 11) << 4);
    return levels;
}

} // namespace

WordList smallWords() {
    std::vector<WordEntry> entries;
    for (const std::string_view word :
         split("hello,hellos,cream,cat,dog,cheer,greeting,salute,tiger,hot,cold,ice cream,ice", ','))
        entries.push_back({std::string(word)});
    return compileList(entries);
}

std::string smallMeaningsFile() {
    MeaningSources sources{
        .senses = "n\thello|greeting\twhat is said on meeting\t\n"
                  "n\ttiger\ta striped feline\t\n"
                  "a\thot\tof high temperature\t\n"
                  "a\tcold\tof low temperature\t\n",
        .lemmas = "COLD\t3\t\nGREETING\t0\t\nGREETINGS\t\tGREETING:plural\nHELLO\t0\t\n"
                  "HELLOS\t\tHELLO:plural\nHOT\t2\t\nTIGER\t1\t\n",
        .cues = "DOG\tdog\t1\tbarking Fido|_ kennel\nSALUTE\tsalute\t1\tgesture to a sergeant\n",
        .thesaurus = fmt::format("{}\t{}\n", numberOf("CHEER"), numberOf("SALUTE")),
        .relations = "\t\t\t\n\t\t\t\n\t3\t\t\n\t2\t\t\n",
        .pairs = fmt::format("{}\t{}\tm\n", numberOf("ICE"), numberOf("CREAM")),
        .triples = fmt::format("{}\t{}\t{}\n", numberOf("ICE"), numberOf("COLD"), numberOf("CREAM"))};
    sources.cryptic = {{"indicators/anagram.tsv", "2\tbroken"},
                       {"indicators/around.tsv", "2\tholding|about"},
                       {"indicators/reversal.tsv", "2\tback\n1\tabout"},
                       {"indicators/hidden.tsv", "2\tsome"},
                       {"indicators/homophone.tsv", "2\theard"},
                       {"indicators/first.tsv", "2\tfirst"},
                       {"indicators/middle.tsv", "2\theart"},
                       {"indicators/curtail.tsv", "2\tcut"},
                       {"indicators/gut.tsv", "2\tgutted"},
                       {"indicators/without.tsv", "2\tnot"},
                       {"indicators/replacing.tsv", "2\tfor"},
                       {"indicators/link.tsv", "2\tfor"},
                       {"indicators/filler.tsv", "2\ta"},
                       {"pieces/abbreviations.tsv", "C\tone hundred|cold\nH\thot"},
                       {"pieces/words.tsv", "CAT\tpet|feline"},
                       {"phrases/words.tsv", "cold\tICE"},
                       {"homophones.tsv", "ice cream|I scream"}};
    for (int unused = 0; unused < unusedTerms; ++unused) {
        sources.vocabulary += fmt::format("UNUSED{}\t0\n", unused);
        sources.vectors += randomLevels(unused);
    }
    for (const std::string_view word : split(smallVocabulary, ' ')) {
        sources.vocabulary += fmt::format("{}\t40\n", word);
        sources.vectors += randomLevels(numberOf(word == "PET" ? "DOG" : word));
    }
    return compileMeanings(sources, smallWords());
}

Meanings meaningsIn(std::string_view bytes) {
    const auto copy = std::make_shared<const std::vector<char>>(bytes.begin(), bytes.end());
    return {{copy->data(), copy->size()}, copy};
}

} // namespace cwh::test

// The compiled file is a signature and two LineTables: the lines of senses.tsv, and those of lemmas.tsv in
// sorted order, where a binary search finds a word.
#include "clues/definitions.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace cwh {
namespace {

constexpr std::string_view definitionsSignature = "cwh-defs-1\n";
/// Stands before a spelling that is not to be offered as a synonym.
constexpr char hiddenMark = '\x01';

enum SenseField : std::uint8_t { SensePart, SenseSpellings, SenseText, SenseExample, SenseFieldCount };
enum LemmaField : std::uint8_t { LemmaWord, LemmaSenses, LemmaBases, LemmaFieldCount };

struct Inflection {
    std::string_view code;
    std::string_view name;
    PartOfSpeech part;

    bool appliesTo(PartOfSpeech other) const {
        return other == part || (part == PartOfSpeech::Adjective && other == PartOfSpeech::Adverb);
    }
};

constexpr std::array inflections{
    Inflection{"plural", "plural", PartOfSpeech::Noun},
    Inflection{"third", "third person singular", PartOfSpeech::Verb},
    Inflection{"past", "past form", PartOfSpeech::Verb},
    Inflection{"ing", "present participle", PartOfSpeech::Verb},
    Inflection{"comparative", "comparative", PartOfSpeech::Adjective},
    Inflection{"superlative", "superlative", PartOfSpeech::Adjective},
};

PartOfSpeech partFromCode(std::string_view code) {
    if (code == "n")
        return PartOfSpeech::Noun;
    if (code == "v")
        return PartOfSpeech::Verb;
    return code == "r" ? PartOfSpeech::Adverb : PartOfSpeech::Adjective;
}

std::vector<std::string_view> paddedFields(std::string_view line, char separator, std::size_t count) {
    std::vector<std::string_view> fields = split(line, separator);
    fields.resize(count);
    return fields;
}

std::string_view wordOfLemmaLine(std::string_view line) {
    return line.substr(0, line.find('\t'));
}

/// Has no lemma unless the line is a sense of `word`.
Sense senseFromLine(std::string_view line, std::string_view word) {
    const auto fields = paddedFields(line, '\t', SenseFieldCount);
    Sense sense{.part = partFromCode(fields[SensePart]),
                .text = std::string(fields[SenseText]),
                .example = std::string(fields[SenseExample])};
    for (const std::string_view spelling : split(fields[SenseSpellings], '|')) {
        const bool hidden = spelling.starts_with(hiddenMark);
        const bool isWord = gridForm(spelling) == word;
        if (isWord && sense.lemma.empty())
            sense.lemma = spelling.substr(hidden ? 1 : 0);
        else if (!isWord && !hidden)
            sense.synonyms.emplace_back(spelling);
    }
    return sense;
}

std::vector<std::string_view> linesOfTable(std::string_view text) {
    if (text.ends_with('\n'))
        text.remove_suffix(1);
    return split(text, '\n');
}

std::string markingHidden(std::string_view senses, const std::function<bool(std::string_view)>& isHidden) {
    std::string marked;
    const char* copied = senses.data();
    for (const std::string_view line : linesOfTable(senses)) {
        const auto fields = split(line, '\t');
        if (fields.size() < SenseFieldCount)
            fail("a sense has too few fields: {}", line);
        for (const std::string_view spelling : split(fields[SenseSpellings], '|')) {
            if (isHidden(spelling)) {
                marked.append(copied, spelling.data()) += hiddenMark;
                copied = spelling.data();
            }
        }
    }
    return marked.append(copied, senses.data() + senses.size());
}

} // namespace

std::string_view nameOf(PartOfSpeech part) {
    constexpr std::array names{"noun", "verb", "adjective", "adverb"};
    return names[static_cast<std::size_t>(part)];
}

Definitions::Definitions(std::string_view bytes, std::shared_ptr<const void> owner)
    : owner_(std::move(owner)) {
    if (!bytes.starts_with(definitionsSignature))
        fail("these are not definitions that this version reads");
    bytes.remove_prefix(definitionsSignature.size());
    senses_ = LineTable::take(bytes);
    lemmas_ = LineTable::take(bytes);
}

std::vector<Sense> Definitions::senses(std::string_view gridForm) const {
    std::vector<Sense> found = ownSenses(gridForm);
    for (const std::string_view link : split(lemmaFields(gridForm)[LemmaBases], ' ')) {
        const auto baseAndCode = paddedFields(link, ':', 2);
        const auto* inflection = std::ranges::find(inflections, baseAndCode[1], &Inflection::code);
        if (inflection == inflections.end())
            continue;
        for (Sense& sense : ownSenses(baseAndCode[0])) {
            if (inflection->appliesTo(sense.part)) {
                sense.form = fmt::format("{} of {}", inflection->name, sense.lemma);
                found.push_back(std::move(sense));
            }
        }
    }
    return found;
}

std::vector<std::string_view> Definitions::lemmaFields(std::string_view word) const {
    int low = 0;
    for (int high = lemmas_.size(); low < high;) {
        const int middle = low + (high - low) / 2;
        if (wordOfLemmaLine(lemmas_.line(middle)) < word)
            low = middle + 1;
        else
            high = middle;
    }
    const std::string_view line = lemmas_.line(low);
    return paddedFields(wordOfLemmaLine(line) == word ? line : "", '\t', LemmaFieldCount);
}

std::vector<Sense> Definitions::ownSenses(std::string_view word) const {
    std::vector<Sense> found;
    for (const std::string_view number : split(lemmaFields(word)[LemmaSenses], ' ')) {
        Sense sense = senseFromLine(senses_.line(parseInt(number).value_or(-1)), word);
        if (!sense.lemma.empty())
            found.push_back(std::move(sense));
    }
    return found;
}

std::string compileDefinitions(std::string_view senses, std::string_view lemmas,
                               const std::function<bool(std::string_view spelling)>& isHidden) {
    const std::vector<std::string_view> lemmaLines = linesOfTable(lemmas);
    if (!std::ranges::is_sorted(lemmaLines, {}, wordOfLemmaLine))
        fail("the lemmas are not in sorted order");
    std::string bytes(definitionsSignature);
    LineTable::append(bytes, linesOfTable(markingHidden(senses, isHidden)));
    LineTable::append(bytes, lemmaLines);
    return bytes;
}

} // namespace cwh

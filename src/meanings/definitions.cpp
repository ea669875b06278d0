// The compiled file is a signature and three LineTables: the lines of senses.tsv, lemmas.tsv and cues.tsv.
// The last two are sorted for binary search.
#include "meanings/definitions.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace cwh {
namespace {

constexpr std::string_view definitionsSignature = "cwh-defs-2\n";
/// Prefixes a spelling that must not be offered as a synonym.
constexpr char hiddenMark = '\x01';

enum SenseField : std::uint8_t { SensePart, SenseSpellings, SenseText, SenseExample, SenseFieldCount };
enum LemmaField : std::uint8_t { LemmaWord, LemmaSenses, LemmaBases, LemmaFieldCount };

struct InflectionRow {
    std::string_view code;
    std::string_view name;
    PartOfSpeech part;

    bool appliesTo(PartOfSpeech other) const {
        return other == part || (part == PartOfSpeech::Adjective && other == PartOfSpeech::Adverb);
    }
};

/// In the order of Inflection.
constexpr std::array inflections{
    InflectionRow{"plural", "plural", PartOfSpeech::Noun},
    InflectionRow{"third", "third person singular", PartOfSpeech::Verb},
    InflectionRow{"past", "past form", PartOfSpeech::Verb},
    InflectionRow{"ing", "present participle", PartOfSpeech::Verb},
    InflectionRow{"comparative", "comparative", PartOfSpeech::Adjective},
    InflectionRow{"superlative", "superlative", PartOfSpeech::Adjective},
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

std::string_view firstField(std::string_view line) {
    return line.substr(0, line.find('\t'));
}

/// The fields of a word's line in a sorted table; all empty if it has none.
std::vector<std::string_view> fieldsFor(std::string_view word, const LineTable& table, std::size_t count) {
    int low = 0;
    for (int high = table.size(); low < high;) {
        const int middle = low + (high - low) / 2;
        if (firstField(table.line(middle)) < word)
            low = middle + 1;
        else
            high = middle;
    }
    const std::string_view line = table.line(low);
    return paddedFields(firstField(line) == word ? line : "", '\t', count);
}

struct BaseLink {
    std::string_view word;
    const InflectionRow* inflection;
};

std::vector<BaseLink> basesIn(const LineTable& lemmas, std::string_view word) {
    std::vector<BaseLink> bases;
    for (const std::string_view link : split(fieldsFor(word, lemmas, LemmaFieldCount)[LemmaBases], ' ')) {
        const auto baseAndCode = paddedFields(link, ':', 2);
        const auto* inflection = std::ranges::find(inflections, baseAndCode[1], &InflectionRow::code);
        if (inflection != inflections.end())
            bases.push_back({baseAndCode[0], inflection});
    }
    return bases;
}

/// The result's lemma is empty unless the line is a sense of `word`.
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

PartOfSpeech partOf(Inflection inflection) {
    return inflections[static_cast<std::size_t>(inflection)].part;
}

std::string withLongGap(std::string_view cue) {
    return fmt::format("{}", fmt::join(split(cue, '_'), "___"));
}

Definitions::Definitions(std::string_view bytes, std::shared_ptr<const void> owner)
    : owner_(std::move(owner)) {
    if (!bytes.starts_with(definitionsSignature))
        fail("these are not definitions that this version reads");
    bytes.remove_prefix(definitionsSignature.size());
    senses_ = LineTable::take(bytes);
    lemmas_ = LineTable::take(bytes);
    cues_ = LineTable::take(bytes);
}

std::vector<Sense> Definitions::senses(std::string_view gridForm) const {
    std::vector<Sense> found = ownSenses(gridForm);
    for (const auto& [base, inflection] : basesIn(lemmas_, gridForm)) {
        for (Sense& sense : ownSenses(base)) {
            if (inflection->appliesTo(sense.part)) {
                sense.form = fmt::format("{} of {}", inflection->name, sense.lemma);
                found.push_back(std::move(sense));
            }
        }
    }
    return found;
}

std::vector<Cues> Definitions::cues(std::string_view gridForm) const {
    std::vector<Cues> found;
    const auto add = [&](std::string_view word, const InflectionRow* inflection) {
        const auto fields = fieldsFor(word, cues_, CueFieldCount);
        const std::string lemma(fields[CueSpelling]);
        if (lemma.empty() || std::ranges::count(found, lemma, &Cues::lemma) > 0)
            return;
        found.push_back({lemma, inflection ? fmt::format("{} of {}", inflection->name, lemma) : ""});
        for (const std::string_view cue : split(fields[CueList], '|'))
            found.back().texts.push_back(withLongGap(cue));
    };
    add(gridForm, nullptr);
    for (const auto& [base, inflection] : basesIn(lemmas_, gridForm))
        add(base, inflection);
    return found;
}

std::vector<std::string> Definitions::bases(std::string_view gridForm) const {
    std::vector<std::string> words;
    for (const BaseLink& base : basesIn(lemmas_, gridForm))
        words.emplace_back(base.word);
    return words;
}

std::vector<Definitions::Base> Definitions::inflectionsOf(std::string_view gridForm) const {
    std::vector<Base> found;
    for (const auto& [word, row] : basesIn(lemmas_, gridForm))
        found.push_back({std::string(word), static_cast<Inflection>(row - inflections.data())});
    return found;
}

std::vector<Sense> Definitions::ownSenses(std::string_view word) const {
    std::vector<Sense> found;
    for (const std::string_view number : split(fieldsFor(word, lemmas_, LemmaFieldCount)[LemmaSenses], ' ')) {
        Sense sense = senseFromLine(senses_.line(parseInt(number).value_or(-1)), word);
        if (!sense.lemma.empty())
            found.push_back(std::move(sense));
    }
    return found;
}

std::string compileDefinitions(std::string_view senses, std::string_view lemmas, std::string_view cues,
                               const std::function<bool(std::string_view spelling)>& isHidden) {
    std::string bytes(definitionsSignature);
    LineTable::append(bytes, linesOfTable(markingHidden(senses, isHidden)));
    for (const auto& [name, table] : {std::pair("lemmas", lemmas), std::pair("cues", cues)}) {
        const std::vector<std::string_view> lines = linesOfTable(table);
        if (!std::ranges::is_sorted(lines, {}, firstField))
            fail("the {} are not in sorted order", name);
        LineTable::append(bytes, lines);
    }
    return bytes;
}

} // namespace cwh

#include "meanings/meaning_compiler.h"

#include "base/error.h"
#include "base/spelling.h"
#include "base/text.h"
#include "meanings/analysis.h"
#include "meanings/clue_words.h"
#include "meanings/cue_words.h"
#include "meanings/definitions.h"
#include "meanings/link_builder.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <numeric>

namespace cwh {
namespace {

using Fields = std::vector<std::string_view>;

std::vector<Fields> rowsOf(std::string_view text, std::size_t fieldCount) {
    std::vector<Fields> rows;
    for (const std::string_view line : split(text, '\n'))
        if (!line.empty())
            rows.emplace_back(split(line, '\t')).resize(fieldCount);
    return rows;
}

std::vector<std::uint32_t> numbersIn(std::string_view text) {
    std::vector<std::uint32_t> numbers;
    for (const char *at = text.data(), *end = at + text.size(); at != end;) {
        const auto [next, error] = std::from_chars(at, end, numbers.emplace_back());
        if (error != std::errc() || numbers.back() >= noTerm)
            fail("a table of meanings has a bad number in \"{}\"", text.substr(0, 40));
        at = next == end ? end : next + 1;
    }
    return numbers;
}

std::uint32_t numberIn(std::string_view text) {
    const auto numbers = numbersIn(text);
    return numbers.empty() ? 0 : numbers.front();
}

/// Decodes delta-encoded ascending numbers.
std::vector<std::uint32_t> gapsIn(std::string_view text) {
    std::vector<std::uint32_t> numbers = numbersIn(text);
    std::partial_sum(numbers.begin(), numbers.end(), numbers.begin());
    return numbers;
}

/// For a form in the lemmas table, its Ending and its part of speech as an index into "nvar".
std::pair<Ending, int> endingOf(std::string_view form) {
    if (form == "plural" || form == "third")
        return {EndsInS, form == "third"};
    if (form == "past" || form == "ing")
        return {form == "past" ? EndsInEd : EndsInIng, 1};
    return {form == "comparative" ? EndsInEr : EndsInEst, 2};
}

std::vector<CueWord> gapNeighbours(std::string_view cues, const Meanings& known) {
    std::vector<CueWord> words;
    for (const std::string_view cue : split(cues, '|'))
        if (cue.find('_') != std::string_view::npos)
            std::ranges::copy_if(cueWordsOf(cue, known), std::back_inserter(words),
                                 [](const CueWord& word) { return word.roles & (BeforeGap | AfterGap); });
    return words;
}

class MeaningCompiler {
public:
    MeaningCompiler(const MeaningSources& sources, const WordList& words)
        : sources_(sources), words_(words), senses_(rowsOf(sources.senses, 4)),
          lemmas_(rowsOf(sources.lemmas, 3)), cues_(rowsOf(sources.cues, CueFieldCount)) {}

    std::string compile() && {
        for (std::string& table : tables_)
            LineTable::append(table, {});
        addTerms();
        addWordVectors();
        const std::string termsOnly = file();
        const Meanings known(termsOnly, nullptr);
        addSenses(known);
        addCues(known);
        addThesaurus();
        addPairs(known);
        addTriples();
        addAnalyses(known);
        for (const auto& [table, lines] : compileCrypticTables(sources_.cryptic))
            setLines(table, {lines.begin(), lines.end()});
        return file();
    }

private:
    std::string file() const {
        std::string bytes(meaningsSignature);
        for (const std::string& table : tables_)
            bytes += table;
        return bytes;
    }

    void setLines(MeaningTable table, const Fields& lines) {
        LineTable::append(tables_[static_cast<std::size_t>(table)] = {}, lines);
    }

    template <typename Record>
    void setRecords(MeaningTable table, const std::vector<std::vector<Record>>& rows) {
        Fields lines(rows.size());
        std::ranges::transform(rows, lines.begin(), packedBytes<std::vector<Record>>);
        setLines(table, lines);
    }

    void setLinks(MeaningTable table, const LinkBuilder& links) {
        tables_[static_cast<std::size_t>(table)] = links.table();
    }

    TermId termFor(std::string_view spelling) {
        std::size_t slot = spellingHash(spelling) % slots_.size();
        while (slots_[slot] != noTerm && spellings_[slots_[slot]] != spelling)
            slot = (slot + 1) % slots_.size();
        if (slots_[slot] == noTerm) {
            slots_[slot] = static_cast<TermId>(terms_.size());
            spellings_.push_back(spelling);
            terms_.emplace_back();
        }
        return slots_[slot];
    }

    void addTerms() {
        for (const Fields& row : cues_)
            for (const ClueWord& word : splitClue(row[CueList], {}))
                if (!word.isBlank())
                    ++wordsOfCues_[word.letters];
        const std::vector<Fields> vocabulary = rowsOf(sources_.vocabulary, 2);
        const std::size_t mostTerms = vocabulary.size() + lemmas_.size() + cues_.size() + wordsOfCues_.size();
        slots_.assign(std::bit_ceil(mostTerms + mostTerms / 2 + 1), noTerm);
        for (const Fields& row : vocabulary) {
            const TermId id = termFor(row[0]);
            terms_[id].zipfTenths = numberIn(row[1]);
        }
        for (const Fields& row : lemmas_)
            termFor(row[0]);
        LinkBuilder senses;
        for (const Fields& row : lemmas_)
            addLemma(termFor(row[0]), numbersIn(row[1]), split(row[2], ' '), senses);
        addCueTerms();
        setLinks(MeaningTable::SensesOfTerm, senses);
        setLinks(MeaningTable::TermsOfSense, senses.reversed());
        setLines(MeaningTable::Spellings, spellings_);
        setLines(MeaningTable::Slots, {packedBytes(slots_)});
        setLines(MeaningTable::Terms, {packedBytes(terms_)});
    }

    void addLemma(TermId id, const std::vector<std::uint32_t>& senses, const Fields& bases,
                  LinkBuilder& links) {
        Term term = terms_[id];
        std::array<float, 4> uses{};
        for (const std::uint32_t sense : senses) {
            links.add(id, sense, term.senseCount);
            term.senseCount = std::min(term.senseCount + 1, UINT8_MAX);
            uses.at(std::string_view("nvar").find(senses_.at(sense)[0])) += 1.0F / term.senseCount;
        }
        for (const std::string_view base : bases) {
            if (const std::size_t colon = base.find(':'); colon != std::string_view::npos) {
                const auto [ending, part] = endingOf(base.substr(colon + 1));
                term.base = std::min<TermId>(term.base, termFor(base.substr(0, colon)));
                term.endings |= ending;
                uses[part] += 2;
            }
        }
        const float total = std::max(std::reduce(uses.begin(), uses.end()), 1.0F);
        for (std::size_t part = 0; part < uses.size(); ++part)
            term.parts[part] = static_cast<std::uint8_t>(100 * uses[part] / total);
        terms_[id] = term;
    }

    void addCueTerms() {
        for (const Fields& row : cues_) {
            const TermId id = termFor(row[CueEntry]);
            terms_[id].favour = std::clamp<std::uint32_t>(numberIn(row[CueFavour]), 1, mostFavour);
        }
        std::map<TermId, int> uses;
        for (const auto& [word, count] : wordsOfCues_) {
            const TermId id = termFor(word);
            uses[terms_[id].base == noTerm ? id : TermId{terms_[id].base}] += count;
        }
        for (const auto& [stem, count] : uses)
            terms_[stem].cueUses = static_cast<std::uint8_t>(4 * std::log2(count));
    }

    void addCues(const Meanings& known) {
        std::vector<std::vector<CueWord>> words(terms_.size());
        Fields texts(terms_.size());
        LinkBuilder synonyms;
        LinkBuilder cued;
        for (const Fields& row : cues_) {
            const TermId entry = known.find(row[CueEntry]);
            texts.at(entry) = row[CueList];
            for (const std::string_view cue : split(row[CueList], '|')) {
                std::ranges::copy(cueWordsOf(cue, known), std::back_inserter(words[entry]));
                if (cue.find('_') == std::string_view::npos) {
                    synonyms.add(entry, known.find(gridForm(cue)), Lists);
                    synonyms.add(known.find(gridForm(cue)), entry, ListedBy);
                }
            }
            for (const CueWord word : words[entry])
                cued.add(known.stem(word.term), entry, 0);
        }
        setLinks(MeaningTable::CuedByStem, cued);
        setRecords(MeaningTable::Cues, words);
        setLines(MeaningTable::CueTexts, texts);
        setLinks(MeaningTable::CueSynonyms, synonyms);
    }

    void addWordVectors() {
        std::vector<PackedVector> vectors;
        for (std::string_view left = sources_.vectors; left.size() >= vectorLevelBytes;
             left.remove_prefix(vectorLevelBytes))
            vectors.push_back(vectorFromLevels(left));
        setLines(MeaningTable::WordVectors, {packedBytes(vectors)});
    }

    /// Returns the broader senses of each sense.
    std::vector<std::vector<std::uint32_t>> addRelations() {
        constexpr std::array kinds{Broader, Opposite, Similar, Associated};
        std::vector<std::vector<std::uint32_t>> broader;
        LinkBuilder links;
        for (const Fields& row : rowsOf(sources_.relations, kinds.size())) {
            const auto sense = static_cast<std::uint32_t>(broader.size());
            broader.push_back(gapsIn(row[0]));
            for (std::size_t field = 0; field < kinds.size(); ++field) {
                for (const std::uint32_t other : gapsIn(row[field])) {
                    links.add(sense, other, kinds[field]);
                    links.add(other, sense, kinds[field] == Broader ? Narrower : kinds[field]);
                }
            }
        }
        setLinks(MeaningTable::Relations, links);
        broader.resize(senses_.size());
        return broader;
    }

    /// A sense's vector is a weighted sum of its words' vectors.
    void addSenses(const Meanings& known) {
        constexpr TermId commonestIndexed = 40;
        const auto broader = addRelations();
        LinkBuilder stems;
        std::vector<PackedVector> vectors;
        for (std::uint32_t sense = 0; sense < senses_.size(); ++sense) {
            WordVector sum{};
            const auto mention = [&](std::string_view text, Mention where, float weight) {
                for (const TermId word : termsIn(text, known)) {
                    if (word < commonestIndexed)
                        continue;
                    stems.add(sense, known.stem(word), where);
                    if (weight > 0)
                        addVector(sum, known.vector(word), weight * informationIn(word));
                }
            };
            mention(senses_[sense][1], InSpelling, 0.7F);
            mention(senses_[sense][2], InDefinition, 1);
            mention(senses_[sense][3], InExample, 0);
            for (const std::uint32_t other : broader[sense])
                mention(senses_.at(other)[1], InBroaderSense, 0.4F);
            vectors.push_back(packVector(sum));
        }
        setLinks(MeaningTable::StemsOfSense, stems);
        setLinks(MeaningTable::SensesOfStem, stems.reversed());
        setLines(MeaningTable::SenseVectors, {packedBytes(vectors)});
    }

    void addThesaurus() {
        LinkBuilder links;
        for (const Fields& row : rowsOf(sources_.thesaurus, 2)) {
            const TermId head = numberIn(row[0]);
            for (const TermId other : gapsIn(row[1])) {
                links.add(head, other, Lists);
                links.add(other, head, ListedBy);
            }
        }
        setLinks(MeaningTable::Thesaurus, links);
    }

    void addPairs(const Meanings& known) {
        LinkBuilder links;
        for (const Fields& row : rowsOf(sources_.pairs, 3)) {
            const TermId first = numberIn(row[0]);
            std::size_t place = 0;
            for (const TermId last : gapsIn(row[1]))
                links.add(first, last, row[2].at(place++) - 'a');
        }
        const auto addPhrase = [&](std::string_view phrase) {
            if (phrase.find_first_of(" -") == std::string_view::npos)
                return;
            const std::vector<TermId> words = termsIn(phrase, known);
            for (std::size_t place = 1; place < words.size(); ++place)
                links.add(words[place - 1], words[place], listedPair);
        };
        for (int length = 1; length <= words_.maxLength(); ++length)
            for (int index = 0; index < words_.countOfLength(length); ++index)
                addPhrase(words_.displayView(wordId(length, index)));
        for (const Fields& row : cues_)
            for (const CueWord word : gapNeighbours(row[CueList], known))
                if (const TermId entry = known.find(row[CueEntry]); word.roles & BeforeGap)
                    links.add(word.term, entry, listedPair);
                else
                    links.add(entry, word.term, listedPair);
        setLinks(MeaningTable::FollowingWords, links);
        setLinks(MeaningTable::PrecedingWords, links.reversed());
    }

    void addTriples() {
        std::vector<std::vector<std::uint64_t>> keys;
        for (const Fields& row : rowsOf(sources_.triples, 3)) {
            const TermId middle = numberIn(row[0]);
            keys.resize(std::max<std::size_t>(keys.size(), middle + 1));
            const std::vector<TermId> lasts = numbersIn(row[2]);
            for (const TermId first : gapsIn(row[1]))
                keys[middle].push_back(tripleKey(first, lasts.at(keys[middle].size())));
        }
        setRecords(MeaningTable::Triples, keys);
    }

    void addAnalyses(const Meanings& known) {
        std::vector<std::vector<Analysis>> analyses(words_.maxLength() + 1);
        std::vector<std::uint64_t> fingerprints(analyses.size());
        for (int length = 1; length <= words_.maxLength(); ++length) {
            fingerprints[length] = fingerprintOf(words_, length);
            for (int index = 0; index < words_.countOfLength(length); ++index)
                analyses[length].push_back(analyse(words_, wordId(length, index), known));
        }
        setRecords(MeaningTable::Analyses, analyses);
        setLines(MeaningTable::Fingerprints, {packedBytes(fingerprints)});
    }

    const MeaningSources& sources_;
    const WordList& words_;
    std::vector<Fields> senses_;
    std::vector<Fields> lemmas_;
    std::vector<Fields> cues_;
    /// The grid form of each word used in cues, with its count.
    std::map<std::string, int> wordsOfCues_;
    Fields spellings_;
    std::vector<TermId> slots_;
    std::vector<Term> terms_;
    std::array<std::string, static_cast<std::size_t>(MeaningTable::Count)> tables_;
};

} // namespace

std::string compileMeanings(const MeaningSources& sources, const WordList& words) {
    return MeaningCompiler(sources, words).compile();
}

} // namespace cwh

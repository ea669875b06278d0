#include "solving/clue_suggestions.h"

#include "base/spelling.h"
#include "base/text.h"
#include "board/clue_text.h"
#include "meanings/clue_words.h"
#include "solving/give_away.h"
#include "solving/phrase_inflection.h"
#include "solving/spoiler_guard.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

namespace cwh {
namespace {

/// Later senses are too rare to be fair.
constexpr std::size_t mostSenses = 4;

/// What a clue must meet.
struct Standard {
    std::size_t longest;
    int lowestSynonymScore;
    /// "Synthesis" may be in the clue for PHOTOSYNTHESIS.
    bool allowsRelatives;
};

constexpr Standard usualStandard{90, 50, false};
/// For an answer that would otherwise have no clue.
constexpr Standard lastResort{160, 30, true};

/// The first clause that defines, without asides and the opening article.
std::string shortDefinition(std::string_view text) {
    std::string kept;
    int depth = 0;
    for (const char symbol : text) {
        depth += symbol == '(' ? 1 : 0;
        if (depth == 0 && (symbol != ' ' || !kept.ends_with(' ')))
            kept += symbol == '`' ? '\'' : symbol;
        depth -= symbol == ')' && depth > 0 ? 1 : 0;
    }
    for (std::string_view clause : split(kept, ';')) {
        clause = trimmed(clause.substr(0, clause.find(':')));
        if (clause.starts_with("used of ") || clause.starts_with("used especially "))
            continue;
        if (clause.starts_with("a ") || clause.starts_with("an "))
            clause.remove_prefix(clause.find(' ') + 1);
        return std::string(clause);
    }
    return {};
}

/// The sense's example with a gap for its word; empty unless the word is there as it is spelt.
std::string exampleWithGap(const Sense& sense) {
    std::string text = ' ' + sense.example + ' ';
    const std::size_t at = text.find(' ' + sense.lemma + ' ');
    return at == std::string::npos ? ""
                                   : std::string(trimmed(text.replace(at + 1, sense.lemma.size(), "___")));
}

/// A name such as "iPod" keeps its small letter.
std::string capitalised(std::string text) {
    const std::size_t first = text.starts_with('"') ? 1 : 0;
    const auto isWithin = [&](std::size_t at, char low, char high) {
        return at < text.size() && text[at] >= low && text[at] <= high;
    };
    if (isWithin(first, 'a', 'z') && !isWithin(first + 1, 'A', 'Z'))
        text[first] = static_cast<char>(text[first] - 'a' + 'A');
    return text;
}

bool isCoarse(const Sense& sense) {
    constexpr std::array labels{"offensive",  "obscene",     "slur",  "vulgar",
                                "derogatory", "disparaging", "sexual"};
    return std::ranges::any_of(
        labels, [&](const char* label) { return sense.text.find(label) != std::string::npos; });
}

std::string_view labelOf(Inflection inflection) {
    switch (inflection) {
    case Inflection::Plural: return " (plural)";
    case Inflection::ThirdPerson: return " (-s form)";
    case Inflection::Past: return " (past form)";
    case Inflection::Participle: return " (-ing form)";
    case Inflection::Comparative: return " (comparative)";
    case Inflection::Superlative: break;
    }
    return " (superlative)";
}

class ClueCollector {
public:
    ClueCollector(std::string_view spelling, const Knowledge& knowledge, Standard standard)
        : standard_(standard), spelling_(spelling), answer_(gridForm(spelling)), knowledge_(knowledge),
          definitions_(knowledge.definitions), guard_(answer_, spelling, definitions_) {}

    std::vector<std::string> collect() && {
        const std::vector<Definitions::Base> bases = definitions_.inflectionsOf(answer_);
        // The cues of GOON mix "goon" with "go on", and only one of those fits the enumeration.
        if (!std::ranges::all_of(definitions_.senses(answer_),
                                 std::bind_front(&ClueCollector::hasSameWords, this)))
            for (const std::string& gloss : glosses(answer_, std::nullopt))
                offer(gloss);
        for (const std::string& cue : ownCues(answer_))
            offer(cue);
        for (const auto& [base, inflection] : bases)
            for (const std::string& cue : ownCues(base))
                offer(PhraseInflector(inflection, answer_, knowledge_).inflectIfFitting(cue));
        for (const std::string& gloss : glosses(answer_, std::nullopt))
            offer(gloss);
        for (const auto& [base, inflection] : bases)
            for (const std::string& gloss : glosses(base, partOf(inflection)))
                offer(PhraseInflector(inflection, answer_, knowledge_).inflect(gloss));
        for (const Sense& sense : commonSenses(answer_, std::nullopt))
            offer(exampleWithGap(sense));
        // What cannot be inflected still makes a fair clue if it names the form.
        if (clues_.empty())
            for (const auto& [base, inflection] : bases)
                for (const std::string& gloss : glosses(base, partOf(inflection)))
                    offer(gloss + std::string(labelOf(inflection)));
        return std::move(clues_);
    }

private:
    std::vector<std::string> ownCues(const std::string& word) const {
        const std::vector<Cues> cues = definitions_.cues(word);
        return !cues.empty() && cues.front().form.empty() ? cues.front().texts : std::vector<std::string>();
    }

    bool hasSameWords(const Sense& sense) const {
        return std::ranges::count(sense.lemma, ' ') == std::ranges::count(spelling_, ' ');
    }

    std::vector<Sense> commonSenses(const std::string& word, std::optional<PartOfSpeech> part) const {
        std::vector<Sense> senses = definitions_.senses(word);
        std::erase_if(senses, [&](const Sense& sense) {
            return !sense.form.empty() || sense.part != part.value_or(sense.part) || isCoarse(sense);
        });
        const auto fits = std::bind_front(&ClueCollector::hasSameWords, this);
        if (std::ranges::any_of(senses, fits))
            std::erase_if(senses, std::not_fn(fits));
        senses.resize(std::min(senses.size(), mostSenses));
        return senses;
    }

    /// The definitions and familiar synonyms of the word's own senses.
    std::vector<std::string> glosses(const std::string& word, std::optional<PartOfSpeech> part) const {
        std::vector<std::string> texts;
        for (const Sense& sense : commonSenses(word, part)) {
            if (std::string text = shortDefinition(sense.text); !text.empty())
                texts.push_back(std::move(text));
            std::ranges::copy_if(sense.synonyms, std::back_inserter(texts),
                                 [&](const std::string& synonym) { return isFamiliar(synonym); });
        }
        return texts;
    }

    bool isFamiliar(const std::string& word) const {
        const auto id = knowledge_.words.find(gridForm(word));
        return id && knowledge_.words.score(*id) >= standard_.lowestSynonymScore;
    }

    bool showsAnswer(const std::string& text) const {
        const auto shown = findGiveAway(text, spelling_, {}, definitions_);
        if (guard_.spoils(text) || (shown && !shown->isPartial))
            return true;
        // Words that start alike are usually related, as "nebula" is to NEBULOUS.
        constexpr std::size_t tellingStart = 5;
        const auto startsAlike = [&](const ClueWord& word) {
            return answer_.size() >= tellingStart &&
                   word.letters.starts_with(answer_.substr(0, tellingStart));
        };
        return !standard_.allowsRelatives && (shown || std::ranges::any_of(splitClue(text, {}), startsAlike));
    }

    void offer(const std::optional<std::string>& text) {
        if (text && !text->empty() && text->size() <= standard_.longest && !showsAnswer(*text) &&
            keys_.insert(comparisonKey(*text)).second)
            clues_.push_back(capitalised(*text));
    }

    Standard standard_;
    std::string_view spelling_;
    std::string answer_;
    const Knowledge& knowledge_;
    const Definitions& definitions_;
    SpoilerGuard guard_;
    std::set<std::string> keys_;
    std::vector<std::string> clues_;
};

} // namespace

std::vector<std::string> cluesFor(std::string_view spelling, const Knowledge& knowledge) {
    std::vector<std::string> clues = ClueCollector(spelling, knowledge, usualStandard).collect();
    return clues.empty() ? ClueCollector(spelling, knowledge, lastResort).collect() : clues;
}

} // namespace cwh

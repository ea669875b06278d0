#include "clues/clue_evidence.h"

#include "base/text.h"
#include "clues/cue_matcher.h"
#include "meanings/definitions.h"

#include <fmt/format.h>

#include <algorithm>

namespace cwh {
namespace {

std::vector<Probe> probesOf(const ClueReading& clue, const Meanings& meanings) {
    std::vector<ClueKey> keys = clue.keys;
    for (ClueKey& key : keys)
        if (meanings.vector(key.term).empty())
            key.term = meanings.stem(key.term);
    std::erase_if(keys, [&](const ClueKey& key) { return meanings.vector(key.term).empty(); });
    if (keys.empty())
        return {};
    std::ranges::stable_sort(keys, std::greater(), &ClueKey::share);

    WordVector whole{};
    for (const ClueKey& key : keys)
        addVector(whole, meanings.vector(key.term), key.share);

    std::vector<Probe> probes{Probe(whole)};
    for (const ClueKey& key : std::span(keys).first(std::min(keys.size(), mostWordProbes))) {
        WordVector single{};
        addVector(single, meanings.vector(key.term), 1);
        probes.emplace_back(single);
    }
    return probes;
}

struct Wording {
    Feature tie;
    /// The minimum strength at which the tie is reported.
    float least;
    /// Followed by the part of the clue that the tie comes from.
    std::string_view text;
};

/// Most informative first.
constexpr std::array wordings{
    Wording{Feature::Synonym, 0.1F, "synonym of "},
    Wording{Feature::CueSynonym, 0.1F, "close to "},
    Wording{Feature::Opposite, 0.1F, "opposite of "},
    Wording{Feature::FullDefinition, 0.6F, "its definition matches"},
    Wording{Feature::GoesWithName, 0.5F, "goes with "},
    Wording{Feature::KindOfWord, 0.5F, "a kind of "},
    Wording{Feature::Thesaurus, 0.1F, "close to "},
    Wording{Feature::Related, 0.1F, "close to "},
    Wording{Feature::SynonymOfWord, 0.2F, "synonym of "},
    Wording{Feature::ThesaurusOfWord, 0.3F, "close to "},
    Wording{Feature::RelatedToWord, 0.2F, "related to "},
    Wording{Feature::Definition, 0.4F, "its definition matches"},
    Wording{Feature::InDefinitionOfWord, 0.2F, "helps to define "},
    Wording{Feature::InCueOfWord, 0.4F, "goes with "},
    Wording{Feature::Collocation, 0.2F, "often seen with "},
    Wording{Feature::SharedThesaurus, 0.3F, "related to "},
};

} // namespace

ClueEvidence::ClueEvidence(ClueReading reading, Meanings meanings, const WordList& list, Load load)
    : clue_(std::move(reading)), meanings_(std::move(meanings)), ties_(clue_, meanings_),
      completions_(clue_, list), probes_(probesOf(clue_, meanings_)) {
    if (!probes_.empty() && load == Load::ManyWords)
        senseCosines_ = meanings_.senseCosines(probes_.front());
}

const Ties* ClueEvidence::strongerTies(TermId id, Feature tie) const {
    const Ties* own = ties_.of(id);
    const Ties* base =
        static_cast<std::size_t>(tie) < sharedTieCount ? ties_.of(meanings_.term(id).base) : nullptr;
    return !own || (base && base->strengths[tie] > own->strengths[tie]) ? base : own;
}

std::string_view ClueEvidence::likestCue(TermId id) const {
    CueMatcher matcher(clue_, meanings_);
    const TermId base = meanings_.term(id).base;
    const CuesFit own = matcher.fit(meanings_.cues(id));
    const CuesFit inherited = matcher.fit(meanings_.cues(base));
    const bool fromBase = inherited.likeness > own.likeness;
    const auto texts = split(meanings_.line(MeaningTable::CueTexts, fromBase ? base : id), '|');
    const auto number = static_cast<std::size_t>((fromBase ? inherited : own).likest);
    return number < texts.size() ? texts[number] : "";
}

std::string ClueEvidence::reason(const Analysis& word, const Features& features) const {
    // A clue's first word is always capitalised, so lower-case it unless it is the clue's name.
    const auto quoted = [&](const std::string& text) {
        const bool opensClue = text.starts_with(clue_.words.front().text) && text != clue_.name.text;
        return opensClue ? lowerCase(text) : text;
    };
    const bool follows = features[Feature::FollowsInBlank] > 0;
    const bool precedes = features[Feature::PrecedesInBlank] > 0;
    if (features[Feature::CompletesPhrase] > 0 && !follows && !precedes)
        return "completes the phrase";
    if (follows || precedes)
        return fmt::format("completes '{}___{}'", follows ? quoted(clue_.beforeBlank.text) + ' ' : "",
                           precedes ? ' ' + clue_.afterBlank.text : "");
    if (features[Feature::Joins] > 0)
        return "joins with " + quoted(clue_.joined.text);

    constexpr float tellingLikeness = 0.25F;
    if (features[Feature::CueLikeness] >= tellingLikeness && features[Feature::Synonym] == 0)
        return withLongGap(likestCue(word.whole));

    for (const auto& [tie, least, text] : wordings)
        if (const Ties* ties = strongerTies(word.whole, tie); ties && features[tie] >= least)
            return std::string(text) + quoted(ties_.source(*ties, tie));
    const bool near = features[Feature::VeryNearClue] > 0 || features[Feature::SenseVeryNearClue] > 0;
    return near ? "near in meaning" : "";
}

} // namespace cwh

#include "cryptic/ideas/hidden_carriers.h"

#include "base/spelling.h"
#include "base/text.h"
#include "words/matcher.h"

#include <algorithm>
#include <set>

namespace cwh {
namespace {

/// Runs start with one of this many commonest words.
constexpr TermId carrierStarts = 30'000;
constexpr std::size_t mostCarrierWords = 4;
/// A listed phrase with this score is as good as the best pair of words.
constexpr float scoreOfFullWorth = 55;
constexpr float leastCarrierWorth = 0.2F;

struct Carrier {
    std::string spelling;
    /// How natural it is, up to about 1.
    float worth = 0;
};

bool isPlainText(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

class CarrierFinder {
public:
    explicit CarrierFinder(const IdeaWords& words)
        : words_(words), meanings_(words.meanings()), answer_(words.answer()) {}

    std::vector<Carrier> find() && {
        addListedPhrases();
        for (TermId first = 0; first < std::min<std::size_t>(carrierStarts, meanings_.termCount()); ++first) {
            const std::string_view word = meanings_.spelling(first);
            for (std::size_t held = 1; held < std::min(word.size(), answer_.size()); ++held)
                if (word.ends_with(answer_.substr(0, held)))
                    extend({first}, held, 1);
        }
        std::ranges::stable_sort(found_, std::greater(), &Carrier::worth);
        return std::move(found_);
    }

private:
    void addListedPhrases() {
        const WordList& list = words_.list();
        const Pattern pattern = parsePattern("?*" + std::string(answer_) + "*?");
        for (const WordId phrase : match(list, pattern, words_.filter()).best)
            add(std::string(list.displayView(phrase)),
                static_cast<float>(list.score(phrase)) / scoreOfFullWorth);
    }

    /// The run's words hold this many of the answer's letters.
    void extend(std::vector<TermId> run, std::size_t held, float worth) {
        const std::string_view rest = answer_.substr(held);
        const TermId last = run.back();
        run.emplace_back();
        for (const Link next : meanings_.links(MeaningTable::FollowingWords, last)) {
            const std::string_view word = meanings_.spelling(next.target);
            const bool ends = word.size() > rest.size() && word.starts_with(rest);
            const bool goesOn =
                word.size() < rest.size() && rest.starts_with(word) && run.size() < mostCarrierWords;
            if (!ends && !goesOn)
                continue;
            run.back() = next.target;
            const float longerWorth = std::min(worth, worthOfLastLink(run, next));
            if (ends)
                addRun(run, longerWorth);
            else
                extend(run, held + word.size(), longerWorth);
        }
    }

    /// A pair is natural if it is common, and much commoner than chance would make it.
    float worthOfLastLink(const std::vector<TermId>& run, Link link) const {
        constexpr float zipfOfEverything = 9;
        constexpr float strongestBond = 4;
        constexpr float listedWorth = 0.15F;
        constexpr float unattestedShare = 0.5F;
        const auto before = run.rbegin() + 1;
        const float pairZipf = static_cast<float>(link.note & ~listedPair) / pairStepsPerZipf;
        const float byChance =
            meanings_.term(*before).zipf() + meanings_.term(link.target).zipf() - zipfOfEverything;
        const float bond = std::clamp((pairZipf - byChance) / strongestBond, 0.0F, 1.0F);
        const float worth =
            (bond + pairZipf / strongestBond) / 2 + (link.note & listedPair ? listedWorth : 0);
        const bool isAttested = run.size() < 3 || meanings_.hasTriple(before[1], *before, link.target);
        return isAttested ? worth : worth * unattestedShare;
    }

    void addRun(const std::vector<TermId>& run, float worth) {
        std::string spelling;
        for (const TermId term : run) {
            const std::optional<std::string_view> word = words_.spellingOf(meanings_.spelling(term));
            if (!word)
                return;
            spelling += (spelling.empty() ? "" : " ") + std::string(*word);
        }
        const std::optional<WordId> listed = words_.list().find(gridForm(spelling));
        if (listed && words_.list().flags(*listed).offensive)
            return;
        const float substance = std::min(informationIn(run.front()), informationIn(run.back()));
        const float rarity = std::max(words_.rarity(meanings_.spelling(run.front())),
                                      words_.rarity(meanings_.spelling(run.back())));
        add(std::move(spelling), worth * (1 + substance) / 2 * (1 - rarity / 2));
    }

    void add(std::string spelling, float worth) {
        if (worth >= leastCarrierWorth && isPlainText(spelling) && hidesWell(wordsOfSpelling(spelling)))
            found_.push_back({std::move(spelling), worth});
    }

    /// Whether the answer starts inside one word and ends inside another, and is broken in a new place.
    bool hidesWell(const std::vector<std::string>& words) const {
        std::string letters;
        std::vector<std::size_t> breaks{0};
        for (const std::string& word : words)
            breaks.push_back((letters += word).size());
        const std::size_t begin = letters.find(answer_);
        const std::size_t end = begin + answer_.size();
        const auto isEdge = [&](std::size_t place) { return place == begin || place == end; };
        const auto isNew = [&](std::size_t place) {
            return place > begin && place < end && !words_.breaksAt(place - begin);
        };
        const auto restates = [&](const std::string& word) { return words_.shareStem(word, answer_); };
        return std::ranges::none_of(breaks, isEdge) && std::ranges::any_of(breaks, isNew) &&
               std::ranges::none_of(words, restates);
    }

    const IdeaWords& words_;
    const Meanings& meanings_;
    std::string_view answer_;
    std::vector<Carrier> found_;
};

std::string withAnswerInCapitals(std::string_view spelling, std::string_view answer) {
    const std::size_t begin = gridForm(spelling).find(answer);
    std::string text;
    std::size_t place = 0;
    for (const char& symbol : spelling) {
        const std::string letter = gridForm({&symbol, 1});
        const bool isHidden = !letter.empty() && place >= begin && place < begin + answer.size();
        text += isHidden ? letter : lowerCase({&symbol, 1});
        place += letter.size();
    }
    return text;
}

} // namespace

std::vector<std::string> hiddenCarriers(const IdeaWords& words) {
    std::vector<std::string> carriers;
    std::set<std::string> openings;
    std::set<std::string> closings;
    for (const Carrier& carrier : CarrierFinder(words).find()) {
        const std::vector<std::string> parts = wordsOfSpelling(carrier.spelling);
        if (openings.contains(parts.front()) || closings.contains(parts.back()))
            continue;
        openings.insert(parts.front());
        closings.insert(parts.back());
        carriers.push_back(withAnswerInCapitals(carrier.spelling, words.answer()));
    }
    return carriers;
}

} // namespace cwh

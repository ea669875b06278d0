#include "cryptic/word_links.h"

#include "base/spelling.h"
#include "meanings/cryptic_tables.h"

#include <algorithm>
#include <cmath>

namespace cwh::cryptic {
namespace {

// Limits on the walk's breadth, whatever the data.
constexpr std::size_t sensesFollowed = 40;
constexpr std::size_t linksFollowed = 1500;
constexpr std::size_t kindsOfKindFollowed = 60;
constexpr std::size_t mentionsFollowed = 600;
constexpr int placesFollowed = 8;
/// Setters seldom build with a rarer word, unless a table has it.
constexpr TermId usualTerms = 70'000;

float strengthOfSense(std::uint32_t rank) {
    return 0.4F + 1.8F / static_cast<float>(rank + 3);
}

class LinkWalk {
public:
    LinkWalk(std::string_view phrase, const Meanings& meanings) : meanings_(meanings) {
        links_.reserve(linksFollowed);
        throughTables(phrase);
        if (const TermId id = meanings.find(phrase); id != noTerm) {
            throughSenses(id);
            throughLists(id);
        }
    }

    WordLinks links() && { return std::move(links_); }

private:
    Tally<Likeness>& featuresOf(std::string_view letters) {
        const auto [found, isNew] = links_.try_emplace(letters);
        if (isNew)
            found->second.term = meanings_.find(letters);
        return found->second.features;
    }

    void link(TermId id, Likeness feature, float strength) {
        if (id >= meanings_.termCount() || (id >= usualTerms && id < meanings_.vectorCount()))
            return;
        LinkedWord& word = links_[meanings_.spelling(id)];
        word.term = id;
        word.features[feature] = std::max(word.features[feature], strength);
    }

    void linkSense(std::uint32_t sense, Likeness feature, float strength) {
        for (const Link member : meanings_.links(MeaningTable::TermsOfSense, sense).first(sensesFollowed))
            link(member.target, feature, strength * strengthOfSense(member.note));
    }

    void addStock(const StockPiece& piece) {
        using enum Likeness;
        const auto [table, rank] =
            piece.table == StockPiece::Table::Abbreviations ? std::pair(AbbreviationTable, AbbreviationRank)
            : piece.table == StockPiece::Table::Pieces      ? std::pair(PieceTable, PieceRank)
                                                            : std::pair(PhraseTable, PhraseRank);
        Tally<Likeness>& features = featuresOf(piece.letters);
        // The pieces come best first.
        if (features[table] == 0)
            features[rank] = std::log1p(static_cast<float>(piece.rank));
        features[table] = features[AnyTable] = 1;
    }

    /// Two words that are listed with the same others are likely to mean the same.
    void addPathsThrough(std::string_view word) {
        for (const StockPiece& piece : piecesFor(word, meanings_))
            ++featuresOf(piece.letters)[Likeness::TablePaths];
    }

    void throughTables(std::string_view phrase) {
        constexpr std::size_t shortestWord = 3;
        for (const StockPiece& piece : piecesFor(phrase, meanings_)) {
            addStock(piece);
            if (piece.rank < placesFollowed && piece.letters.size() >= shortestWord)
                addPathsThrough(piece.letters);
        }
        if (phrase.size() < shortestWord)
            return;
        for (const std::string_view other : phrasesFor(phrase, meanings_)) {
            const std::string letters = gridForm(other);
            link(meanings_.find(letters), Likeness::TableBackwards, 1);
            addPathsThrough(letters);
        }
    }

    PackedArray<Link> relationsOf(std::uint32_t sense) const {
        return meanings_.links(MeaningTable::Relations, sense).first(linksFollowed);
    }

    void throughSenses(TermId id) {
        for (const Link sense : meanings_.links(MeaningTable::SensesOfTerm, id).first(sensesFollowed)) {
            const float strength = strengthOfSense(sense.note);
            linkSense(sense.target, Likeness::SameSense, strength);
            for (const Link other : relationsOf(sense.target).first(mentionsFollowed)) {
                if (other.note & Broader)
                    linkSense(other.target, Likeness::BroaderSense, strength);
                else if (other.note & Similar)
                    linkSense(other.target, Likeness::SimilarSense, strength);
                else if (other.note & Narrower)
                    linkKinds(other.target, strength);
            }
        }
        for (const Link sense : meanings_.links(MeaningTable::SensesOfStem, id).first(mentionsFollowed))
            if (sense.note & InDefinition)
                linkSense(sense.target, Likeness::InDefinition, 1);
    }

    void linkKinds(std::uint32_t sense, float strength) {
        linkSense(sense, Likeness::NarrowerSense, strength);
        for (const Link other : relationsOf(sense).first(kindsOfKindFollowed))
            if (other.note & Narrower)
                linkSense(other.target, Likeness::NarrowerSense, strength / 2);
    }

    void throughLists(TermId id) {
        const PackedArray<Link> neighbours = meanings_.links(MeaningTable::Thesaurus, id);
        const float size = std::log1p(static_cast<float>(neighbours.size()));
        for (const Link other : neighbours.first(linksFollowed)) {
            link(other.target,
                 other.note == (Lists | ListedBy) ? Likeness::MutualThesaurus : Likeness::Thesaurus, 1);
            link(other.target, Likeness::ThesaurusSize, size);
        }
        for (const Link other : meanings_.links(MeaningTable::CueSynonyms, id).first(linksFollowed))
            link(other.target, Likeness::CueSynonym, 1);
        for (const Link other : meanings_.links(MeaningTable::CuedByStem, id).first(mentionsFollowed))
            link(other.target, Likeness::InCues, 1);
    }

    const Meanings& meanings_;
    WordLinks links_;
};

void addInflections(WordLinks& links, const Term& inflection, const Meanings& meanings) {
    const WordLinks ofBase = LinkWalk(meanings.spelling(inflection.base), meanings).links();
    std::vector<bool> isLinked(meanings.termCount());
    for (const auto& [letters, word] : ofBase)
        if (word.term < isLinked.size())
            isLinked[word.term] = true;
    for (TermId id = 0; id < std::min<std::size_t>(2 * usualTerms, meanings.termCount()); ++id) {
        const Term term = meanings.term(id);
        if ((term.endings & inflection.endings) == 0 || term.base >= isLinked.size() || !isLinked[term.base])
            continue;
        const auto base = ofBase.find(meanings.spelling(term.base));
        if (base == ofBase.end())
            continue;
        const auto [found, isNew] = links.try_emplace(meanings.spelling(id), LinkedWord{id});
        auto& own = found->second.features.values;
        std::ranges::transform(own, base->second.features.values, own.begin(), std::ranges::max);
        found->second.features[Likeness::Inflected] = isNew;
    }
}

} // namespace

WordLinks linksOf(std::string_view phrase, const Meanings& meanings) {
    WordLinks links = LinkWalk(phrase, meanings).links();
    if (const Term term = meanings.term(meanings.find(phrase)); term.base != noTerm)
        addInflections(links, term, meanings);
    links.erase(phrase);
    return links;
}

} // namespace cwh::cryptic

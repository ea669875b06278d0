#include "cryptic/ideas/answer_cuts.h"

#include "cryptic/ideas/idea_pieces.h"

#include <algorithm>
#include <map>

namespace cwh {
namespace {

/// The search is cubic in the answer's length, and a longer answer would need too many pieces anyway.
constexpr std::size_t longestCutAnswer = 25;
constexpr int cutsKeptOfKind = 30;
/// An idea that needs a whole piece more than the best of its kind is only clutter.
constexpr float widestCostGap = 1;

/// Pieces that make some of the answer's letters. To stay easy to clue, it has at most one container or one
/// reversed run.
struct AnswerCut {
    WordplayIdea::Kind kind = WordplayIdea::Kind::Charade;
    std::vector<PricedPiece> pieces{};
    float cost = 0;
};

/// Extends cuts from left to right, keeping the best that reach each place.
class AnswerCutter {
public:
    explicit AnswerCutter(const IdeaWords& words) : words_(words), answer_(words.answer()), pieces_(words) {}

    std::vector<AnswerCut> cuts() {
        std::vector<std::vector<AnswerCut>> reaching(answer_.size() + 1);
        reaching.front().emplace_back();
        for (std::size_t begin = 0; begin < answer_.size(); ++begin) {
            keepBest(reaching[begin]);
            for (std::size_t end = begin + 1; end <= answer_.size() && !reaching[begin].empty(); ++end)
                extend(reaching[begin], stepsFor(answer_.substr(begin, end - begin)), reaching[end]);
        }
        keepBest(reaching.back());
        return std::move(reaching.back());
    }

private:
    using Kind = WordplayIdea::Kind;
    using Role = IdeaPiece::Role;

    static void keepBest(std::vector<AnswerCut>& cuts) {
        std::ranges::stable_sort(cuts, {}, &AnswerCut::cost);
        std::map<Kind, int> counts;
        std::erase_if(cuts, [&](const AnswerCut& cut) { return ++counts[cut.kind] > cutsKeptOfKind; });
    }

    /// The ways to make these letters with one piece, or with one piece inside another.
    std::vector<AnswerCut> stepsFor(const std::string& letters) {
        std::vector<AnswerCut> steps;
        if (const auto plain = pieces_.find(letters, Role::Plain))
            steps.push_back({Kind::Charade, {*plain}, plain->cost});
        if (const auto turned = pieces_.find(letters, Role::Reversed))
            steps.push_back({Kind::Reversal, {*turned}, turned->cost});
        for (std::size_t from = 1; from < letters.size(); ++from)
            for (std::size_t to = from + 1; to < letters.size(); ++to)
                if (const auto outer =
                        pieces_.find(letters.substr(0, from) + letters.substr(to), Role::Outer))
                    addContainers(*outer, letters.substr(from, to - from), steps);
        return steps;
    }

    void addContainers(const PricedPiece& outer, const std::string& inside, std::vector<AnswerCut>& steps) {
        constexpr float turnedInsideCost = 0.4F;
        for (const Role role : {Role::Plain, Role::Reversed})
            if (const auto inner = pieces_.find(inside, role))
                steps.push_back({Kind::Container,
                                 {outer, *inner},
                                 outer.cost + inner->cost + (role == Role::Reversed ? turnedInsideCost : 0)});
    }

    void extend(const std::vector<AnswerCut>& starts, const std::vector<AnswerCut>& steps,
                std::vector<AnswerCut>& cuts) const {
        for (const AnswerCut& step : steps) {
            for (const AnswerCut& start : starts) {
                if (start.cost + step.cost > budget() || !canFollow(start, step))
                    continue;
                AnswerCut& cut = cuts.emplace_back(start);
                cut.kind = start.kind == Kind::Charade ? step.kind : start.kind;
                cut.pieces.insert(cut.pieces.end(), step.pieces.begin(), step.pieces.end());
                cut.cost += step.cost;
            }
        }
    }

    /// A longer answer can afford more pieces.
    float budget() const {
        constexpr float least = 2.4F;
        constexpr float perLetter = 0.3F;
        constexpr float most = 7;
        return std::min(least + perLetter * static_cast<float>(answer_.size()), most);
    }

    bool canFollow(const AnswerCut& start, const AnswerCut& step) const {
        if (start.pieces.empty())
            return true;
        const PricedPiece& last = start.pieces.back();
        if (step.kind == Kind::Charade) // PET + S says no more than PETS.
            return last.piece.role != Role::Plain ||
                   !words_.shareStem(last.letters, last.letters + step.pieces.front().letters);
        const bool turnsTogether =
            start.kind == Kind::Reversal && step.kind == Kind::Reversal && last.piece.role == Role::Reversed;
        return start.kind == Kind::Charade || turnsTogether;
    }

    const IdeaWords& words_;
    const std::string& answer_;
    IdeaPieces pieces_;
};

} // namespace

std::vector<WordplayIdea> cutAnswer(const IdeaWords& words) {
    if (words.answer().size() > longestCutAnswer)
        return {};
    std::vector<WordplayIdea> ideas;
    std::map<WordplayIdea::Kind, float> leastCosts;
    for (const AnswerCut& cut : AnswerCutter(words).cuts()) {
        if (cut.cost > leastCosts.try_emplace(cut.kind, cut.cost).first->second + widestCostGap)
            continue;
        WordplayIdea idea{cut.kind, {}};
        for (const PricedPiece& priced : cut.pieces)
            idea.pieces.push_back(priced.piece);
        // One container can be reached in two ways, where a letter is repeated.
        if (std::ranges::find(ideas, idea) == ideas.end())
            ideas.push_back(std::move(idea));
    }
    return ideas;
}

} // namespace cwh

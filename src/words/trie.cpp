#include "words/trie.h"

#include "base/error.h"

#include <algorithm>
#include <array>
#include <queue>

namespace cwh {
namespace {

/// The words below one node, which share `depth` letters.
struct Branch {
    std::span<const TrieWord> words;
    std::size_t depth;
};

} // namespace

std::vector<TrieNode> buildTrie(std::span<const TrieWord> words) {
    std::vector<TrieNode> nodes(1);
    // Natural languages need fewer than two nodes per word, so this avoids reallocation.
    nodes.reserve(2 * words.size());
    std::queue<Branch> waiting({{words, 0}});
    for (std::size_t node = 0; !waiting.empty(); ++node, waiting.pop()) {
        auto [left, depth] = waiting.front();
        nodes[node].firstChild = nodes.size();
        if (left.size() == 1 || (!left.empty() && left.front().spelling.size() == depth)) {
            nodes[node].word = left.front().id;
            left = left.subspan(1);
        }
        while (!left.empty()) {
            const Symbol symbol = left.front().spelling[depth];
            const auto end = std::ranges::find_if(
                left, [symbol, at = depth](const TrieWord& word) { return word.spelling[at] != symbol; });
            nodes.push_back({symbol, 0, {}});
            waiting.push({{left.begin(), end}, depth + 1});
            left = {end, left.end()};
        }
        if (nodes.size() >> TrieNode::childBits != 0)
            fail("the list has too many long words that start alike");
    }
    nodes.push_back({0, static_cast<std::uint32_t>(nodes.size()), {}});
    return nodes;
}

bool isValidTrie(std::span<const TrieNode> nodes, std::span<const std::uint32_t> counts) {
    if (nodes.size() < 2 || nodes.back().firstChild != nodes.size() - 1)
        return false;
    for (std::size_t node = 0; node + 1 < nodes.size(); ++node) {
        const std::size_t firstChild = nodes[node].firstChild;
        const WordId word = nodes[node].word;
        if (firstChild <= node || firstChild > nodes[node + 1].firstChild || word.length >= counts.size())
            return false;
        if (word.index >= counts[word.length] + (word.length == 0 ? 1 : 0))
            return false;
    }
    return true;
}

struct Trie::RackWalk {
    std::array<int, Alphabet::maxSize> left{};
    std::vector<WordId> found;

    bool canSpell(Spelling tail) {
        bool enough = true;
        for (const Symbol symbol : tail)
            enough &= --left[symbol] >= 0;
        for (const Symbol symbol : tail)
            ++left[symbol];
        return enough;
    }
};

Trie::Trie(std::span<const TrieNode> nodes, std::function<Spelling(WordId)> spell)
    : nodes_(nodes), spell_(std::move(spell)) {}

std::optional<WordId> Trie::find(Spelling word) const {
    const TrieNode* node = descend(word);
    if (node == nullptr || word.empty() || node->word.length != word.size())
        return std::nullopt;
    return node->word;
}

bool Trie::hasPrefix(Spelling prefix) const {
    return descend(prefix) != nullptr;
}

std::vector<WordId> Trie::wordsFrom(Spelling rack) const {
    RackWalk walk;
    for (const Symbol symbol : rack)
        ++walk.left[symbol];
    collect(nodes_.front(), 0, walk);
    return std::move(walk.found);
}

std::span<const TrieNode> Trie::childrenOf(const TrieNode& node) const {
    return nodes_.subspan(node.firstChild, (&node)[1].firstChild - node.firstChild);
}

const TrieNode* Trie::descend(Spelling prefix) const {
    const TrieNode* node = nodes_.data();
    for (std::size_t depth = 0; !childrenOf(*node).empty(); ++depth) {
        if (depth == prefix.size())
            return node;
        const auto children = childrenOf(*node);
        const auto child = std::ranges::find_if(
            children, [&](const TrieNode& next) { return next.symbol == prefix[depth]; });
        if (child == children.end())
            return nullptr;
        node = &*child;
    }
    if (node->word.length == 0 || node->word.length < prefix.size())
        return nullptr;
    return std::ranges::equal(prefix, spell_(node->word).first(prefix.size())) ? node : nullptr;
}

void Trie::collect(const TrieNode& node, std::size_t depth, RackWalk& walk) const {
    const std::size_t length = node.word.length;
    if (length != 0 && (length <= depth || walk.canSpell(spell_(node.word).subspan(depth))))
        walk.found.push_back(node.word);
    for (const TrieNode& child : childrenOf(node)) {
        if (walk.left[child.symbol] == 0)
            continue;
        --walk.left[child.symbol];
        collect(child, depth + 1, walk);
        ++walk.left[child.symbol];
    }
}

} // namespace cwh

#include "words/compiled_list.h"

#include "base/error.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace cwh {
namespace {

/// Verifying a section pages in all of it, but a search reads little. Larger lists release the pages again.
constexpr std::size_t residentListLimit = std::size_t{24} << 20;

[[noreturn]] void failDamaged() {
    fail("the compiled word list is damaged");
}

template <typename T>
std::span<const T> arrayIn(std::string_view bytes, std::size_t begin, std::size_t end) {
    return {reinterpret_cast<const T*>(bytes.data() + begin), (end - begin) / sizeof(T)};
}

std::span<const TrieNode> trieNodesIn(std::string_view bytes) {
    return arrayIn<TrieNode>(bytes, 0, bytes.size());
}

std::size_t displayTextStart(int count) {
    return sizeof(std::uint32_t) * (count + 1);
}

/// Works on rows of fixed width, which compilers turn into vector code.
template <typename T>
bool allBelow(std::span<const T> values, std::size_t bound) {
    std::array<T, blockBytes / sizeof(T)> largest{};
    for (; values.size() >= largest.size(); values = values.subspan(largest.size()))
        for (std::size_t lane = 0; lane < largest.size(); ++lane)
            largest[lane] = std::max(largest[lane], values[lane]);
    std::ranges::transform(values, largest, largest.begin(), [](T a, T b) { return std::max(a, b); });
    return std::ranges::max(largest) < bound;
}

bool hasClearPadding(const LengthIndex& index) {
    const BitBlock used = firstBits(index.count, index.blocks).back();
    BitBlock seen{};
    for (std::size_t last = index.blocks - 1; last < index.positional.size(); last += index.blocks)
        seen |= index.positional[last] & ~used;
    return !seen.any();
}

bool areValidDisplays(std::string_view bytes, int count) {
    const std::size_t textStart = displayTextStart(count);
    if (bytes.size() < textStart)
        return false;
    const auto starts = arrayIn<std::uint32_t>(bytes, 0, textStart);
    return std::ranges::is_sorted(starts) && starts.back() == bytes.size() - textStart;
}

} // namespace

CompiledList::CompiledList(std::string_view bytes, Recompile rebuild)
    : memory_(bytes.size() / sizeof(BitBlock) + 1), rebuild_(std::move(rebuild)) {
    auto* aligned = reinterpret_cast<char*>(memory_.data());
    bytes_ = {aligned, bytes.copy(aligned, bytes.size())};
    readHeader();
}

CompiledList::CompiledList(const std::filesystem::path& path, Recompile rebuild)
    : file_(std::in_place, path), bytes_(file_->bytes()), rebuild_(std::move(rebuild)) {
    readHeader();
}

void CompiledList::readHeader() {
    if (bytes_.size() < sizeof header_)
        failDamaged();
    std::memcpy(&header_, bytes_.data(), sizeof header_);
    if (header_.version != compiledVersion)
        fail("the compiled word list is of another version");
    if (header_.totalSize != bytes_.size() || header_.noteSize > bytes_.size() - sizeof header_ ||
        header_.checksum != headerChecksum(bytes_, header_.noteSize) ||
        header_.alphabetSize > Alphabet::maxSize || header_.counts[0] != 0)
        failDamaged();

    alphabet_ = Alphabet({header_.letters.data(), header_.alphabetSize});
    for (int length = 1; length <= maxWordLength; ++length) {
        const std::uint32_t count = header_.counts[length];
        // Callers size their arrays by these counts before any section is checked.
        if (std::cmp_greater(count, std::min<std::size_t>(maxListEntries, bytes_.size()) - size_))
            failDamaged();
        size_ += static_cast<int>(count);
        if (count != 0)
            maxLength_ = length;
    }
}

int CompiledList::countOfLength(int length) const {
    return length >= 1 && length <= maxLength_ ? static_cast<int>(header_.counts[length]) : 0;
}

const LengthIndex& CompiledList::ofLength(int length) const {
    if (countOfLength(length) == 0)
        return indexes_[0];
    section(wordSection(length));
    return indexes_[length];
}

std::string_view CompiledList::display(WordId id) const {
    const std::string_view bytes = section(displaySection(id.length));
    const std::size_t textStart = displayTextStart(countOfLength(id.length));
    const auto starts = arrayIn<std::uint32_t>(bytes, 0, textStart);
    return bytes.substr(textStart + starts[id.index], starts[id.index + 1] - starts[id.index]);
}

Trie CompiledList::trie() const {
    return {trieNodesIn(section(trieSection)),
            [this](WordId id) { return ofLength(id.length).word(id.index); }};
}

std::string_view CompiledList::section(int number) const {
    if (!ready_[number].load(std::memory_order_acquire)) {
        const std::scoped_lock lock(mutex_);
        if (!ready_[number].load(std::memory_order_relaxed)) {
            sections_[number] = verified(number);
            if (number != trieSection && number <= wordSection(maxWordLength))
                indexes_[number] = indexOver(number, sections_[number]);
            ready_[number].store(true, std::memory_order_release);
        }
    }
    return sections_[number];
}

std::string_view CompiledList::verified(int number) const {
    const auto [offset, size, checksum] = header_.sections[number];
    if (offset % blockBytes != 0 || offset > bytes_.size() || size > bytes_.size() - offset)
        return rebuilt().section(number);
    const std::string_view bytes = bytes_.substr(offset, size);
    if (checksumOf(bytes) != checksum || !isValid(number, bytes))
        return rebuilt().section(number);
    if (file_ && bytes_.size() > residentListLimit)
        file_->release(bytes);
    return bytes;
}

bool CompiledList::isValid(int number, std::string_view bytes) const {
    if (number == trieSection)
        return isValidTrie(trieNodesIn(bytes), header_.counts);
    if (number >= displaySection(1))
        return areValidDisplays(bytes, countOfLength(number - displaySection(0)));
    if (bytes.size() != WordSectionLayout(number, countOfLength(number), alphabet_.size()).size)
        return false;
    const LengthIndex index = indexOver(number, bytes);
    return allBelow(index.letters, alphabet_.size()) && allBelow(index.ranks, size_) &&
           hasClearPadding(index);
}

LengthIndex CompiledList::indexOver(int length, std::string_view bytes) const {
    const int count = countOfLength(length);
    const WordSectionLayout at(length, count, alphabet_.size());
    return {.length = length,
            .count = count,
            .blocks = blocksFor(count),
            .alphabetSize = alphabet_.size(),
            .letters = arrayIn<Symbol>(bytes, at.letters, at.size),
            .scores = arrayIn<std::int32_t>(bytes, at.scores, at.ranks),
            .ranks = arrayIn<std::uint32_t>(bytes, at.ranks, at.letters),
            .offensive = arrayIn<BitBlock>(bytes, at.offensive, at.searchOnly),
            .searchOnly = arrayIn<BitBlock>(bytes, at.searchOnly, at.scores),
            .positional = arrayIn<BitBlock>(bytes, 0, at.offensive)};
}

const CompiledList& CompiledList::rebuilt() const {
    if (rebuild_ && !std::exchange(triedRebuild_, true)) {
        auto fresh = std::make_unique<const CompiledList>(std::string_view(rebuild_()), Recompile{});
        // Sections compiled from different words cannot be mixed.
        const auto sameContent = [](SectionPlace a, SectionPlace b) { return a.checksum == b.checksum; };
        if (fresh->header_.counts == header_.counts && fresh->alphabet_.letters() == alphabet_.letters() &&
            std::ranges::equal(fresh->header_.sections, header_.sections, sameContent))
            rebuilt_ = std::move(fresh);
    }
    if (!rebuilt_)
        failDamaged();
    return *rebuilt_;
}

} // namespace cwh

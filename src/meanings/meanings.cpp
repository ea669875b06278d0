#include "meanings/meanings.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>

namespace cwh {
namespace {

// No valid file comes near these limits. They bound the time spent on a corrupt one.
constexpr std::size_t mostProbes = 256;
constexpr std::size_t mostLinks = 1 << 17;
constexpr std::size_t mostCueWords = 256;

} // namespace

Meanings::Meanings(std::string_view bytes, std::shared_ptr<const void> owner) : owner_(std::move(owner)) {
    if (!bytes.starts_with(meaningsSignature))
        fail("these are not meanings that this version reads");
    bytes.remove_prefix(meaningsSignature.size());
    for (LineTable& table : tables_)
        table = LineTable::take(bytes);
    slots_ = PackedArray<TermId>(line(MeaningTable::Slots));
    terms_ = PackedArray<Term>(line(MeaningTable::Terms)).first(noTerm);
    vectors_ = line(MeaningTable::WordVectors);
}

Meanings::Meanings(const std::shared_ptr<const MappedFile>& file) : Meanings(file->bytes(), file) {
    file_ = file.get();
}

TermId Meanings::find(std::string_view gridForm) const {
    const std::size_t home = spellingHash(gridForm);
    for (std::size_t probe = 0; probe < std::min(mostProbes, slots_.size()); ++probe) {
        const TermId id = slots_[(home + probe) & (slots_.size() - 1)];
        if (id >= termCount())
            break;
        if (spelling(id) == gridForm)
            return id;
    }
    return noTerm;
}

PackedArray<CueWord> Meanings::cues(TermId id) const {
    return PackedArray<CueWord>(line(MeaningTable::Cues, id)).first(mostCueWords);
}

PackedArray<Link> Meanings::links(MeaningTable table, std::uint32_t from) const {
    return PackedArray<Link>(line(table, from)).first(mostLinks);
}

bool Meanings::hasTriple(TermId first, TermId middle, TermId last) const {
    const PackedArray<std::uint64_t> keys(line(MeaningTable::Triples, middle));
    const std::uint64_t key = tripleKey(first, last);
    const std::size_t low = partitionPoint(keys.size(), [&](std::size_t at) { return keys[at] < key; });
    return low < keys.size() && keys[low] == key;
}

std::vector<float> Meanings::senseCosines(const Probe& probe) const {
    const std::string_view senses = line(MeaningTable::SenseVectors);
    std::vector<float> cosines(senses.size() / packedVectorBytes);
    measureCosines(senses, {&probe, 1}, cosines);
    // Release the pages: they are read once per clue, and would be a fifth of the window's memory.
    if (file_ && !senses.empty())
        file_->release(senses);
    return cosines;
}

float Meanings::senseCosine(std::uint32_t sense, const Probe& probe) const {
    const std::string_view senses = line(MeaningTable::SenseVectors);
    float cosine = 0;
    if (sense < senses.size() / packedVectorBytes)
        measureCosines(senses.substr(sense * packedVectorBytes, packedVectorBytes), {&probe, 1},
                       {&cosine, 1});
    return cosine;
}

void Meanings::prefetch(TermId id) const {
    __builtin_prefetch(terms_.address(id));
    tables_[static_cast<std::size_t>(MeaningTable::SensesOfTerm)].prefetch(id);
    constexpr std::size_t cacheLine = 64;
    const std::string_view packed = vector(id);
    for (std::size_t at = 0; at < packed.size(); at += cacheLine)
        __builtin_prefetch(&packed[at]);
}

void Meanings::prefetchSenses(TermId id) const {
    __builtin_prefetch(line(MeaningTable::SensesOfTerm, id).data());
}

float informationIn(TermId id) {
    // Terms are numbered by their rank on the web, so this is a smoothed inverse frequency.
    constexpr float halfwayRank = 250;
    const auto rank = static_cast<float>(id + 1);
    return rank / (rank + halfwayRank);
}

} // namespace cwh

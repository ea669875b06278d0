#include "words/compiled_format.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace cwh {

static_assert(std::has_unique_object_representations_v<CompiledHeader>, "padding would enter the checksum");

WordSectionLayout::WordSectionLayout(int length, int count, int alphabetSize)
    : bitsetSize(sizeof(BitBlock) * blocksFor(count)), offensive(bitsetSize * length * alphabetSize),
      searchOnly(offensive + bitsetSize), scores(searchOnly + bitsetSize),
      ranks(scores + sizeof(std::int32_t) * count), letters(ranks + sizeof(std::uint32_t) * count),
      size(letters + sizeof(Symbol) * count * length + (count > 0 ? LengthIndex::letterSlack : 0)) {}

std::uint64_t checksumOf(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t headerChecksum(std::string_view compiled, std::size_t noteSize) {
    return checksumOf(
        compiled.substr(0, sizeof(CompiledHeader) + noteSize).substr(sizeof(CompiledHeader::checksum)));
}

void writeChecksums(std::string& compiled) {
    CompiledHeader header{};
    std::memcpy(&header, compiled.data(), sizeof header);
    for (SectionPlace& place : header.sections)
        place.checksum = checksumOf(std::string_view(compiled).substr(
            std::min<std::size_t>(place.offset, compiled.size()), place.size));
    std::memcpy(compiled.data(), &header, sizeof header);
    header.checksum = headerChecksum(compiled, std::min<std::size_t>(header.noteSize, compiled.size()));
    std::memcpy(compiled.data(), &header, sizeof header);
}

} // namespace cwh

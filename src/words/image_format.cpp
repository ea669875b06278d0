#include "words/image_format.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <type_traits>

namespace cwh {

static_assert(std::has_unique_object_representations_v<ImageHeader>, "padding would enter the checksum");

WordSectionLayout::WordSectionLayout(int length, int count, int alphabetSize)
    : bitsetSize(sizeof(BitBlock) * blocksFor(count)), offensive(bitsetSize * length * alphabetSize),
      searchOnly(offensive + bitsetSize), scores(searchOnly + bitsetSize),
      ranks(scores + sizeof(std::int32_t) * count), letters(ranks + sizeof(std::uint32_t) * count),
      size(letters + sizeof(Symbol) * count * length + (count > 0 ? LengthIndex::letterSlack : 0)) {}

std::uint64_t checksumOf(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t headerChecksum(std::string_view image, std::size_t noteSize) {
    return checksumOf(image.substr(0, sizeof(ImageHeader) + noteSize).substr(sizeof(ImageHeader::checksum)));
}

void sealImage(std::string& image) {
    ImageHeader header{};
    std::memcpy(&header, image.data(), sizeof header);
    for (SectionPlace& place : header.sections)
        place.checksum = checksumOf(
            std::string_view(image).substr(std::min<std::size_t>(place.offset, image.size()), place.size));
    std::memcpy(image.data(), &header, sizeof header);
    header.checksum = headerChecksum(image, std::min<std::size_t>(header.noteSize, image.size()));
    std::memcpy(image.data(), &header, sizeof header);
}

} // namespace cwh

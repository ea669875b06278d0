#include "library/digest.h"

#include <QtEndian>

#include <xxhash.h>

namespace cwh {

Digest& Digest::add(std::string_view text) {
    state_ = XXH3_64bits_withSeed(text.data(), text.size(), state_);
    return *this;
}

Digest& Digest::add(std::int64_t number) {
    const auto bytes = qToLittleEndian<qint64>(number);
    state_ = XXH3_64bits_withSeed(&bytes, sizeof bytes, state_);
    return *this;
}

} // namespace cwh

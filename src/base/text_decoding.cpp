#include "base/text.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace cwh {
namespace {

enum class ByteOrder : std::uint8_t { LittleEndian, BigEndian };

/// Drops leading ASCII eight bytes at a time.
void skipAsciiWords(std::string_view& bytes) {
    constexpr std::uint64_t highBits = 0x8080808080808080;
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        if (word & highBits)
            return;
    }
}

bool isValidUtf8(std::string_view bytes) {
    for (skipAsciiWords(bytes); !bytes.empty(); skipAsciiWords(bytes))
        if (!takeSymbol(bytes))
            return false;
    return true;
}

std::string fromUtf8(std::string_view bytes) {
    if (isValidUtf8(bytes))
        return std::string(bytes);
    std::string text;
    while (!bytes.empty())
        appendUtf8(text, takeSymbol(bytes).value_or(replacementSymbol));
    return text;
}

std::string fromWindows1252(std::string_view bytes) {
    // Elsewhere it is Latin-1, whose bytes are their own code points.
    constexpr std::u32string_view from0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    std::string text;
    text.reserve(bytes.size());
    for (const unsigned char byte : bytes) {
        if (byte < 0x80)
            text += static_cast<char>(byte);
        else
            appendUtf8(text, byte < 0xA0 ? from0x80[byte - 0x80] : byte);
    }
    return text;
}

std::string fromUtf16(std::string_view bytes, ByteOrder order) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return order == ByteOrder::BigEndian ? first << 8 | second : second << 8 | first;
    };
    constexpr char32_t surrogateMask = 0xFC00;
    constexpr char32_t highSurrogate = 0xD800;
    constexpr char32_t lowSurrogate = 0xDC00;
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t symbol = unitAt(at);
        if ((symbol & surrogateMask) == highSurrogate && at + 3 < bytes.size() &&
            (unitAt(at + 2) & surrogateMask) == lowSurrogate) {
            at += 2;
            symbol = 0x10000 + ((symbol - highSurrogate) << 10) + (unitAt(at) - lowSurrogate);
        }
        appendUtf8(text, symbol);
    }
    if (bytes.size() % 2 != 0)
        appendUtf8(text, replacementSymbol);
    return text;
}

/// In UTF-16 of any alphabet from Latin to Arabic, nearly every high byte is tiny; in other text none is.
std::optional<ByteOrder> guessUtf16(std::string_view bytes) {
    constexpr std::size_t sampleSize = 4096;
    constexpr unsigned char lastAlphabetPage = 0x06;
    const std::string_view sample = bytes.substr(0, sampleSize);
    if (bytes.size() % 2 != 0 || sample.find('\0') == std::string_view::npos)
        return std::nullopt;
    const auto mostlyTiny = [&](std::size_t first) {
        std::size_t tiny = 0;
        for (std::size_t at = first; at < sample.size(); at += 2)
            tiny += static_cast<unsigned char>(sample[at]) <= lastAlphabetPage;
        return tiny * 4 >= sample.size() / 2 * 3;
    };
    if (mostlyTiny(0) == mostlyTiny(1))
        return std::nullopt;
    return mostlyTiny(0) ? ByteOrder::BigEndian : ByteOrder::LittleEndian;
}

std::string fromAnyEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return fromUtf8(bytes.substr(3));
    if (bytes.starts_with("\xFF\xFE"))
        return fromUtf16(bytes.substr(2), ByteOrder::LittleEndian);
    if (bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), ByteOrder::BigEndian);
    if (const auto order = guessUtf16(bytes))
        return fromUtf16(bytes, *order);
    return isValidUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

void normaliseLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos)
        return;
    char previous = 0;
    for (const char byte : std::string_view(text).substr(kept)) {
        if (byte != '\n' || previous != '\r')
            text[kept++] = byte == '\r' ? '\n' : byte;
        previous = byte;
    }
    text.resize(kept);
}

/// Joining files leaves them in the middle of a text.
void dropByteOrderMarks(std::string& text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::size_t kept = text.find(mark);
    if (kept == std::string::npos)
        return;
    for (std::size_t at = kept; at < text.size();) {
        if (std::string_view(text).substr(at).starts_with(mark))
            at += mark.size();
        else
            text[kept++] = text[at++];
    }
    text.resize(kept);
}

} // namespace

std::string decodeText(std::string_view bytes) {
    std::string text = fromAnyEncoding(bytes);
    dropByteOrderMarks(text);
    normaliseLineEnds(text);
    return text;
}

bool looksBinary(std::string_view text) {
    constexpr std::size_t sampleSize = std::size_t{64} * 1024;
    constexpr unsigned char dosEndOfFile = 0x1A;
    const auto isForeign = [](unsigned char byte) {
        return byte < '\t' || (byte > '\r' && byte < ' ' && byte != dosEndOfFile);
    };
    return std::ranges::any_of(text.substr(0, sampleSize), isForeign) ||
           text.find('\0') != std::string_view::npos;
}

} // namespace cwh

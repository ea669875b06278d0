#include "formats/puz/container.h"

#include "base/error.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace cwh::puz {
namespace {

constexpr std::string_view magic{"ACROSS&DOWN\0", 12};
constexpr std::size_t magicOffset = 2;
constexpr std::size_t headerSize = 0x34;
/// The file checksum, the magic, the header checksum and the masked checksums.
constexpr std::size_t signatureSize = 0x18;
constexpr std::size_t sectionNameSize = 4;
constexpr std::size_t sectionHeaderSize = 8;
constexpr std::size_t maxSections = 1000;

/// Consumes bytes from the front, never reading past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::size_t left() const { return rest_.size(); }

    std::string take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return std::string(taken);
    }

    std::uint8_t takeByte() { return take(1)[0]; }

    std::uint16_t takeShort() {
        const std::uint8_t low = takeByte();
        return takeByte() << 8 | low;
    }

    std::string takeString() {
        std::string text = take(rest_.find('\0'));
        take(1);
        return text;
    }

private:
    std::string_view rest_;
};

std::string shortBytes(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8)};
}

/// The last eight bytes of the header.
std::string shapeBytes(const Container& file) {
    return std::string{static_cast<char>(file.width), static_cast<char>(file.height)} +
           shortBytes(file.clues.size()) + shortBytes(file.type) + shortBytes(file.answerState);
}

std::string summedText(const Container& file) {
    const auto terminated = [](const std::string& text) { return text.empty() ? text : text + '\0'; };
    std::string text =
        terminated(file.about.title) + terminated(file.about.author) + terminated(file.about.copyright);
    for (const std::string& clue : file.clues)
        text += clue;
    return file.version >= "1.3" ? text + terminated(file.about.notes) : text;
}

std::string signatureOf(const Container& file) {
    constexpr std::string_view mask = "ICHEATED";
    const std::string text = summedText(file);
    const std::uint16_t headerSum = checksum(shapeBytes(file));
    const std::array parts{headerSum, checksum(file.solution), checksum(file.fill), checksum(text)};
    std::string masked(mask);
    for (std::size_t part = 0; part < parts.size(); ++part) {
        masked[part] = static_cast<char>(mask[part] ^ parts[part]);
        masked[part + parts.size()] = static_cast<char>(mask[part + parts.size()] ^ parts[part] >> 8);
    }
    const std::uint16_t fileSum = checksum(text, checksum(file.fill, checksum(file.solution, headerSum)));
    return shortBytes(fileSum).append(magic) + shortBytes(headerSum) + masked;
}

bool isDigitByte(char byte) {
    return byte >= '0' && byte <= '9';
}

void takeHeaderFields(ByteReader& reader, Container& file) {
    const std::string version = reader.take(file.version.size());
    if (isDigitByte(version[0]) && version[1] == '.' && isDigitByte(version[2]))
        file.version = version;
    file.shortGap = reader.take(file.shortGap.size());
    file.lockChecksum = reader.takeShort();
    file.longGap = reader.take(file.longGap.size());
    file.width = reader.takeByte();
    file.height = reader.takeByte();
    file.clues.resize(reader.takeShort());
    file.type = reader.takeShort();
    file.answerState = reader.takeShort();
}

void takeGrids(ByteReader& reader, Container& file) {
    const std::size_t cells = Grid(file.width, file.height).positions().size();
    if (reader.left() < 2 * cells)
        fail("the file is cut short: its two {}x{} grids need {} bytes, and only {} are there", file.width,
             file.height, 2 * cells, reader.left());
    file.solution = reader.take(cells);
    file.fill = reader.take(cells);
}

/// False if the file ends before the last clue does.
bool takeStrings(ByteReader& reader, Container& file) {
    bool whole = true;
    const auto takeInto = [&](std::string& text) {
        const std::size_t available = reader.left();
        text = reader.takeString();
        whole = text.size() < available;
    };
    takeInto(file.about.title);
    takeInto(file.about.author);
    takeInto(file.about.copyright);
    std::ranges::for_each(file.clues, takeInto);
    file.about.notes = reader.takeString();
    return whole;
}

void takeSections(ByteReader& reader, Container& file, QStringList& warnings) {
    const auto isNameByte = [](char byte) { return isDigitByte(byte) || (byte >= 'A' && byte <= 'Z'); };
    while (reader.left() >= sectionNameSize) {
        const std::string name = reader.take(sectionNameSize);
        if (!std::ranges::all_of(name, isNameByte))
            return;
        if (file.sections.size() == maxSections) {
            warnings << QString("Only the first %1 extra sections were read.").arg(maxSections);
            return;
        }
        const bool hasHeader = reader.left() >= sectionHeaderSize - sectionNameSize;
        const std::size_t length = reader.takeShort();
        const std::uint16_t sum = reader.takeShort();
        if (!hasHeader || reader.left() < length) {
            warnings << QString("The file ends inside its %1 section, which was left out.").arg(name.c_str());
            return;
        }
        file.sections.push_back({name, reader.take(length)});
        reader.take(1);
        if (checksum(file.sections.back().data) != sum)
            warnings << QString("The checksum of the %1 section is wrong.").arg(name.c_str());
    }
}

std::string sectionBytes(const Section& section) {
    constexpr std::size_t maxLength = std::numeric_limits<std::uint16_t>::max();
    if (section.data.size() > maxLength)
        fail("the {} section would take {} bytes, and a .puz file allows {}", section.name,
             section.data.size(), maxLength);
    return section.name + shortBytes(section.data.size()) + shortBytes(checksum(section.data)) +
           section.data + '\0';
}

} // namespace

std::optional<std::string_view> Container::section(std::string_view name) const {
    const auto found = std::ranges::find(sections, name, &Section::name);
    return found == sections.end() ? std::nullopt : std::optional<std::string_view>(found->data);
}

std::uint16_t checksum(std::string_view bytes, std::uint16_t sum) {
    for (const unsigned char byte : bytes)
        sum = std::rotr(sum, 1) + byte;
    return sum;
}

bool holdsMagic(std::string_view bytes) {
    return bytes.find(magic, magicOffset) != std::string_view::npos;
}

Container unpack(std::string_view bytes, QStringList& warnings) {
    if (!holdsMagic(bytes))
        fail("this is not an Across Lite file");
    ByteReader reader(bytes);
    Container file;
    file.preamble = reader.take(bytes.find(magic, magicOffset) - magicOffset);
    if (reader.left() < headerSize)
        fail("the file is cut short: it ends inside its header");
    const std::string signature = reader.take(signatureSize);
    takeHeaderFields(reader, file);
    takeGrids(reader, file);
    if (!takeStrings(reader, file))
        warnings << "The file is cut short: some of its clues are missing.";
    else if (signature != signatureOf(file))
        warnings << "The file's checksum is wrong, so its letters or clues may be damaged.";
    takeSections(reader, file, warnings);
    warnings.removeDuplicates();
    return file;
}

std::string pack(const Container& file) {
    std::string bytes = file.preamble + signatureOf(file) + file.version + file.shortGap +
                        shortBytes(file.lockChecksum) + file.longGap + shapeBytes(file) + file.solution +
                        file.fill;
    bytes += file.about.title + '\0' + file.about.author + '\0' + file.about.copyright + '\0';
    for (const std::string& clue : file.clues)
        bytes += clue + '\0';
    bytes += file.about.notes + '\0';
    for (const Section& section : file.sections)
        bytes += sectionBytes(section);
    return bytes;
}

std::optional<Container> unpackOrigin(const Puzzle& puzzle) {
    if (puzzle.origin.formatId != formatId || !puzzle.origin.bytes)
        return std::nullopt;
    QStringList alreadyReported;
    return unpack(*puzzle.origin.bytes, alreadyReported);
}

} // namespace cwh::puz
